#include "views/render/chart_painter.h"
#include "views/render/clipping.h"
#include "views/render/graduations.h"
#include "views/render/tex_text.h"
#include "views/render/tikz_device.h"

namespace rebond {
namespace {

constexpr qsizetype mostTexPoints = 12'000;  // in one axis, well within TeX's memory

/// How one axis's values are written. TeX's arithmetic has five digits, so a range that is very narrow, large
/// or small is written as fractions of itself, under the true labels.
struct TexScale {
  Interval range;
  bool isLogarithmic;

  bool isTame() const {
    const double largest = std::max(std::abs(range.min), std::abs(range.max));
    return isLogarithmic ? largest < 30 && range.size() > 0.1
                         : Interval{1e-12, 1e12}.contains(largest) && range.size() > 0.01 * largest;
  }
  QString operator()(double value) const {
    const double tame =
        isLogarithmic ? std::pow(10.0, value) : (std::abs(value) < 1e-7 * range.size() ? 0 : value);
    return isTame() ? QString::number(tame, 'g', 6)
                    : QString::number((value - range.min) / range.size() + 0.0, 'f', 5);
  }
  QString options(char axis, const std::vector<Graduation>& marks) const {
    QStringList places;
    QStringList labels;
    for (const auto& [value, label] : marks) {
      places << (*this)(range.clamp(value));
      labels << '{' + toTexText(label) + '}';
    }
    return QString("  %1mode=%2,%1min=%3,%1max=%4,\n  %1tick=%5,\n  %1ticklabels={%6},\n")
        .arg(QString(axis), isLogarithmic && isTame() ? "log" : "normal", (*this)(range.min),
             (*this)(range.max), marks.empty() ? "\\empty" : '{' + places.join(',') + '}', labels.join(','));
  }
};

/// A curve that doubles back hundreds of times is thinned more, and past that is cut short.
std::vector<QPolygonF> runsWithin(qsizetype budget, const Series& series, const Plot& plot,
                                  const Camera& camera) {
  const std::vector<Vec2> telling = drawnPoints(series, plot, camera);
  std::vector<QPolygonF> runs;
  for (const double tolerance : {0.05, 0.3, 1.0}) {
    runs = visibleRuns(telling, camera, tolerance);
    if (std::transform_reduce(runs.begin(), runs.end(), qsizetype{0}, std::plus(),
                              std::mem_fn(&QPolygonF::size)) <= budget)
      break;
  }
  for (QPolygonF& run : runs) {
    run.resize(std::min(run.size(), budget));
    budget -= run.size();
  }
  std::erase_if(runs, std::mem_fn(&QPolygonF::isEmpty));
  return runs;
}

}  // namespace

void writePgfplots(TikzDevice& device, const Plot& plot, const Camera& camera, const Theme& theme) {
  const TexScale x{camera.visible().x, plot.x.isLogarithmic};
  const TexScale y{camera.visible().y, plot.y.isLogarithmic};
  const QString line = device.styleOf(QPen(theme.colour(Role::Muted), 0.5 * theme.linePixels));
  QString tex = QString("\\begin{axis}[at={%1},anchor=south west,scale only axis,width=%2,height=%3,\n")
                    .arg(device.pointOf(camera.area.bottomLeft()), TikzDevice::lengthOf(camera.area.width()),
                         TikzDevice::lengthOf(camera.area.height()));
  tex += x.options('x', plot.hasBars() ? std::vector<Graduation>() : xGraduations(plot, camera, theme)) +
         y.options('y', yGraduations(plot, camera, theme));
  tex +=
      QString(
          "  axis lines*=left,axis line style={%1},tick align=outside,major tick length=2.5bp,tick style={%1},\n"
          "  tick label style={font=%2,text=%3,inner sep=2.5bp},scaled ticks=false,\n"
          "  grid=major,grid style={%4},unbounded coords=jump]\n")
          .arg(line, TikzDevice::fontOf(theme.font(TextSize::Small)),
               device.colourOf(theme.textColour(Role::Muted)),
               device.styleOf(QPen(theme.grid, 0.5 * theme.linePixels)));

  for (const Series& series : plot.hasBars() ? std::span<const Series>() : plot.series) {
    QStringList runs;
    for (const QPolygonF& run : runsWithin(mostTexPoints / std::ssize(plot.series), series, plot, camera)) {
      QString& text = runs.emplace_back();
      for (qsizetype i = 0; i < run.size(); ++i)
        text += (i % 5 == 0 ? "\n  (" : " (") + x(camera.toWorld(run[i]).x) + ',' +
                y(camera.toWorld(run[i]).y) + ')';
    }
    if (!runs.isEmpty())
      tex +=
          QString("% %1\n\\addplot[%2,no marks] coordinates {%3};\n")
              .arg(toTexText(series.name.text), device.styleOf(theme.pen({series.name.tone, Stroke::Curve})),
                   runs.join(" (" + x(x.range.min) + ",nan)"));
  }
  const std::vector<Bar> bars = plot.bars();
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const Bar& bar = bars[i];
    const double middle = static_cast<double>(i) + 0.5;
    if (std::isfinite(bar.value))
      tex += QString("\\addplot[draw=none,fill=%1] coordinates {(%2,%4) (%2,%5) (%3,%5) (%3,%4)};\n")
                 .arg(device.colourOf(theme.colour(bar.series->name.tone)), x(middle - barShare / 2),
                      x(middle + barShare / 2), y(y.range.clamp(0)), y(y.range.clamp(bar.value)));
  }
  device.writeAxis(tex + "\\end{axis}\n");
}

}  // namespace rebond
