#include "lessons/text/numbers.h"
#include "model/core/rounding.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

constexpr int mostFlashes = 60;

/// A position, and the vectors that a student would work out from its neighbours.
struct Flash {
  Vec2 position;
  std::optional<Vec2> velocity = {};
  std::optional<Vec2> change = {};
};

/// Forward differences take this flash and the next. Centred ones take the one before and the next.
std::vector<Flash> flashesOf(std::span<const Vec2> positions, double interval, bool isCentred) {
  std::vector<Flash> flashes;
  for (const Vec2 position : positions)
    flashes.push_back({position});
  const std::size_t back = isCentred ? 1 : 0;
  for (std::size_t i = back; i + 1 < flashes.size(); ++i)
    flashes[i].velocity =
        (positions[i + 1] - positions[i - back]) / (static_cast<double>(1 + back) * interval);
  for (std::size_t i = back; i + 1 < flashes.size(); ++i) {
    const std::optional<Vec2> earlier = flashes[i - back].velocity;
    const std::optional<Vec2> later = flashes[i + 1].velocity;
    if (earlier && later)
      flashes[i].change = *later - *earlier;
  }
  return flashes;
}

Table tableOf(std::span<const Flash> flashes, double interval) {
  Table table{MotionText::tr("Chronophotography"), {"", "t (s)", "v (m/s)", "Δv (m/s)"}};
  const auto text = [](const std::optional<Vec2>& vector) {
    return vector ? vectorText(*vector, 2) : QString();
  };
  for (const Flash& flash : flashes) {
    const std::size_t index = table.rows.size();
    table.rows.push_back({{{'M' + subscriptDigits(index)},
                           {significant(interval * static_cast<double>(index))},
                           {text(flash.velocity), Role::Velocity},
                           {text(flash.change), Role::Acceleration}}});
  }
  return table;
}

}  // namespace

void drawChronophotography(const MotionView& view, Frame& frame) {
  const IntegratorsSetup& setup = view.setup;
  const double interval = setup.scene.get(IntegratorsKey::interval);
  const auto flashesBy = [&](double time) {
    return static_cast<int>(std::min<double>(time / interval + 1e-9 + 1, mostFlashes));
  };
  std::vector<Vec2> positions;
  Bounds bounds;
  TrueMotion motion(setup.start);
  for (const State& state : setup.sampleTruth(motion, interval, flashesBy(setup.duration()))) {
    const Vec2 position = onPlane(inSpace(setup.system, state).position);
    if (!(length(position) < 1e100))
      break;
    bounds.include(positions.emplace_back(position));
  }
  const bool isCentred = setup.scene.get(IntegratorsKey::differences) == "centred";
  const double size = length(bounds.size()) > 0 ? length(bounds.size()) : 1;

  // A velocity arrow stops short of the next flash. Changes are small, so they are enlarged by a round
  // factor.
  const double seconds = 0.8 * interval;
  double largestChange = 0;
  for (const Flash& flash : flashesOf(positions, interval, isCentred))
    largestChange = std::max(largestChange, seconds * length(flash.change.value_or(Vec2{})));
  const double enlargement =
      largestChange > 1e-9 * size ? std::max(1.0, roundStep(0.05 * size / largestChange)) : 1;
  // On a straight path, they stand beside it.
  const Vec2 aside =
      0.06 * size *
      Vec2{bounds.x.size() < 1e-6 * size ? 1.0 : 0.0, bounds.y.size() < 1e-6 * size ? -1.0 : 0.0};

  positions.resize(std::min<std::size_t>(positions.size(), flashesBy(view.now.time())));
  const std::vector<Flash> flashes = flashesOf(positions, interval, isCentred);
  const Choices& vectors = setup.scene.get(IntegratorsKey::vectors);
  const bool showsVelocity = std::ranges::count(vectors, "velocity") > 0;
  const bool showsChange = std::ranges::count(vectors, "change") > 0;
  Drawing& drawing = frame.drawing;
  const SeriesName places{
      .id = "exact",
      .text = MotionText::tr("one flash every %1").arg(withUnit(fractionOrDecimal(interval), "s")),
      .tone = Look::Thin,
      .isGiven = true};
  const SeriesName velocities{"velocity", "v", Role::Velocity};
  const SeriesName changes{
      "change",
      enlargement == 1 ? "Δv" : MotionText::tr("Δv, enlarged %1 times").arg(significant(enlargement)),
      Role::Acceleration};
  const auto drawVector = [&](const SeriesName& name, Vec2 from, Vec2 vector) {
    const InSeries own(drawing, name);
    drawing.add(Arrow{from, from + vector, {name.tone}});
  };
  for (const Flash& flash : flashes) {
    if (flash.velocity && showsVelocity)
      drawVector(velocities, flash.position, seconds * *flash.velocity);
    if (flash.change && showsChange)
      drawVector(changes, flash.position + aside, enlargement * seconds * *flash.change);
    const InSeries own(drawing, places);
    drawing.add(Mark{flash.position, places.tone});
    const Vec2 away = aside == Vec2{} ? flash.position - bounds.centre() + Vec2{0, 0.3 * size} : -aside;
    drawing.add(Label{flash.position, 'M' + subscriptDigits(&flash - flashes.data()), Role::Ink, away,
                      Label::Kind::Optional});
  }
  drawing.legend.push_back(places);
  if (showsVelocity)
    drawing.legend.push_back(velocities);
  if (showsChange)
    drawing.legend.push_back(changes);
  drawing.isForRuler = true;
  drawing.frame(widened(bounds, 0.08 * size));
  drawing.xTitle = "x (m)";
  drawing.yTitle = "y (m)";
  frame.addTable(tableOf(flashes, interval), 2);
}

}  // namespace rebond
