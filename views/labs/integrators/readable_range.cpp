#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

Interval trueRange(const MotionView& view, Quantity quantity, Component along) {
  const IntegratorsSetup& setup = view.setup;
  Interval range;
  const auto include = [&](double value) {
    if (std::abs(value) < 1e100)  // a typed force may blow up
      range.include(value);
  };
  for (const Vec2 point : *view.history.curve(setup.column(0, quantity, along)))
    include(point.y);
  for (const State& state :
       quantity <= Quantity::Velocity ? std::span(setup.truth) : std::span<const State>())
    include((quantity == Quantity::Position ? state.position : state.velocity)[along]);
  return range.isEmpty() ? Interval{0, 0} : range;
}

/// The energy that the motion trades back and forth, which is the measure of a drift when the total is
/// constant.
double energyAtStake(const IntegratorsSetup& setup) {
  double fastest = 0;
  for (const State& state : setup.truth) {
    const Vec3 velocity = inSpace(setup.system, state).velocity;
    fastest = std::max(fastest, dot(velocity, velocity));
  }
  return std::min(1e100, setup.relativeEnergy(massOf(setup.system) * fastest / 2));
}

}  // namespace

ReadableRange readableRange(const MotionView& view, Quantity quantity, Component along) {
  const IntegratorsSetup& setup = view.setup;
  Interval truth = trueRange(view, quantity == Quantity::Error ? Quantity::Position : quantity, along);
  double leeway = std::max(truth.size(), 1e-9 * std::max(1.0, std::abs(truth.centre())));
  if (quantity == Quantity::RelativeEnergy)
    leeway = std::max(leeway, 2 * energyAtStake(setup));
  if (quantity == Quantity::Error)
    truth = {0, 0};

  const Interval allowed = widened(truth, 1.001 * leeway);
  ReadableRange readable{truth, std::vector(setup.tracks(), infinity), std::vector(setup.tracks(), true),
                         std::vector(setup.tracks(), infinity)};
  std::vector<std::size_t> strays;
  for (std::size_t track = 1; track < setup.tracks(); ++track) {
    Interval reached;
    Interval inFirstHalf;
    for (const Vec2 point : *view.history.curve(setup.column(track, quantity, along))) {
      reached.include(point.y);
      if (point.x <= setup.duration() / 2)
        inFirstHalf = reached;
      if (!widened(allowed, allowed.size()).contains(point.y)) {
        readable.lostAt[track] = point.x;
        break;
      }
    }
    readable.keepsGrowing[track] =
        readable.lostAt[track] < infinity || reached.size() > 1.2 * inFirstHalf.size();
    readable.range = united(readable.range, common(reached, allowed));
    if (!allowed.contains(reached) || readable.lostAt[track] < infinity)
      strays.push_back(track);
  }
  // A flat line, or nothing but rounding: ticks that close would all read the same.
  if (readable.range.size() <= 1e-10 * std::max(leeway, std::abs(readable.range.centre())) ||
      readable.range.size() < 1e-12)
    readable.range = widened(readable.range, std::max(1.0, 0.1 * std::abs(readable.range.centre())));
  const Interval shown = readable.withMargins();
  for (const std::size_t track : strays) {
    const Curve curve = view.history.curve(setup.column(track, quantity, along));
    if (const auto out = std::ranges::find_if(*curve, [&](Vec2 point) { return !shown.contains(point.y); });
        out != curve->end())
      readable.leavesAt[track] = out->x;
  }
  return readable;
}

}  // namespace rebond
