#pragma once

#include <QCoreApplication>

#include "model/integrators/accuracy.h"
#include "model/integrators/comparison.h"
#include "model/integrators/forces.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/measured_motion.h"
#include "views/labs/integrators/motion_system.h"
#include "views/run/lab.h"

namespace rebond {

struct MotionText {
  Q_DECLARE_TR_FUNCTIONS(MotionText)
};

struct MethodInfo {
  const char* id;
  const char* name;  ///< To be translated.
  Look look;
};

/// In the order of Method.
constexpr std::array<MethodInfo, 5> methodInfos{{
    {"euler", QT_TRANSLATE_NOOP("MotionText", "Explicit Euler"), Look::Vermilion},
    {"semi-implicit", QT_TRANSLATE_NOOP("MotionText", "Semi-implicit Euler"), Look::Blue},
    {"verlet", QT_TRANSLATE_NOOP("MotionText", "Velocity Verlet"), Look::Green},
    {"midpoint", QT_TRANSLATE_NOOP("MotionText", "Midpoint"), Look::Orange},
    {"rk4", QT_TRANSLATE_NOOP("MotionText", "RK4"), Look::Purple},
}};

/// What is measured of each track at each tick. The error is signed, along the charted component.
enum class Quantity : std::uint8_t { Position, Velocity, Energy, RelativeEnergy, Error };

/// What a scene of the lab sets up. It does not change as the run goes, so all copies of the lab share it.
/// A track is the true motion (0) or a chosen method (from 1).
struct IntegratorsSetup {
  explicit IntegratorsSetup(Scene shown);

  Comparison begin(std::span<const Method> chosen) const;
  std::size_t tracks() const { return methods.size() + 1; }
  /// "exact", "reference", or a method's id.
  QString idOf(std::size_t track) const;
  SeriesName nameOf(std::size_t track) const;
  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(system);
  }
  /// One for the spring, the pendulum and a first-order equation, else three.
  std::size_t dimensions() const { return is<Spring>() || is<Pendulum>() || is<FirstOrder>() ? 1 : 3; }
  std::size_t columnsPerTrack() const { return 2 * dimensions() + 3; }
  std::size_t column(std::size_t track, Quantity quantity, Component along) const;
  std::size_t column(std::size_t track, Quantity quantity) const {
    return column(track, quantity, component);
  }
  /// Such as y, v with the subscript y, or an angle's letter.
  QString symbol(Quantity quantity, Component along) const;
  QString symbol(Quantity quantity) const { return symbol(quantity, component); }
  QString unit(Quantity quantity) const;
  QString timeUnit() const { return is<FirstOrder>() ? "" : "s"; }
  QString accelerationUnit() const { return unit(Quantity::Velocity) + (is<FirstOrder>() ? "" : "²"); }
  /// After those of the tracks and of the typed solution: three energies, then the acceleration.
  std::size_t firstChartOnlyColumn() const { return tracks() * columnsPerTrack() + (typedSolution ? 1 : 0); }
  /// Kinetic, potential and mechanical, in joules. A pendulum's are counted from its lowest point.
  std::array<double, 3> energiesOf(const State& state) const;
  /// Of the true body or a method's, along the charted component.
  double accelerationAt(double t, const State& state) const;
  /// A quantity of the true motion, sampled finely.
  Curve curveOf(const std::function<double(double, const State&)>& value) const;
  /// A track's curve against time, less what comes after it has landed.
  Curve untilLanding(const Curve& curve, std::size_t track) const;
  /// Such as "y (m)".
  QString heading(Quantity quantity) const;
  double duration() const { return static_cast<double>(ticks) * h; }
  /// E / |E0|, so that a gain always shows as a rise, or E - E0 where E0 is 0.
  double relativeEnergy(double energy) const {
    return initialEnergy == 0 ? energy : energy / std::abs(initialEnergy);
  }
  /// The true motion at evenly spaced times from 0.
  std::vector<State> sampleTruth(TrueMotion& motion, double interval, int count) const;

  Scene scene;
  System system;
  State start;
  double h;
  Tick ticks;
  Tick heldTicks = 0;
  double initialEnergy;
  std::vector<Method> methods;
  std::vector<Method> leftOut;  ///< Chosen, but of no use on a first-order equation.
  std::optional<TrueFlight> flight;
  std::vector<double> landsAt;         ///< For each track, a time, or infinity.
  Component component = Component::X;  ///< The one that charts and tables follow.
  std::size_t followed = 0;            ///< The track whose code is shown.
  /// The true motion, sampled finely: it must look smooth however long the step is.
  std::vector<State> truth;
  std::optional<double> referenceStoppedAt;
  Curve truePosition;
  Curve trueVelocity;
  /// The teacher's own solution for the charted component of a custom system, if there is one.
  std::shared_ptr<Formula> typedSolution;
  Curve typedPosition;

  // Worked out when a chart first asks for them.
  const AccuracyStudy& study() const;
  const AccuracyStudy::Convergence& convergenceOf(std::size_t track) const;
  const AccuracyStudy::Cost& costOf(std::size_t track) const;

  /// The first steps of the followed method.
  const Sheet& workedByHand() const;
  const MeasuredMotion& measured(const Measurements& measurements) const;

 private:
  /// Ends the run once every track has landed.
  void land();

  mutable std::optional<Sheet> worked_;
  mutable std::optional<MeasuredMotion> measured_;

  mutable std::optional<AccuracyStudy> study_;
  mutable std::map<std::size_t, AccuracyStudy::Convergence> convergences_;
  mutable std::map<std::size_t, AccuracyStudy::Cost> costs_;
};

/// Why the true motion ends early: the reference stopped at some time, or else the motion blew up.
QString lostTruthText(std::optional<double> stoppedAt);

/// Such as "y (m)".
QString headingOf(const QString& symbol, const QString& unit);
/// Enough to tell one step from the next.
int timeDecimals(double h);
constexpr Vec2 onPlane(Vec3 vector) {
  return {vector.x, vector.y};
}

/// The lab at one tick, as its figures see it.
struct MotionView {
  const IntegratorsSetup& setup;
  const Comparison& now;
  const History& history;
  const MeasuredMotion* measured = nullptr;
  bool isCompared = false;
  std::optional<double> laneStart = {};

  State stateOf(std::size_t track) const { return track == 0 ? now.truth() : now.runners()[track - 1].state; }
  double errorOf(std::size_t track) const {
    return (stateOf(track).position - now.truth().position)[setup.component];
  }
  /// A state too large for its energy to be a number has diverged too.
  bool hasDiverged(std::size_t track) const {
    return !isFinite(stateOf(track)) ||
           (!isTyped(setup.scene) && !std::isfinite(energyOf(setup.system, stateOf(track))));
  }
  bool hasLanded(std::size_t track) const { return now.time() >= setup.landsAt[track]; }
  std::vector<Force> forces() const { return forcesOn(setup.system, now.time(), now.truth(), now.isHeld()); }
  bool isProgressive() const { return setup.scene.get(IntegratorsKey::progressive); }
  bool hasMeasuredPlaces() const { return measured && !measured->places.empty(); }
  /// The fine samples of the true motion that show at this tick.
  std::span<const State> visibleTruth() const;
  /// One column of a track against another, as far as it shows at this tick.
  std::vector<Vec2> visiblePath(std::size_t xColumn, std::size_t yColumn, double lostAt = infinity) const;
};

/// The values that a figure makes room for. A method may stray from the true range by that range's own
/// size; past that it leaves the figure, rather than flatten every other curve.
struct ReadableRange {
  Interval range;
  std::vector<double> leavesAt;         ///< For each track, a time, or infinity.
  std::vector<bool> keepsGrowing = {};  ///< False for a method that strays far, yet stays bounded.
  std::vector<double> lostAt = {};      ///< When it first lies more than the whole range away.

  Interval withMargins() const { return widened(range, 0.06 * range.size()); }
};
ReadableRange readableRange(const MotionView& view, Quantity quantity, Component along);

// The lab's figures, one file each.
void drawMotion(const MotionView& view, bool avoidsLanes, Frame& frame);
void drawChronophotography(const MotionView& view, Frame& frame);
void drawSlopeField(const MotionView& view, Frame& frame);
/// The ground, with the flight's range, apex and time. In lanes, only its level.
void drawGround(const MotionView& view, Drawing& drawing);
void markTerminalVelocity(const MotionView& view, Chart& chart);
/// The named values of the whole run, with a finding for each that has a meaning.
void addFindings(const MotionView& view, Frame& frame);
/// `place` puts a measured position in the picture.
void drawMeasured(const MotionView& view, const std::function<Vec2(Vec2)>& place, Drawing& drawing);
void chartMeasured(const MotionView& view, std::vector<Chart>& charts);
Chart residualsChart(const MotionView& view);
Chart energiesChart(const MotionView& view);
std::array<SeriesName, 3> energySeries();
Chart accelerationChart(const MotionView& view);
/// Against the run's time, with no curve yet.
Chart motionChart(const MotionView& view, const QString& id);
/// For the panel, or whole and with its numbers, for the view that exports it.
void addHandTable(const MotionView& view, bool isWhole, Frame& frame);
void drawSpace(const MotionView& view, Frame& frame);
/// Draws the chosen arrows on the true body, about `reach` long. In lanes they stand `aside` apart. With
/// `seconds`, the velocity's arrow is the distance covered in that time.
void drawArrows(const MotionView& view, double reach, Vec2 aside, Drawing& drawing,
                std::optional<double> seconds = {});
QString forceName(Force::Kind kind);
QString motionScript(const Scene& scene, const ScriptRequest& request);
std::vector<Chart> motionCharts(const MotionView& view, const QString& wanted);
Chart convergenceChart(const IntegratorsSetup& setup);
Chart costChart(const IntegratorsSetup& setup);
void addStatesTable(const MotionView& view, Frame& frame);
std::vector<NamedValue> motionValues(const MotionView& view);
/// Sets the caption and the source line, and draws the next step's construction over the frame's charts.
void narrateStep(const MotionView& view, const Cue& cue, Frame& frame);
/// A caption about the picture or the chart on show, where the usual one would speak of something else.
std::optional<QString> figureCaption(const MotionView& view, const std::string& picture);
/// In its place when no method is chosen: the forces, added up.
void narrateForces(const MotionView& view, const Cue& cue, Frame& frame);

}  // namespace rebond
