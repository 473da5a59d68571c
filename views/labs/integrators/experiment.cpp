#include "views/labs/integrators/experiment.h"

namespace rebond {
namespace {

System systemOf(const Scene& scene) {
  const std::string& system = scene.choice("system");
  const double mass = scene.number("mass");
  if (system == "spring")
    return Spring{mass, scene.number("stiffness"), scene.number("damping")};
  if (system == "linear-drag")
    return LinearDrag{mass, scene.number("g"), scene.number("drag")};
  return Projectile{mass, scene.number("g")};
}

State startOf(const Scene& scene) {
  if (scene.choice("system") == "spring")
    return {{scene.number("x0"), 0, 0}, {scene.number("vx0"), 0, 0}};
  return {{scene.number("x0"), scene.number("y0"), scene.number("z0")},
          {scene.number("vx0"), scene.number("vy0"), scene.number("vz0")}};
}

Method methodFromId(const std::string& id) {
  return static_cast<Method>(std::ranges::find(methodInfos, id, &MethodInfo::id) - methodInfos.begin());
}

}  // namespace

Experiment::Experiment(Scene shown)
    : scene(std::move(shown)),
      system(systemOf(scene)),
      start(startOf(scene)),
      h(scene.number("h")),
      ticks(static_cast<Tick>(stepCountOf(scene))) {
  for (const std::string& id : scene.choices("methods")) {
    methods.push_back(methodFromId(id));
    if (id == scene.choice("follow"))
      followed = methods.size();
  }
  if (!isSpring())
    component = static_cast<Component>(scene.choice("component")[0] - 'x');

  // Sixteen samples to a radian of swing keep the chords within a two-thousandth of the amplitude.
  const int samples = static_cast<int>(std::clamp(16 * duration() / timeScaleOf(system), 2'000.0, 100'000.0));
  std::vector<Vec2> position;
  std::vector<Vec2> velocity;
  for (int i = 0; i <= samples; ++i) {
    const double t = duration() * i / samples;
    const State state = exactState(system, start, t);
    position.push_back({t, state.position[component]});
    velocity.push_back({t, state.velocity[component]});
    exactPath.push_back({state.position.x, state.position.y});
  }
  exactPosition = std::make_shared<const std::vector<Vec2>>(std::move(position));
  exactVelocity = std::make_shared<const std::vector<Vec2>>(std::move(velocity));
}

QString Experiment::idOf(std::size_t track) const {
  return track == 0 ? "exact" : methodInfos.at(static_cast<std::size_t>(methods[track - 1])).id;
}

Phrase Experiment::nameOf(std::size_t track) const {
  if (track == 0)
    return {MotionText::tr("Exact"), Role::Exact};
  const MethodInfo& info = methodInfos.at(static_cast<std::size_t>(methods[track - 1]));
  return {MotionText::tr(info.name), info.role};
}

std::size_t Experiment::column(std::size_t track, Quantity quantity, Component along) const {
  const std::size_t first = track * (2 * dimensions() + 2);
  if (quantity >= Quantity::Energy)
    return first + 2 * dimensions() + (quantity == Quantity::Error ? 1 : 0);
  return first + (quantity == Quantity::Velocity ? dimensions() : 0) + static_cast<std::size_t>(along);
}

QString Experiment::symbol(Quantity quantity) const {
  return quantity == Quantity::Velocity ? 'v' + (subscriptMark + componentName(component))
                                        : componentName(component);
}

double stepCountOf(const Scene& scene) {
  return std::round(scene.number("duration") / scene.number("h"));
}

QString componentName(Component component) {
  return QChar('x' + static_cast<int>(component));
}

ReadableRange readableRange(const MotionView& view, Quantity quantity, Component along) {
  const Experiment& experiment = view.experiment;
  const Quantity measured = quantity == Quantity::Error ? Quantity::Position : quantity;
  Interval exact;
  for (const Vec2 point : *view.history.curve(experiment.column(0, measured, along)))
    exact.include(point.y);
  if (along == experiment.component) {
    for (const Vec2 point :
         *(measured == Quantity::Position ? experiment.exactPosition : experiment.exactVelocity))
      exact.include(point.y);
  } else if (along != Component::Z && measured == Quantity::Position) {
    for (const Vec2 point : experiment.exactPath)
      exact.include(along == Component::X ? point.x : point.y);
  }
  const double leeway = 1.001 * std::max(exact.size(), 1e-9 * std::max(1.0, std::abs(exact.centre())));
  if (quantity == Quantity::Error)
    exact = {0, 0};

  const Interval allowed = widened(exact, leeway);
  ReadableRange readable{exact, std::vector(experiment.tracks(), infinity),
                         std::vector(experiment.tracks(), infinity)};
  for (std::size_t track = 1; track < experiment.tracks(); ++track) {
    Interval reached;
    for (const Vec2 point : *view.history.curve(experiment.column(track, quantity, along))) {
      if (!allowed.contains(point.y))
        readable.leavesAt[track] = std::min(readable.leavesAt[track], point.x);
      reached.include(point.y);
      if (!widened(allowed, allowed.size()).contains(point.y)) {
        readable.lostAt[track] = point.x;
        break;
      }
    }
    readable.range = united(readable.range, common(reached, allowed));
  }
  // A flat line, or nothing but rounding: ticks that close would all read the same.
  if (readable.range.size() <= 1e-7 * std::max(leeway, std::abs(readable.range.centre())) ||
      readable.range.size() < 1e-12)
    readable.range = widened(readable.range, std::max(1.0, 0.1 * std::abs(readable.range.centre())));
  return readable;
}

}  // namespace rebond
