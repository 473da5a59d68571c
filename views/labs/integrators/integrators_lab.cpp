#include "views/labs/integrators/integrators_lab.h"

#include <QJsonArray>

#include "lessons/text/formula.h"
#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

QJsonArray toJson(Vec3 vector) {
  return {vector.x + 0.0, vector.y + 0.0, vector.z + 0.0};
}

/// A year's orbit plays in ten seconds, and a marble's brief fall in three.
double paceFor(double seconds) {
  if (seconds > 100)
    return seconds / 10;
  return seconds > 0 && seconds < 0.5 ? seconds / 3 : 1;
}

class IntegratorsLab final : public CopyableLab<IntegratorsLab> {
 public:
  explicit IntegratorsLab(const Scene& scene)
      : setup_(std::make_shared<const IntegratorsSetup>(scene)), now_(setup_->begin(setup_->methods)) {}

  std::optional<Run> run() const override {
    Run run{setup_->h, setup_->ticks, {}};
    const IntegratorsSetup& setup = *setup_;
    for (std::size_t track = 0; track < setup.tracks(); ++track) {
      const auto add = [&](const QString& quantity) {
        run.columns.push_back(setup.nameOf(track).text + ' ' + quantity);
      };
      for (const Quantity quantity : {Quantity::Position, Quantity::Velocity}) {
        for (std::size_t along = 0; along < setup.dimensions(); ++along)
          add(headingOf(setup.symbol(quantity, static_cast<Component>(along)), setup.unit(quantity)));
      }
      add(setup.heading(Quantity::Energy));
      add(setup.heading(Quantity::RelativeEnergy));
      add(MotionText::tr("error on %1").arg(setup.heading(Quantity::Error)));
    }
    if (setup.typedSolution)
      run.columns.push_back(MotionText::tr("Your solution") + ' ' + setup.heading(Quantity::Position));
    for (const SeriesName& energy : energySeries())
      run.columns.push_back(headingOf(energy.text, "J"));
    run.columns.push_back(headingOf(MotionText::tr("Acceleration"), setup.accelerationUnit()));
    run.chartOnlyColumns = run.columns.size() - setup.firstChartOnlyColumn();
    run.timeUnit = setup.timeUnit();
    run.pace = paceFor(setup.duration());
    return run;
  }

  auto dynamics() const -> std::optional<Dynamics> override {
    if (setup_->is<FirstOrder>() || setup_->heldTicks > 0)
      return std::nullopt;
    return Dynamics{setup_->system, setup_->start, setup_->component, setup_->h, setup_->ticks};
  }

  void advance() override { now_.advance(); }

  void measure(std::span<double> row) const override {
    const State exact = now_.truth();
    const bool isSpatial = setup_->dimensions() == 3;
    auto cell = row.begin();
    const auto write = [&](const State& state) {
      for (const Vec3 vector : {state.position, state.velocity}) {
        *cell++ = isSpatial ? vector.x : vector[setup_->component];
        if (isSpatial) {
          *cell++ = vector.y;
          *cell++ = vector.z;
        }
      }
      const double energy = energyOf(setup_->system, state);
      *cell++ = energy;
      *cell++ = setup_->relativeEnergy(energy);
      *cell++ = (state.position - exact.position)[setup_->component];
    };
    write(exact);
    for (const Comparison::Runner& runner : now_.runners())
      write(runner.state);
    if (setup_->typedSolution)
      *cell++ = (*setup_->typedSolution)(std::array{now_.time()});
    cell = std::ranges::copy(setup_->energiesOf(exact), cell).out;
    *cell = setup_->accelerationAt(now_.time(), exact);
  }

  Frame present(const Cue& cue, const History& history) const override {
    const MotionView view{*setup_,        now_,
                          history,        cue.measurements ? &setup_->measured(*cue.measurements) : nullptr,
                          cue.isCompared, cue.laneStart};
    Frame frame;
    frame.charts = motionCharts(view, cue.view);

    frame.values = motionValues(view);
    addFindings(view, frame);
    const bool asksForPicture = cue.view == "chronophotography" || cue.view == "space";
    std::string picture =
        asksForPicture ? cue.view.toStdString() : setup_->scene.get(IntegratorsKey::picture);
    picture = setup_->is<FirstOrder>() ? "scene" : picture;
    if (picture == "scene")
      drawMotion(view, cue.avoidsLanes, frame);
    else if (picture == "space")
      drawSpace(view, frame);
    else
      drawChronophotography(view, frame);
    if (cue.view != "chronophotography" && cue.view != "scene")
      frame.sheet.reset();
    if (cue.view == "table" || (setup_->scene.get(IntegratorsKey::byHand) && setup_->followed > 0))
      addHandTable(view, cue.view == "table", frame);
    else
      addStatesTable(view, frame);
    if (setup_->methods.empty() && !setup_->is<FirstOrder>())
      narrateForces(view, cue, frame);
    else
      narrateStep(view, cue, frame);
    if (frame.traceStep == 0)
      frame.caption = figureCaption(view, picture).value_or(frame.caption);
    frame.showTime();
    if (constexpr double day = 86'400; setup_->duration() > 2 * day && !setup_->is<FirstOrder>())
      frame.position = "t = " + MotionText::tr("%1 days").arg(fixed(now_.time() / day, 1));
    return frame;
  }

  QJsonObject results() const override {
    const History none;
    const MotionView view{*setup_, now_, none};
    QJsonObject methods;
    for (std::size_t track = 0; track < setup_->tracks(); ++track) {
      const State state = inSpace(setup_->system, view.stateOf(track));
      const double energy = energyOf(setup_->system, view.stateOf(track));
      const std::optional<double> stoppedAt = track == 0 ? now_.referenceStoppedAt() : std::nullopt;
      methods[setup_->idOf(track)] =
          stoppedAt ? QJsonObject{{"stopped_at", *stoppedAt}}
          : view.hasDiverged(track)
              ? QJsonObject{{"diverged", true}}
              : QJsonObject{{"position", toJson(state.position)},
                            {"velocity", toJson(state.velocity)},
                            {"energy", std::isnan(energy) ? QJsonValue() : QJsonValue(energy + 0.0)}};
    }
    return {{"t", now_.time()}, {"steps", static_cast<qint64>(now_.ticks())}, {"methods", methods}};
  }

 private:
  std::shared_ptr<const IntegratorsSetup> setup_;
  Comparison now_;
};

}  // namespace

std::unique_ptr<Lab> startIntegrators(const Scene& scene) {
  return std::make_unique<IntegratorsLab>(scene);
}

}  // namespace rebond
