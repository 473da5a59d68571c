#pragma once

#include <memory>

#include <QJsonObject>

#include "lessons/scene/lab_spec.h"
#include "model/integrators/systems.h"
#include "views/figure/frame.h"
#include "views/run/history.h"

namespace rebond {

/// What is asked of `present`.
struct Cue {
  int traceStep = 0;
  double progress = 1;  ///< From 0 to 1 while the step's figures slide into place.
  QString view = {};    ///< A chart that is wanted even if the scene leaves it off.
  std::optional<Vec2> pointer = {};
  bool mayWait = true;        ///< For work in the background. The window cannot, and asks again.
  bool wantsStandIn = false;  ///< Answers will be withheld. Otherwise a lab may spare itself the work.
  const Measurements* measurements = nullptr;
  bool isCompared = false;   ///< Other runs are drawn with it, so its picture should leave them room.
  bool avoidsLanes = false;  ///< The picture must be to scale if it can, to be laid over others that are.
  std::optional<double> laneStart = {};  ///< The x at which lanes must begin, to line up with other runs'.
  std::optional<int> pointedPart = {};
};

/// The h of the labs that have no parameter for it, in seconds.
constexpr double tickSeconds = 1.0 / 60;
inline Tick ticksIn(double seconds) {
  return std::llround(seconds / tickSeconds);
}

/// The fixed ticks of a lab that moves.
struct Run {
  double h = 0;  ///< Seconds.
  Tick ticks = 0;
  std::vector<QString> columns;  ///< What `measure` writes, with units.
  bool isOpenEnded = false;      ///< Play goes on past `ticks`, and edits are logged as inputs.
  double pace = 1;               ///< Seconds of the run in one second of play.
  QString timeUnit = "s";
  std::size_t chartOnlyColumns = 0;  ///< The last ones, which only their chart's CSV has.
};

/// An equation of motion from t = 0, with the coordinate that is charted.
struct Dynamics {
  System system;
  State start;
  Component along = Component::X;
  double h = 0;
  Tick ticks = 0;
};

/// A scene at one tick. A lab turns what the model computes into a Frame, and knows nothing of widgets,
/// pointers, clocks or files.
class Lab {
 public:
  virtual ~Lab() = default;

  virtual std::unique_ptr<Lab> copy() const = 0;
  /// A lab of the same kind, at the start of another scene.
  virtual std::unique_ptr<Lab> startedOn(const Scene& scene) const = 0;
  virtual Frame present(const Cue& cue, const History& history) const = 0;
  /// What `rebond eval` prints: the same in every language.
  virtual QJsonObject results() const = 0;

  // A still lab gives its numbers as a sheet. A moving one has a run, and measures each tick.
  virtual Sheet sheet() const { return {}; }
  virtual std::optional<Run> run() const { return std::nullopt; }
  virtual void advance() {}
  virtual void measure(std::span<double> /*row*/) const {}
  virtual void receive(const Input& /*input*/) {}
  /// The scene's bodies as they are now, if they have moved by themselves.
  virtual std::optional<std::vector<Body>> movedBodies() const { return std::nullopt; }
  /// For another integrator than the lab's own to follow.
  virtual std::optional<Dynamics> dynamics() const { return std::nullopt; }
  /// What a copy weighs, if that is more than a few kilobytes.
  virtual std::size_t bytes() const { return 0; }
};

template <class Derived>
class CopyableLab : public Lab {
 public:
  std::unique_ptr<Lab> copy() const final {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }
  std::unique_ptr<Lab> startedOn(const Scene& scene) const final { return std::make_unique<Derived>(scene); }

 private:
  CopyableLab() = default;
  friend Derived;
};

/// A line of the registry.
struct LabEntry {
  LabSpec (*describe)();
  std::unique_ptr<Lab> (*start)(const Scene&);
};

}  // namespace rebond
