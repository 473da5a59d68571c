#pragma once

#include <QCoreApplication>

#include "model/integrators/comparison.h"
#include "views/frame/lab.h"

namespace rebond {

struct MotionText {
  Q_DECLARE_TR_FUNCTIONS(MotionText)
};

struct MethodInfo {
  const char* id;
  const char* name;  ///< To be translated.
  Role role;
};

/// In the order of Method.
constexpr std::array<MethodInfo, 5> methodInfos{{
    {"euler", QT_TRANSLATE_NOOP("MotionText", "Explicit Euler"), Role::Euler},
    {"semi-implicit", QT_TRANSLATE_NOOP("MotionText", "Semi-implicit Euler"), Role::SemiImplicit},
    {"verlet", QT_TRANSLATE_NOOP("MotionText", "Velocity Verlet"), Role::Verlet},
    {"midpoint", QT_TRANSLATE_NOOP("MotionText", "Midpoint"), Role::Midpoint},
    {"rk4", QT_TRANSLATE_NOOP("MotionText", "RK4"), Role::Rk4},
}};

/// What is measured of each track at each tick. The error is signed, along the charted component.
enum class Quantity : std::uint8_t { Position, Velocity, Energy, Error };

/// What a scene of the lab sets up. It does not change as the run goes, so all copies of the lab share it.
/// A track is the exact solution (0) or a chosen method (from 1).
struct Experiment {
  explicit Experiment(Scene shown);

  std::size_t tracks() const { return methods.size() + 1; }
  QString idOf(std::size_t track) const;
  Phrase nameOf(std::size_t track) const;
  bool isSpring() const { return std::holds_alternative<Spring>(system); }
  /// The components that move: x for the spring, else all three.
  std::size_t dimensions() const { return isSpring() ? 1 : 3; }
  std::size_t column(std::size_t track, Quantity quantity, Component along) const;
  std::size_t column(std::size_t track, Quantity quantity) const {
    return column(track, quantity, component);
  }
  /// Such as y, or v with the subscript y.
  QString symbol(Quantity quantity) const;
  double duration() const { return static_cast<double>(ticks) * h; }

  Scene scene;
  System system;
  State start;
  double h;
  Tick ticks;
  std::vector<Method> methods;
  Component component = Component::X;  ///< The one that charts and tables follow.
  std::size_t followed = 1;            ///< The track whose code is shown.
  /// The exact solution, sampled finely: it must look smooth however long the step is.
  Curve exactPosition;
  Curve exactVelocity;
  std::vector<Vec2> exactPath;
};

/// round(duration / h), which may be far too many to run.
double stepCountOf(const Scene& scene);
QString componentName(Component component);

/// The lab at one tick, as its figures see it.
struct MotionView {
  const Experiment& experiment;
  const Comparison& now;
  const History& history;

  State stateOf(std::size_t track) const { return track == 0 ? now.exact() : now.runners()[track - 1].state; }
  double errorOf(std::size_t track) const {
    return (stateOf(track).position - now.exact().position)[experiment.component];
  }
  /// A state too large for its energy to be a number has diverged too.
  bool hasDiverged(std::size_t track) const {
    return !isFinite(stateOf(track)) || !std::isfinite(energyOf(experiment.system, stateOf(track)));
  }
};

/// The values that a figure makes room for. A method may stray from the exact range by that range's own
/// size; past that it leaves the figure, rather than flatten every other curve.
struct ReadableRange {
  Interval range;
  std::vector<double> leavesAt;  ///< For each track, a time, or infinity.
  std::vector<double> lostAt;    ///< When it first lies more than the whole range away.
};
ReadableRange readableRange(const MotionView& view, Quantity quantity, Component along);

// The lab's figures, one file each.
void drawMotion(const MotionView& view, Frame& frame);
std::vector<Chart> motionCharts(const MotionView& view, const QString& wanted);
std::vector<Table> motionTables(const MotionView& view);
std::vector<NamedValue> motionValues(const MotionView& view);
/// Sets the caption and the source line, and draws the next step's construction over the frame's charts.
void narrateStep(const MotionView& view, const Cue& cue, Frame& frame);

}  // namespace rebond
