#pragma once

#include <compare>
#include <cstdint>
#include <iterator>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "model/core/picture.h"
#include "model/scene/key.h"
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

struct Joint {
  enum class Kind : std::uint8_t { Distance, Pin };
  Kind kind = Kind::Distance;
  std::string first;   ///< The name of a body.
  std::string second;  ///< Empty for the world.
  Vec2 onFirst = {};   ///< In that body's own frame.
  Vec2 onSecond = {};
  double length = 0;  ///< 0 for a pin.
  bool operator==(const Joint&) const = default;
};
using Joints = std::vector<Joint>;

struct Keys {
  bool left = false;
  bool right = false;
  bool jump = false;
  bool operator==(const Keys&) const = default;
};

/// The pointer pulls a point of a body.
struct MouseJoint {
  std::size_t body = 0;
  Vec2 grip;  ///< In the body's own frame.
  Vec2 to;
  bool operator==(const MouseJoint&) const = default;
};

/// What the user holds down.
struct Hand {
  Keys keys = {};
  std::optional<MouseJoint> tug = {};
  bool operator==(const Hand&) const = default;
};

/// Puts `bodies` in the place of `removed` bodies, from index `at`. All others go on as they were moving.
struct Splice {
  std::size_t at = 0;
  std::size_t removed = 0;
  std::vector<Body> bodies;
  bool operator==(const Splice&) const = default;

  /// On a list with one item for each body. `make` gives a body's item.
  template <class Item, class Make>
  void applyTo(std::vector<Item>& items, const Make& make) const {
    std::vector<Item> fresh;
    std::ranges::transform(bodies, std::back_inserter(fresh), make);
    const auto first = items.begin() + static_cast<std::ptrdiff_t>(at);
    items.insert(items.erase(first, first + static_cast<std::ptrdiff_t>(removed)), fresh.begin(),
                 fresh.end());
  }
};

/// What a drag does to one body, which may have a thousand vertices that stay as they are.
struct Move {
  std::size_t body = 0;
  std::optional<Vec2> position = {};
  std::optional<double> angle = {};
  std::optional<std::pair<std::size_t, Vec2>> vertex = {};  ///< Of a polygon, in its own frame.

  bool operator==(const Move&) const = default;

  Body appliedTo(Body moved) const {
    moved.position = position.value_or(moved.position);
    moved.angle = angle.value_or(moved.angle);
    if (vertex)
      std::get<Polygon>(moved.shape).vertices.at(vertex->first) = vertex->second;
    return moved;
  }
};

using Tick = std::int64_t;

/// What was changed at one tick of an open-ended run.
struct Input {
  Tick tick = 0;
  Parameters parameters = {};
  std::optional<std::vector<Body>> bodies = {};
  std::optional<Splice> splice = {};
  std::optional<Joints> joints = {};
  std::optional<Hand> hand = {};
  std::optional<Move> move = {};

  bool operator==(const Input&) const = default;
};
using Inputs = std::vector<Input>;

struct Scene {
  std::string lab;
  std::vector<Body> bodies;
  Parameters parameters;  ///< Every parameter that the lab declares.
  Picture picture = {};   ///< The user's own, if any.
  Joints joints = {};
  Hand hand = {};
  Inputs inputs = {};  ///< By rising tick, from 1.
  bool operator==(const Scene&) const = default;

  template <class Stored>
  const Stored& get(Key<Stored> key) const {
    const auto found = parameters.find(key.id);
    if (found == parameters.end())
      throw std::out_of_range("The lab declares no parameter " + std::string(key.id));
    return std::get<Stored>(found->second);
  }
  Vec2 get(PointKey key) const { return {get(key.x), get(key.y)}; }
  template <class Stored>
  void set(Key<Stored> key, std::type_identity_t<Stored> value) {
    parameters.at(std::string(key.id)) = std::move(value);
  }
  /// The enumerator whose place in `ids` is that of the chosen option.
  template <class Enum>
  Enum choiceAmong(ChoiceKey key, const auto& ids) const {
    return static_cast<Enum>(std::ranges::find(ids, get(key)) - ids.begin());
  }
  bool lists(ListKey key, std::string_view option) const { return std::ranges::count(get(key), option) > 0; }
};

/// A tick of the run and a step of the algorithm's trace, both from 0. One that lies past the end means the
/// end, so `last` stays on the verdict while a drag changes the number of steps.
struct Moment {
  static constexpr int last = std::numeric_limits<int>::max();

  Tick tick = 0;
  int traceStep = 0;
  auto operator<=>(const Moment&) const = default;
};

constexpr Moment finalMoment{Moment::last, Moment::last};

}  // namespace rebond
