#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

QString horizonOf(const IntegratorsSetup& setup) {
  return withUnit(significant(setup.study().horizon(), 3), setup.timeUnit());
}

/// Whole powers of ten around a range of logarithms, three at least.
Interval decadesAround(Interval logarithms) {
  if (logarithms.isEmpty())
    return {-3, 0};
  const double top = std::ceil(logarithms.max + 0.01);
  return {std::min(std::floor(logarithms.min - 0.01), top - 2), top};
}

void noteLostTruth(const IntegratorsSetup& setup, Plot& plot) {
  if (!setup.study().hasTruth())
    plot.notes.push_back(
        {MotionText::tr(
             "The true motion is not known to the end, so no error can be measured. Shorten the duration."),
         Role::Muted,
         {.isAnswer = true}});
}

}  // namespace

Chart convergenceChart(const IntegratorsSetup& setup) {
  Chart chart{"convergence", {}};
  Plot& plot = chart.plot;
  Bounds bounds;
  noteLostTruth(setup, plot);
  for (std::size_t track = 1; setup.study().hasTruth() && track < setup.tracks(); ++track) {
    const AccuracyStudy::Convergence& convergence = setup.convergenceOf(track);
    SeriesName name = setup.nameOf(track);
    if (convergence.samples.empty()) {
      plot.notes.push_back(
          name.note((convergence.isExact ? MotionText::tr("%1 is exact here, to within rounding.")
                                         : MotionText::tr("%1 diverges at every step tried."))
                        .arg(name.text)));
      continue;
    }
    std::vector<Vec2> points;
    for (const auto& [h, error] : convergence.samples)
      bounds.include(points.emplace_back(Vec2{std::log10(h), std::log10(error)}));
    if (convergence.order)
      name.text = MotionText::tr("%1: order %2").arg(name.text, fixed(*convergence.order, 1));
    plot.series.push_back({name, SeriesKind::MarkedLine, curveOf(std::move(points))});
  }
  plot.x = {headingOf(MotionText::tr("Step h"), setup.timeUnit()), decadesAround(bounds.x), true};
  plot.y = {headingOf(MotionText::tr("Error over %1").arg(horizonOf(setup)), setup.unit(Quantity::Position)),
            decadesAround(bounds.y), true};
  return chart;
}

Chart costChart(const IntegratorsSetup& setup) {
  Chart chart{"cost", {}};
  Plot& plot = chart.plot;
  plot.y = {MotionText::tr("Force evaluations"), {0, 1}};
  plot.x = {MotionText::tr("For an error under %1 over %2")
                .arg(withUnit(significant(setup.scene.get(IntegratorsKey::accuracy)),
                              setup.unit(Quantity::Position)),
                     horizonOf(setup)),
            {0, 1}};
  bool hasEstimate = false;
  noteLostTruth(setup, plot);
  for (std::size_t track = 1; setup.study().hasTruth() && track < setup.tracks(); ++track) {
    const AccuracyStudy::Cost& cost = setup.costOf(track);
    const SeriesName name = setup.nameOf(track);
    if (!std::isfinite(cost.evaluations)) {
      plot.notes.push_back(name.note(MotionText::tr("%1 does not reach this accuracy.").arg(name.text)));
      plot.addBar(name.text, name, notANumber);  // a missing place would tell a student as much
      continue;
    }
    // An estimate deserves two digits.
    plot.addBar(name.text, name,
                cost.isEstimate ? QString::number(cost.evaluations, 'g', 2).toDouble() : cost.evaluations);
    plot.series.back().isEstimate = cost.isEstimate;
    hasEstimate = hasEstimate || cost.isEstimate;
  }
  if (hasEstimate)
    plot.notes.push_back({MotionText::tr("≈ marks a count worked out from the measured order."),
                          Role::Muted,
                          {.isAnswer = true}});
  return chart;
}

}  // namespace rebond
