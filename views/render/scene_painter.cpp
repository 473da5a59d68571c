#include "views/render/scene_painter.h"

#include <QCoreApplication>

#include "lessons/text/numbers.h"
#include "model/core/rounding.h"
#include "views/render/clipping.h"
#include "views/render/graduations.h"
#include "views/render/legend.h"
#include "views/render/plain_text.h"
#include "views/render/primitive_painter.h"

namespace rebond {
namespace {

QRectF legendBox(const QRectF& page, const Theme& theme) {
  return page.adjusted(theme.em(0.8), theme.em(0.4), -theme.em(0.4), 0);
}

/// What is left of the page by the legend and the graduations.
QRectF plotArea(const Drawing& drawing, const QRectF& page, const Theme& theme) {
  const double legend = paintLegend(nullptr, legendBox(page, theme), legendOf(drawing), theme);
  if (!drawing.isGraduated())
    return page.adjusted(0, legend > 0 ? std::min(legend + theme.em(0.4), page.height() - 1) : 0, 0, 0);
  const bool hasY = !drawing.yTitle.isEmpty();
  QRectF area = page.adjusted(hasY ? theme.em(3.6) : 0, legend + theme.em(hasY ? 2.4 : 0.3), -theme.em(0.6),
                              -theme.em(drawing.xTitle.isEmpty() ? 0.8 : 1.6));
  area.setSize(area.size().expandedTo({1, 1}));
  return area;
}

void paintGridLine(QPainter& painter, const Camera& camera, Vec2 from, Vec2 to, const QColor& colour,
                   Medium medium) {
  painter.setRenderHint(QPainter::Antialiasing, medium == Medium::File || camera.turn != 0);
  painter.setPen(QPen(colour, medium == Medium::File ? 0.7 : 1));
  if (const auto line = clipped({camera.toPixels(from), camera.toPixels(to)}, camera.area))
    painter.drawLine(*line);
}

/// A grid of squares, and a bar that gives their size.
void paintGrid(QPainter& painter, const Camera& camera, const Theme& theme, Medium medium,
               std::vector<QRectF>& boxes) {
  const Bounds visible = camera.visible();
  const double step = gridStep(camera.scale.x, theme);
  const auto lines = [&](Interval range, const auto& at) {
    for (int i = 0; i <= static_cast<int>(range.size() / step) + 1; ++i) {
      const double position = (std::floor(range.min / step) + i) * step;
      const auto [from, to] = at(position);
      paintGridLine(painter, camera, from, to, position == 0 ? theme.border : theme.grid, medium);
    }
  };
  lines(visible.x, [&](double x) { return std::pair(Vec2{x, visible.y.min}, Vec2{x, visible.y.max}); });
  lines(visible.y, [&](double y) { return std::pair(Vec2{visible.x.min, y}, Vec2{visible.x.max, y}); });

  const QFont font = theme.font(TextSize::Small);
  const QString text = withUnit(significant(step), "m");
  const QPointF start = camera.area.bottomLeft() + QPointF(theme.em(0.7), -theme.em(0.6));
  const QPointF across(step * camera.scale.x, 0);
  const QPointF up(0, -theme.em(0.3));
  painter.setRenderHint(QPainter::Antialiasing);
  strokeRun(painter, {start + up, start, start + across, start + across + up},
            theme.pen({Role::Muted, Stroke::Hair}), Medium::File);
  const QRectF box(start - QPointF(0, theme.em(1.3)),
                   QSizeF(std::max(across.x(), textSize(text, font).width()), theme.em(1.3)));
  paintText(painter, box, Qt::AlignHCenter, text, font, theme.textColour(Role::Muted));
  boxes.push_back(box);
}

void paintGraduations(QPainter& painter, const QRectF& page, const Drawing& drawing, const Camera& camera,
                      const Theme& theme, Medium medium) {
  const Bounds visible = camera.visible();
  const QRectF& area = camera.area;
  const QFont font = theme.font(TextSize::Small);
  const QColor muted = theme.textColour(Role::Muted);
  const double line = theme.em(1.4);
  const double spacing = theme.em(drawing.isSquared ? 1.9 : 3.6);
  const auto colourAt = [&](double value) {
    if (!drawing.isSquared)
      return theme.grid;
    return value == 0 ? theme.colour(Role::Muted) : theme.border;
  };
  if (theme.fineGrid && drawing.toScale && drawing.turn == 0)
    paintFineGrid(painter, camera, graduate(visible.x, area.width(), spacing),
                  graduate(visible.y, area.height(), spacing), theme);
  if (!drawing.xTitle.isEmpty()) {
    const QRectF title(area.right() - textSize(drawing.xTitle, font).width(), area.bottom(),
                       textSize(drawing.xTitle, font).width(), line);
    paintText(painter, title, Qt::AlignLeft, drawing.xTitle, font, theme.textColour());
    double firstX = area.left();  // lanes are named on their left, where no grid should run
    for (const auto& [label, tag] : drawing.margin)
      firstX = drawing.toScale ? firstX : std::max(firstX, camera.toPixels(label.at).x());
    for (const auto& [x, text] : graduate(visible.x, area.width(), spacing)) {
      const double at = camera.toPixels({x, 0}).x();
      const double half = textSize(text, font).width() / 2;
      if (at < firstX)
        continue;
      paintGridLine(painter, camera, {x, visible.y.min}, {x, visible.y.max}, colourAt(x), medium);
      if (at + half + theme.em(0.5) < title.left() && at - half > page.left())
        paintText(painter, {at, area.bottom(), 0, line}, Qt::AlignHCenter, text, font, muted);
    }
  }
  if (!drawing.yTitle.isEmpty()) {
    paintText(painter, {page.left() + theme.em(0.8), area.top() - theme.em(1.8), 0, line}, Qt::AlignLeft,
              drawing.yTitle, font, theme.textColour());
    for (const auto& [y, text] :
         graduate(visible.y, area.height(), drawing.toScale ? spacing : theme.em(2.4))) {
      paintGridLine(painter, camera, {visible.x.min, y}, {visible.x.max, y}, colourAt(y), medium);
      const double left =
          std::max(page.left() + 2, area.left() - theme.em(0.4) - textSize(text, font).width());
      paintText(painter, {left, camera.toPixels({0, y}).y(), 0, 0}, Qt::AlignLeft, text, font, muted);
    }
  }
}

QRectF badgeBox(const Phrase& badge, const QRectF& area, const Theme& theme) {
  QRectF box(
      {}, textSize(badge.text, labelFont(Label::Kind::Strong, theme)) + QSizeF(theme.em(2), theme.em(0.8)));
  box.moveTopRight(area.topRight() + QPointF(-theme.em(0.7), theme.em(0.7)));
  return box;
}

}  // namespace

void paintFineGrid(QPainter& painter, const Camera& camera, const std::vector<Graduation>& across,
                   const std::vector<Graduation>& up, const Theme& theme) {
  if (!theme.fineGrid)
    return;
  const Bounds visible = camera.visible();
  painter.setPen(QPen(*theme.fineGrid, 0.4));
  for (const double x : subdivisions(across, visible.x, camera.area.width()))
    painter.drawLine(camera.toPixels({x, visible.y.min}), camera.toPixels({x, visible.y.max}));
  for (const double y : subdivisions(up, visible.y, camera.area.height()))
    painter.drawLine(camera.toPixels({visible.x.min, y}), camera.toPixels({visible.x.max, y}));
}

double gridStep(double pixelsPerMetre, const Theme& theme) {
  return roundStep(theme.em(2.4) / pixelsPerMetre);
}

Camera cameraFor(const Drawing& drawing, const QRectF& page, const Theme& theme,
                 const std::optional<Framing>& framing) {
  const QRectF area = plotArea(drawing, page, theme);
  if (framing)
    return Camera::framed(area, *framing, drawing.toScale, drawing.turn);
  const Transform turn({}, drawing.turn);
  Bounds bounds;
  for (const auto& [point, tag] : drawing.focus)
    bounds.include(turn.turn(point));
  const Framing focus =
      bounds.isEmpty() ? Framing{{}, {2, 2}} : Framing{turn.turnBack(bounds.centre()), bounds.size()};

  const double padding = theme.em(drawing.isGraduated() ? 0.3 : 1);
  const QRectF room = area.adjusted(padding, padding, -padding, -padding);
  QRectF inner = room;
  Camera camera = Camera::framed(inner, focus, drawing.toScale, drawing.turn);
  // Labels keep their size as the picture shrinks, so the room that they need is found by a few trials.
  for (int trial = 0; trial < 4; ++trial) {
    QRectF needed = room;
    for (const auto& [label, tag] : drawing.margin)
      needed |= LabelPlacer::boxBeside(camera.toPixels(label.at),
                                       textSize(label.text, labelFont(label.kind, theme)),
                                       camera.toPage(label.towards), labelClearance(theme));
    const QRectF smaller = inner.adjusted(room.left() - needed.left(), room.top() - needed.top(),
                                          room.right() - needed.right(), room.bottom() - needed.bottom());
    if (smaller.width() < 0.4 * room.width() || smaller.height() < 0.4 * room.height())
      break;
    inner = smaller;
    camera = Camera::framed(inner, focus, drawing.toScale, drawing.turn);
  }
  camera.centre = camera.toWorld(area.center());
  camera.area = area;
  return camera;
}

Camera cameraClearOfBadge(const Drawing& drawing, const QRectF& page, const Theme& theme) {
  const Camera whole = cameraFor(drawing, page, theme);
  const QString text = drawing.roomForBadge.isEmpty() ? drawing.badge.text : drawing.roomForBadge;
  const QRectF pill = badgeBox({text}, whole.area, theme);
  const bool isCovered = std::ranges::any_of(
      drawing.focus,
      [&](Vec2 point) {
        return whole.toPixels(point).x() > pill.left() && whole.toPixels(point).y() < pill.bottom();
      },
      &Tagged<Vec2>::content);
  if (text.isEmpty() || !isCovered)
    return whole;
  Camera camera = cameraFor(drawing, page.adjusted(0, pill.height(), 0, 0), theme);
  camera.centre = camera.toWorld(whole.area.center());
  camera.area = whole.area;
  return camera;
}

TextBoxes paintScene(QPainter& painter, const QRectF& page, const Drawing& drawing, const Camera& camera,
                     const Theme& theme, Medium medium, const std::vector<QRectF>& reserved) {
  std::vector<QRectF> boxes;
  if (drawing.isGraduated())
    paintGraduations(painter, page, drawing, camera, theme, medium);
  else if (drawing.hasGrid)
    paintGrid(painter, camera, theme, medium, boxes);
  const Phrase& badge = drawing.badge;
  const QRectF pill = badgeBox(badge, camera.area, theme);
  if (!badge.text.isEmpty())
    boxes.push_back(pill);

  PrimitivePainter primitives(painter, camera, theme, medium);
  for (const QRectF& box : boxes)
    primitives.reserve(box);
  for (const QRectF& box : reserved)
    primitives.reserve(box);
  std::vector<QRectF> labels = primitives.paint(drawing.items);

  // A picture that is level with its chart has no room above it, and the chart's legend serves for both.
  if (camera.area.top() >= plotArea(drawing, page, theme).top() - 1)
    paintLegend(&painter, legendBox(page, theme), legendOf(drawing), theme);
  if (!badge.text.isEmpty()) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.wash(theme.colour(badge.tone), 0.14));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    paintText(painter, pill, Qt::AlignHCenter, badge.text, labelFont(Label::Kind::Strong, theme),
              theme.textColour(badge.tone));
  }
  if (primitives.hasHurried()) {
    const QString notice =
        QCoreApplication::translate("SketchText", "Drawn more simply, to keep up. An export has it in full.");
    QRectF box({}, textSize(notice, theme.font(TextSize::Small)) + QSizeF(theme.em(1), theme.em(0.4)));
    box.moveBottomRight(camera.area.bottomRight());
    painter.fillRect(box, theme.panel);
    paintText(painter, box, Qt::AlignHCenter, notice, theme.font(TextSize::Small), theme.textColour());
  }
  return {std::move(labels), std::move(boxes), primitives.hasHurried()};
}

}  // namespace rebond
