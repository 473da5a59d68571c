#include "views/render/figure.h"

#include <QCoreApplication>

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "views/render/chart_stack.h"
#include "views/render/division.h"
#include "views/render/figure_edits.h"
#include "views/render/figure_title.h"
#include "views/render/legend.h"
#include "views/render/plain_text.h"
#include "views/render/primitive_painter.h"
#include "views/render/scene_painter.h"
#include "views/render/stroking.h"
#include "views/render/table_painter.h"

namespace rebond {
namespace {

struct LayoutText {
  Q_DECLARE_TR_FUNCTIONS(LayoutText)
};

QRectF textColumn(const QRectF& page, const Theme& theme) {
  return page.adjusted(theme.em(0.6), 0, -theme.em(0.6), 0);
}

/// Sets centred lines at the bottom of `rest`, and takes their room out of it.
void takeLines(QPainter& painter, QRectF& rest, const QString& text, const QFont& font, const Theme& theme,
               Role role, int fewestLines = 1) {
  if (text.isEmpty())
    return;
  QRectF box = textColumn(rest, theme);
  const double line = 1.25 * font.pixelSize();
  const QString lines =
      wrapped(text, font, box.width(), std::max(1, static_cast<int>(0.3 * rest.height() / line)));
  const double room =
      line * std::max<double>(fewestLines, static_cast<double>(lines.count('\n')) + 1) + theme.em(0.5);
  box.setHeight(line * static_cast<double>(lines.count('\n') + 1));
  box.moveTop(rest.bottom() - room + theme.em(0.2));
  paintText(painter, box, Qt::AlignHCenter, lines, font, theme.textColour(role));
  rest.setBottom(rest.bottom() - room);
}

void takeLegend(QPainter& painter, QRectF& rest, const Subject& subject, const Theme& theme) {
  const Legend legend = legendOf(subject);
  QRectF box = rest.adjusted(theme.em(2), 0, -theme.em(0.5), 0);
  rest.setBottom(rest.bottom() - paintLegend(nullptr, box, legend, theme) - theme.em(0.2));
  box.moveTop(rest.bottom());
  paintLegend(&painter, box, legend, theme);
}

/// At the scale that is asked for, or else the largest round one that fits.
void paintToScale(QPainter& painter, QRectF area, const Drawing& drawing, const Figure& figure,
                  const Theme& theme) {
  QRectF note = area;
  note.setTop(area.bottom() - theme.em(1.6));
  area.setBottom(note.top());
  Camera camera = cameraFor(drawing, area, theme, figure.framing);
  const double fitting = pixelsPerCentimetre / camera.scale.x;
  const double power = std::pow(10.0, std::floor(std::log10(fitting)));
  constexpr std::array roundScales{1.0, 1.5, 2.0, 2.5, 4.0, 5.0, 10.0, 15.0};
  const double metres =
      figure.metresPerCentimetre.value_or(power * *std::ranges::lower_bound(roundScales, fitting / power));
  if (!drawing.toScale)
    throw InputError(LayoutText::tr(
        "This picture has a different scale on each axis, so it cannot be printed to a scale."));
  if (metres < 0.9 * fitting && !figure.framing)
    throw InputError(
        LayoutText::tr(
            "At this scale the picture does not fit. Enlarge the figure, or take 1 cm for %1 or more.")
            .arg(withUnit(significant(fitting, 2), "m")));

  camera.scale = {pixelsPerCentimetre / metres, pixelsPerCentimetre / metres};
  paintScene(painter, area, drawing, camera, theme, Medium::File);
  QString stated = withUnit(significant(metres, 6), "m");
  if (drawing.speedPerMetre)
    stated = LayoutText::tr("%1 and for %2")
                 .arg(stated, withUnit(significant(metres * *drawing.speedPerMetre, 6), "m/s"));
  paintText(painter, note, Qt::AlignHCenter,
            LayoutText::tr("Scale: 1 cm for %1, when printed at 100%").arg(stated),
            theme.font(TextSize::Small), theme.textColour());
}

void paintPicture(QPainter& painter, const QRectF& area, const Drawing& drawing, const Figure& figure,
                  const Theme& theme) {
  if (figure.metresPerCentimetre || drawing.isForRuler) {
    paintToScale(painter, area, drawing, figure, theme);
    return;
  }
  paintScene(painter, area, drawing,
             figure.framing ? cameraFor(drawing, area, theme, figure.framing)
                            : cameraClearOfBadge(drawing, area, theme),
             theme, Medium::File);
}

void paintCharts(Canvas& canvas, const std::vector<ChartPlacement>& placements, const Subject& subject,
                 const Theme& theme) {
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const Chart& chart = subject.charts[i];
    const Camera camera = chartCamera(chart.plot, placements[i], theme);
    paintPlot(canvas, chart.plot, placements[i], theme, Medium::File);
    if (subject.showsCursor)
      paintCursor(canvas.painter(), chart, camera, theme, Medium::File);
    else
      PrimitivePainter(canvas.painter(), camera, theme, Medium::File).paint(chart.construction);
  }
}

}  // namespace

Theme themeFor(const Figure& figure) {
  const QSizeF page = figure.centimetres * pixelsPerCentimetre;
  Theme theme = themeNamed(figure.theme)
                    .forFiles()
                    .scaled(std::max(0.85, std::min(page.width() / 900, page.height() / 500)));
  if (figure.withholding.answers)
    theme.grid = theme.border = theme.wash(theme.colour(Role::Ink), 0.28);
  if (figure.hasFineGrid)
    theme.fineGrid = theme.wash(theme.colour(Role::Ink), 0.14);
  return theme;
}

int captionLinesOf(const QString& caption, double width, const Theme& theme) {
  return static_cast<int>(
             wrapped(caption, theme.font(TextSize::Small), textColumn({0, 0, width, 1}, theme).width())
                 .count('\n')) +
         1;
}

void paintFigure(Canvas& canvas, const QRectF& page, const Subject& subject, const Figure& figure,
                 const Theme& theme) {
  QPainter& painter = canvas.painter();
  Figure framed = figure;
  Subject shown = edited(subject, framed);
  QRectF rest = page;
  rest.setTop(rest.top() +
              paintTitle(&painter, rest, figure, theme.font(TextSize::Large, QFont::DemiBold), theme));
  if (figure.statesParameters)
    takeLines(painter, rest, shown.parameters, theme.font(TextSize::Small), theme, Role::Muted);
  if (shown.showsCaption)
    takeLines(painter, rest, shown.caption, theme.font(TextSize::Small), theme, Role::Ink,
              shown.captionLines);
  if (figure.legend == LegendPlace::Below)
    takeLegend(painter, rest, shown, theme);

  QRectF picture = rest;
  FigureDivision division{.share = 0.5};
  if (shown.drawing)
    division = divide(shown.arrangement, *shown.drawing, shown.charts, rest.size(), theme);
  if ((shown.drawing || shown.table) && !shown.charts.empty()) {
    if (division.isBeside)
      picture.setRight(rest.left() + division.share * rest.width());
    else
      picture.setBottom(rest.top() + std::min(division.share, 0.55) * rest.height());
    rest.setTopLeft(division.isBeside ? picture.topRight() : picture.bottomLeft());
  }
  const std::vector<ChartPlacement> placements =
      stackCharts(shown.charts, rest, theme, figure.legend == LegendPlace::Above);
  if (shown.table)
    paintTable(painter, picture, *shown.table, theme);
  if (std::optional<Drawing>& drawing = shown.drawing) {
    if (figure.legend != LegendPlace::Above)
      drawing->legend.clear();
    std::optional<Camera> level;
    if (division.isBeside && !placements.empty() && shown.charts.front().view == drawing->heightChart &&
        !framed.framing && !framed.metresPerCentimetre)
      level = levelWith(chartCamera(shown.charts.front().plot, placements.front(), theme),
                        cameraFor(*drawing, picture, theme), *drawing);
    if (level)
      paintScene(painter, picture, *drawing, *level, theme, Medium::File);
    else
      paintPicture(painter, picture, *drawing, framed, theme);
  }
  paintCharts(canvas, placements, shown, theme);
}

Artwork artworkOf(Subject subject, const Figure& figure) {
  const Theme theme = themeFor(figure);
  QSizeF centimetres = figure.centimetres;
  if (subject.table && figure.mayGrow && subject.charts.empty()) {
    const double forWords = theme.em(figure.title.isEmpty() && !figure.statesParameters ? 0 : 9);
    const QSizeF needed =
        (tableSize(*subject.table, centimetres.width() * pixelsPerCentimetre, theme) + QSizeF(0, forWords)) /
        pixelsPerCentimetre;
    centimetres =
        centimetres.expandedTo(QSizeF(std::ceil(needed.width() - 1e-9), std::ceil(needed.height())));
  }
  Artwork artwork{centimetres,
                  {},
                  figure.isTransparent ? QColor(Qt::transparent) : theme.page,
                  figure.title,
                  figure.withholding.answers ? QString() : subject.caption};
  artwork.paint = [=, page = artwork.page(), shown = std::move(subject)](Canvas& canvas) {
    paintFigure(canvas, page, shown, figure, theme);
  };
  return artwork;
}

}  // namespace rebond
