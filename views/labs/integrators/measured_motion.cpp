#include "views/labs/integrators/measured_motion.h"

#include "lessons/scene/constants.h"
#include "model/core/pulse.h"
#include "model/core/rounding.h"
#include "model/integrators/reference.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/motion_system.h"
#include "views/run/fit.h"

namespace rebond {
namespace {

std::vector<Measurand> measurandsOf(const Scene& scene) {
  using enum Measurand;
  const std::string& system = scene.get(IntegratorsKey::system);
  if (system == "spring")
    return {X, Vx, Ax};
  if (system == "pendulum")
    return {Angle, X, Y};
  if (isFirstOrder(scene))
    return {Y};
  if (scene.get(IntegratorsKey::component) == "x")
    return {X, Y, Z, Vx, Vy, Vz, Ax, Ay, Az};
  return {Y, X, Z, Vy, Vx, Vz, Ay, Ax, Az};
}

/// The ground is left out: points that were measured in flight are held against a flight.
std::vector<double> predictMotion(const Scene& scene, const Channels& channels, double tolerance) {
  const System system = systemOf(scene);
  const State start = initialStateOf(scene, system);
  const double held = heldTicksOf(scene) * scene.get(IntegratorsKey::h);
  const std::vector<double> times = timesOf(channels);
  TrueMotion motion(start, tolerance);
  std::vector<State> states;
  for (const double t : times) {
    pulse();
    states.push_back(t < held ? State{start.position, {}} : motion.at(system, t - held));
  }
  std::vector<double> values;
  for (const auto& [measurand, points] : channels) {
    const auto along = static_cast<Component>(coordinateOf(measurand));
    std::size_t i = 0;
    for (const Vec2 point : points) {
      while (times[i] < point.x)
        ++i;
      switch (dimensionOf(measurand)) {
        case Dimension::Angle: values.push_back(states[i].position.x); break;
        case Dimension::Length: values.push_back(inSpace(system, states[i]).position[along]); break;
        case Dimension::Velocity: values.push_back(states[i].velocity[along]); break;
        default:
          values.push_back(point.x < held ? 0 : accelerationOf(system, point.x - held, states[i])[along]);
      }
    }
  }
  return values;
}

/// The start along each coordinate that was measured, as far as the measured quantity can tell it.
Choices startKeys(const Scene& scene, const Channels& channels) {
  using Key = IntegratorsKey;
  if (scene.get(Key::system) == "pendulum")
    return idsOf(Key::angle0, Key::spin0);
  if (isFirstOrder(scene))
    return idsOf(Key::y0);
  Choices ids;
  for (const Channel& channel : channels) {
    const std::string axis = idOf(coordinateOf(channel.measurand)).toStdString();
    const Dimension dimension = dimensionOf(channel.measurand);
    if (dimension == Dimension::Length || !isThrown(scene))
      ids.push_back(axis + '0');
    if (dimension != Dimension::Acceleration || scene.get(Key::system) != "projectile")
      ids.push_back('v' + axis + '0');
  }
  return ids;
}

Choices fittableOf(const Scene& scene, const Channels& channels, bool likely) {
  using Key = IntegratorsKey;
  Choices ids = likely
                    ? idsOf(Key::stiffness, Key::damping, Key::drag, Key::gm)
                    : idsOf(Key::g, Key::mass, Key::stiffness, Key::damping, Key::drag, Key::gm, Key::length,
                            Key::density, Key::fluidDensity, Key::x0, Key::y0, Key::z0, Key::vx0, Key::vy0,
                            Key::vz0, Key::launchSpeed, Key::launchAngle, Key::angle0, Key::spin0);
  if (likely && (scene.get(Key::system) == "projectile" || scene.get(Key::system) == "pendulum"))
    ids.emplace_back(Key::g.id);
  for (const NamedConstant& constant : constantsOf(scene, Key::constants))
    ids.push_back(constant.id.toStdString());
  std::ranges::copy(likely ? startKeys(scene, channels) : Choices{}, std::back_inserter(ids));
  return ids;
}

Scene lastingAsLong(Scene scene, const Channels& channels) {
  const double seconds = timesOf(channels).back();
  if (seconds == 0)
    return scene;
  double h = scene.get(IntegratorsKey::h);
  if (!Interval{8, 100'000}.contains(seconds / h))
    h = Interval{1e-9, 1e7}.clamp(roundStep(seconds / 100));
  scene.set(IntegratorsKey::h, h);
  scene.set(IntegratorsKey::duration,
            std::min(1e10, rounded(std::ceil(seconds / h - 1e-9) * h, roundStep(h / 5))));
  return scene;
}

/// The model alone, on the charts of what was measured.
Scene showingMeasured(Scene scene, const Channels& channels) {
  scene.set(IntegratorsKey::methods, {});
  const Dimension dimension = dimensionOf(channels.front().measurand);
  Choices charts{"position", "velocity"};
  if (dimension > Dimension::Angle)
    charts = {dimension == Dimension::Velocity ? "velocity" : "acceleration"};
  scene.set(CommonKey::charts, charts);
  const auto isCharted = [&](const Channel& channel) {
    return idOf(coordinateOf(channel.measurand)).toStdString() == scene.get(IntegratorsKey::component);
  };
  if (std::ranges::none_of(channels, isCharted) && dimension != Dimension::Angle)
    scene.set(IntegratorsKey::component, idOf(coordinateOf(channels.front().measurand)).toStdString());
  if (isThrown(scene) && channels.size() == 1 && coordinateOf(channels.front().measurand) == Measurand::Y)
    scene.set(IntegratorsKey::vx0, 0);  // heights alone show in the picture of a fall
  return lastingAsLong(std::move(scene), channels);
}

Scene showingFit(Scene scene) {
  if (scene.get(IntegratorsKey::y0) < 0)  // a start on the ground is as likely to be fitted under it as above
    scene.set(IntegratorsKey::ground, false);
  if (const Choices& charts = scene.get(CommonKey::charts); !scene.lists(CommonKey::charts, "residuals"))
    scene.set(CommonKey::charts, {charts.empty() ? "position" : charts.front(), "residuals"});
  return scene;
}

std::vector<MeasuredMotion::Place> placesOf(const Scene& scene, const Channels& channels) {
  std::vector<MeasuredMotion::Place> places;
  const Channel* x = findChannel(channels, Measurand::X);
  const Channel* y = findChannel(channels, Measurand::Y);
  if (const Channel* angles = findChannel(channels, Measurand::Angle)) {
    for (const auto [t, angle] : angles->points)
      places.push_back({t, scene.get(IntegratorsKey::length) * direction(angle - pi / 2)});
  } else if (x && y) {
    for (const auto [t, across] : x->points) {
      const auto up = std::ranges::lower_bound(y->points, t, {}, &Vec2::x);
      if (up != y->points.end() && up->x == t)
        places.push_back({t, {across, up->y}});
    }
  } else if ((x || y) && scene.get(IntegratorsKey::system) != "pendulum") {
    for (const auto [t, along] : (x ? x : y)->points)
      places.push_back({t, x ? Vec2{along, 0} : Vec2{0, along}});
  }
  return places;
}

}  // namespace

Measuring motionMeasuring() {
  return {measurandsOf,
          fittableOf,
          predictMotion,
          lastingAsLong,
          showingMeasured,
          showingFit,
          {IntegratorsKey::system.is("projectile"), IntegratorsKey::x0.is(0.0)}};
}

MeasuredMotion::MeasuredMotion(const Scene& scene, Measurements measurements)
    : source(std::move(measurements)),
      channels(usableChannels(source, measurandsOf(scene))),
      residuals(fittedChannels(channels)),
      places(placesOf(scene, channels)),
      hasBothCoordinates(findChannel(channels, Measurand::X) && findChannel(channels, Measurand::Y)) {
  for (const Place& place : places)
    reach.include(place.at);
  if (residuals.empty())
    return;
  unit = isFirstOrder(scene) ? QString() : siUnitOf(dimensionOf(residuals.front().measurand));
  const std::vector<double> modelled = predictMotion(scene, residuals, fitTolerance);
  double squares = 0;
  auto value = modelled.begin();
  for (Channel& channel : residuals) {
    for (Vec2& point : channel.points) {
      point.y -= *value++;
      squares += point.y * point.y;
    }
  }
  rms = std::sqrt(squares / static_cast<double>(modelled.size()));
}

}  // namespace rebond
