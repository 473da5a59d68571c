#include "views/labs/integrators/integrators_lab.h"

#include <QJsonArray>

#include "lessons/format/formula.h"
#include "views/labs/integrators/experiment.h"

namespace rebond {
namespace {

QJsonArray toJson(Vec3 vector) {
  return {vector.x + 0.0, vector.y + 0.0, vector.z + 0.0};
}

class IntegratorsLab final : public CopyableLab<IntegratorsLab> {
 public:
  explicit IntegratorsLab(const Scene& scene)
      : experiment_(std::make_shared<const Experiment>(scene)),
        now_(experiment_->begin(experiment_->methods)) {}

  std::optional<Run> run() const override {
    Run run{experiment_->h, experiment_->ticks, {}};
    const Experiment& experiment = *experiment_;
    for (std::size_t track = 0; track < experiment.tracks(); ++track) {
      const auto add = [&](const QString& quantity) {
        run.columns.push_back(experiment.nameOf(track).text + ' ' + quantity);
      };
      for (const Quantity quantity : {Quantity::Position, Quantity::Velocity}) {
        for (std::size_t along = 0; along < experiment.dimensions(); ++along)
          add(experiment.symbol(quantity, static_cast<Component>(along)) + " (" + experiment.unit(quantity) +
              ')');
      }
      add(experiment.heading(Quantity::Energy));
      add(experiment.heading(Quantity::RelativeEnergy));
      add(MotionText::tr("error on %1").arg(experiment.heading(Quantity::Error)));
    }
    if (experiment.typedSolution)
      run.columns.push_back(MotionText::tr("Your solution") + ' ' + experiment.heading(Quantity::Position));
    return run;
  }

  void advance() override { now_.advance(); }

  void measure(std::span<double> row) const override {
    const State exact = now_.truth();
    const bool isSpatial = experiment_->dimensions() == 3;
    auto cell = row.begin();
    const auto write = [&](const State& state) {
      for (const Vec3 vector : {state.position, state.velocity}) {
        *cell++ = vector.x;
        if (isSpatial) {
          *cell++ = vector.y;
          *cell++ = vector.z;
        }
      }
      const double energy = energyOf(experiment_->system, state);
      *cell++ = energy;
      *cell++ = experiment_->relativeEnergy(energy);
      *cell++ = (state.position - exact.position)[experiment_->component];
    };
    write(exact);
    for (const Comparison::Runner& runner : now_.runners())
      write(runner.state);
    if (experiment_->typedSolution)
      *cell = (*experiment_->typedSolution)(std::array{now_.time()});
  }

  Frame present(const Cue& cue, const History& history) const override {
    const MotionView view{*experiment_, now_, history};
    Frame frame;
    frame.charts = motionCharts(view, cue.view);
    frame.tables = motionTables(view);
    frame.values = motionValues(view);
    const bool asksForPicture = cue.view == "chronophotography" || cue.view == "space";
    const std::string picture =
        asksForPicture ? cue.view.toStdString() : experiment_->scene.choice("picture");
    if (picture == "scene")
      drawMotion(view, frame);
    else if (picture == "space")
      drawSpace(view, frame);
    else
      drawChronophotography(view, frame);
    if (experiment_->methods.empty())
      narrateForces(view, cue, frame);
    else
      narrateStep(view, cue, frame);
    if (frame.step == 0)
      frame.caption = figureCaption(view, picture).value_or(frame.caption);
    frame.showTime();
    return frame;
  }

  QJsonObject results() const override {
    const History none;
    const MotionView view{*experiment_, now_, none};
    QJsonObject methods;
    for (std::size_t track = 0; track < experiment_->tracks(); ++track) {
      const State state = inSpace(experiment_->system, view.stateOf(track));
      const double energy = energyOf(experiment_->system, view.stateOf(track));
      methods[experiment_->idOf(track)] =
          view.hasDiverged(track)
              ? QJsonObject{{"diverged", true}}
              : QJsonObject{{"position", toJson(state.position)},
                            {"velocity", toJson(state.velocity)},
                            {"energy", std::isnan(energy) ? QJsonValue() : QJsonValue(energy + 0.0)}};
    }
    return {{"t", now_.time()}, {"steps", static_cast<qint64>(now_.steps())}, {"methods", methods}};
  }

 private:
  std::shared_ptr<const Experiment> experiment_;
  Comparison now_;
};

}  // namespace

std::unique_ptr<Lab> startIntegrators(const Scene& scene) {
  return std::make_unique<IntegratorsLab>(scene);
}

}  // namespace rebond
