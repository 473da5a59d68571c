// The only file that includes Qt Charts, which is deprecated from Qt 6.10.
#include <set>

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QStackedBarSeries>
#include <QValueAxis>

#include "lessons/text/numbers.h"
#include "views/render/chart_painter.h"
#include "views/render/plain_text.h"
#include "views/render/stroking.h"
#include "views/run/task.h"

namespace rebond {
namespace {

/// One set of bars for each tone, since Qt Charts colours a whole set at once.
QStackedBarSeries* barsOf(const Plot& plot, const Theme& theme) {
  auto* series = new QStackedBarSeries;
  const std::vector<Bar> bars = plot.bars();
  std::set<Tone> done;
  for (const Bar& bar : bars) {
    if (!bar.series || !done.insert(bar.series->name.tone).second)
      continue;
    auto* set = new QBarSet({}, series);
    set->setBrush(theme.colour(bar.series->name.tone));
    set->setPen(QPen(Qt::transparent, 0));
    for (const Bar& other : bars)
      set->append(std::isfinite(other.value) && other.series->name.tone == bar.series->name.tone ? other.value
                                                                                                 : 0);
    series->append(set);
  }
  series->setBarWidth(barShare);
  return series;
}

QString inTwoLines(QString name) {
  const qsizetype space = name.lastIndexOf(' ');
  return space < 0 ? name : name.replace(space, 1, '\n');
}

/// Names that are too wide for their bars, even in the smallest type, go on two levels in turn.
bool namesAlternate(const Plot& plot, double width, const Theme& theme) {
  QFont smallest = theme.font(TextSize::Small);
  smallest.setPixelSize(smallestTypePixels);
  const double room = width / static_cast<double>(plot.categories.size());
  return !plot.groupsBars && room >= theme.em(2.4) &&
         std::ranges::any_of(plot.categories, [&](const QString& name) {
           return textSize(inTwoLines(name), smallest).width() > room;
         });
}

double nameHeight(const Plot& plot, const Theme& theme) {
  return theme.em(std::ranges::any_of(plot.categories, [](const QString& name) { return name.contains(' '); })
                      ? 2.1
                      : 1.1);
}

}  // namespace

double barNamesRoom(const Plot& plot, double width, const Theme& theme) {
  return nameHeight(plot, theme) * (namesAlternate(plot, width, theme) ? 2 : 1) - theme.em(1.1);
}

// Text is ours: Qt Charts reads labels as HTML and writes numbers with a hyphen for a minus.
void paintBarLabels(QPainter& painter, const Plot& plot, const Camera& camera, const Theme& theme) {
  const std::vector<Bar> bars = plot.bars();
  if (bars.empty())
    return;
  const QFont font = theme.font(TextSize::Small);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF& area = camera.area;
  const auto every =
      static_cast<std::size_t>(std::ceil(theme.em(plot.groupsBars ? 0.7 : 2.4) / camera.scale.x));
  double widest = 1;
  for (const Bar& bar : bars)
    widest = std::max(widest, textSize(inTwoLines(bar.category), font).width());
  const bool alternates = namesAlternate(plot, area.width(), theme);
  QFont fitted = font;
  fitted.setPixelSize(
      std::clamp(qFloor(0.95 * font.pixelSize() * static_cast<double>(every) * camera.scale.x / widest),
                 std::min(smallestTypePixels, font.pixelSize()), font.pixelSize()));
  for (std::size_t i = 0; i < bars.size(); i += every) {
    const auto& [category, series, value] = bars[i];
    const QPointF end = camera.toPixels({static_cast<double>(i) + 0.5, value});
    // Neighbours of one name are a group, which is named once, in its middle.
    const auto isAlike = [&](const Bar& other) { return other.category == bars[i].category; };
    const auto here = bars.begin() + static_cast<std::ptrdiff_t>(i);
    const auto group = static_cast<double>(std::find_if_not(here, bars.end(), isAlike) - here);
    const QString caption = i > 0 && isAlike(bars[i - 1]) ? QString() : inTwoLines(category);

    paintText(painter,
              {end.x() + (group - 1) * camera.scale.x / 2,
               area.bottom() + theme.em(0.35) + (alternates && i % 2 == 1 ? nameHeight(plot, theme) : 0), 0,
               textSize(caption, font).height()},
              Qt::AlignHCenter, caption, fitted, theme.textColour());
    if (!camera.visible().y.contains(value))
      continue;
    // Where colour is all that tells bars apart, each also carries its marker.
    double lift = theme.em(value < 0 ? 0.7 : -0.7);
    if (plot.groupsBars && plot.series.size() > 1) {
      paintMarker(painter, end + QPointF(0, 0.7 * lift), 2 * theme.linePixels, series->name.tone, theme);
      lift *= 2;
    }
    if (const QString text = (series->isEstimate ? "≈ " : "") +
                             (plot.y.isCount && value < 1e6 ? wholeNumber(static_cast<std::size_t>(value))
                                                            : significant(value, 3));
        textSize(text, font).width() < camera.scale.x)
      paintText(painter, {end.x(), end.y() + lift, 0, 0}, Qt::AlignHCenter, text, font,
                theme.textColour(series->name.tone));
  }
}

void paintBars(QPainter& painter, const Plot& plot, const Camera& camera, const Theme& theme) {
  const QRectF& area = camera.area;
  for (const auto& [value, label] : yGraduations(plot, camera, theme)) {
    const double y = camera.toPixels({0, value}).y();
    painter.setPen(QPen(value == 0 ? theme.colour(Role::Muted) : theme.grid, 0.5 * theme.linePixels));
    painter.drawLine(QLineF(area.left(), y, area.right(), y));
    paintText(painter, {area.left() - theme.em(0.5), y, 0, 0}, Qt::AlignRight, label,
              theme.font(TextSize::Small), theme.textColour(Role::Muted));
  }

  onWindowThread([&] {
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    QStackedBarSeries* series = barsOf(plot, theme);
    chart->addSeries(series);
    const auto attach = [&](Qt::Alignment side, double min, double max) {
      auto* axis = new QValueAxis;
      chart->addAxis(axis, side);
      series->attachAxis(axis);
      axis->setRange(min, max);
      axis->hide();
    };
    attach(Qt::AlignBottom, -0.5, static_cast<double>(plot.categories.size()) - 0.5);
    attach(Qt::AlignLeft, camera.visible().y.min, camera.visible().y.max);
    const QRectF inner({}, area.size());
    chart->resize(area.size() + QSizeF(50, 50));
    chart->setPlotArea(inner);
    chart->layout()->activate();
    scene.render(&painter, area, inner);
  });
}

}  // namespace rebond
