#include "views/labs/integrators/integrators_lab.h"

#include <QJsonArray>

#include "lessons/format/numbers.h"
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
        now_(experiment_->system, experiment_->start, experiment_->h, experiment_->methods) {}

  std::optional<Run> run() const override {
    Run run{experiment_->h, experiment_->ticks, {}};
    const QStringList components =
        QStringList{"x", "y", "z"}.first(static_cast<qsizetype>(experiment_->dimensions()));
    for (std::size_t track = 0; track < experiment_->tracks(); ++track) {
      const auto add = [&](const QString& quantity) {
        run.columns.push_back(experiment_->nameOf(track).text + ' ' + quantity);
      };
      for (const QString& component : components)
        add(component + " (m)");
      for (const QString& component : components)
        add('v' + component + " (m/s)");
      add("E (J)");
      add(MotionText::tr("error on %1 (m)").arg(componentName(experiment_->component)));
    }
    return run;
  }

  void advance() override { now_.advance(); }

  void measure(std::span<double> row) const override {
    const State exact = now_.exact();
    const bool inSpace = experiment_->dimensions() == 3;
    auto cell = row.begin();
    const auto write = [&](const State& state) {
      for (const Vec3 vector : {state.position, state.velocity}) {
        *cell++ = vector.x;
        if (inSpace) {
          *cell++ = vector.y;
          *cell++ = vector.z;
        }
      }
      *cell++ = energyOf(experiment_->system, state);
      *cell++ = (state.position - exact.position)[experiment_->component];
    };
    write(exact);
    for (const Comparison::Runner& runner : now_.runners())
      write(runner.state);
  }

  Frame present(const Cue& cue, const History& history) const override {
    const MotionView view{*experiment_, now_, history};
    Frame frame;
    drawMotion(view, frame);
    frame.charts = motionCharts(view, cue.view);
    frame.tables = motionTables(view);
    frame.values = motionValues(view);
    narrateStep(view, cue, frame);
    frame.position = "t = " + frame.value("t")->text;
    return frame;
  }

  QJsonObject results() const override {
    const History none;
    const MotionView view{*experiment_, now_, none};
    QJsonObject methods;
    for (std::size_t track = 0; track < experiment_->tracks(); ++track) {
      const State state = view.stateOf(track);
      methods[experiment_->idOf(track)] = view.hasDiverged(track)
                                              ? QJsonObject{{"diverged", true}}
                                              : QJsonObject{{"position", toJson(state.position)},
                                                            {"velocity", toJson(state.velocity)},
                                                            {"energy", energyOf(experiment_->system, state)}};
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
