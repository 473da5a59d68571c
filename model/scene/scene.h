#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/core/picture.h"
#include "model/shapes/shape.h"

namespace rebond {

/// Metres, seconds, kilograms and radians, with y up.
struct Body {
  std::string name;
  Shape shape;
  Vec2 position;
  double angle = 0;
  Vec2 velocity;
  double spin = 0;
  bool isStatic = false;
  std::optional<double> mass;  ///< When absent, the area times 1 kg/m2.
  double restitution = 0;
  double friction = 0.5;
  int layer = 0;
  bool operator==(const Body&) const = default;

  Transform placement() const { return {position, angle}; }
  Outline outline() const { return outlineOf(shape, placement()); }
};

using Choices = std::vector<std::string>;
using Value = std::variant<bool, double, std::string, Choices>;
using Parameters = std::map<std::string, Value, std::less<>>;

using Tick = std::int64_t;

/// What was changed at one tick of an open-ended run.
struct Input {
  Tick tick = 0;
  Parameters parameters = {};
  std::optional<std::vector<Body>> bodies = {};
  bool operator==(const Input&) const = default;
};
using Inputs = std::vector<Input>;

struct Scene {
  std::string lab;
  std::vector<Body> bodies;
  Parameters parameters;  ///< Every parameter that the lab declares.
  Picture picture = {};   ///< The user's own, if any.
  Inputs inputs = {};     ///< By rising tick, from 1.
  bool operator==(const Scene&) const = default;

  bool isOn(const std::string& id) const { return std::get<bool>(parameters.at(id)); }
  double number(const std::string& id) const { return std::get<double>(parameters.at(id)); }
  const std::string& choice(const std::string& id) const { return std::get<std::string>(parameters.at(id)); }
  const Choices& choices(const std::string& id) const { return std::get<Choices>(parameters.at(id)); }
  bool lists(const std::string& id, const std::string& option) const {
    return std::ranges::count(choices(id), option) > 0;
  }
  /// From the parameters `prefix` + x and `prefix` + y.
  Vec2 point(const std::string& prefix) const { return {number(prefix + 'x'), number(prefix + 'y')}; }
};

/// A tick of the run and a step of the algorithm, both from 0. One that lies past the end means the end, so
/// `last` stays on the verdict while a drag changes the number of steps.
struct Moment {
  static constexpr int last = std::numeric_limits<int>::max();

  Tick tick = 0;
  int step = 0;
  auto operator<=>(const Moment&) const = default;
};

constexpr Moment finalMoment{Moment::last, Moment::last};

}  // namespace rebond
