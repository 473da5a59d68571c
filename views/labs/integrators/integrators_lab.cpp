#include "views/labs/integrators/integrators_lab.h"

#include <QJsonArray>

#include "lessons/text/formula.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

QJsonArray toJson(Vec3 vector) {
  return {vector.x + 0.0, vector.y + 0.0, vector.z + 0.0};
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
          add(setup.symbol(quantity, static_cast<Component>(along)) + " (" + setup.unit(quantity) + ')');
      }
      add(setup.heading(Quantity::Energy));
      add(setup.heading(Quantity::RelativeEnergy));
      add(MotionText::tr("error on %1").arg(setup.heading(Quantity::Error)));
    }
    if (setup.typedSolution)
      run.columns.push_back(MotionText::tr("Your solution") + ' ' + setup.heading(Quantity::Position));
    return run;
  }

  void advance() override { now_.advance(); }

  void measure(std::span<double> row) const override {
    const State exact = now_.truth();
    const bool isSpatial = setup_->dimensions() == 3;
    auto cell = row.begin();
    const auto write = [&](const State& state) {
      for (const Vec3 vector : {state.position, state.velocity}) {
        *cell++ = vector.x;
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
      *cell = (*setup_->typedSolution)(std::array{now_.time()});
  }

  Frame present(const Cue& cue, const History& history) const override {
    const MotionView view{*setup_, now_, history};
    Frame frame;
    frame.charts = motionCharts(view, cue.view);

    frame.values = motionValues(view);
    const bool asksForPicture = cue.view == "chronophotography" || cue.view == "space";
    const std::string picture =
        asksForPicture ? cue.view.toStdString() : setup_->scene.get(IntegratorsKey::picture);
    if (picture == "scene")
      drawMotion(view, frame);
    else if (picture == "space")
      drawSpace(view, frame);
    else
      drawChronophotography(view, frame);
    addMotionTable(view, frame);
    if (setup_->methods.empty())
      narrateForces(view, cue, frame);
    else
      narrateStep(view, cue, frame);
    if (frame.traceStep == 0)
      frame.caption = figureCaption(view, picture).value_or(frame.caption);
    frame.showTime();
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
