// The smallest lab that moves. architecture.md walks through it.
#include <QCoreApplication>

#include "model/integrators/steppers.h"
#include "model/integrators/systems.h"
#include "views/run/lab.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

struct StoneText {
  Q_DECLARE_TR_FUNCTIONS(StoneText)
};

struct StoneKey {
  static constexpr NumberKey g{"g"};
};

class StoneLab final : public CopyableLab<StoneLab> {
 public:
  explicit StoneLab(const Scene& scene) : fall_{1, scene.get(StoneKey::g)} {}

  std::optional<Run> run() const override { return Run{h, 10, {"y (m)"}}; }
  void advance() override { stone_ = semiImplicitEuler(fall_, stone_, 0, h); }
  void measure(std::span<double> row) const override { row[0] = stone_.position.y; }
  QJsonObject results() const override { return {{"y", stone_.position.y}}; }

  Frame present(const Cue& cue, const History& /*history*/) const override {
    Recorder<SlopeTaken, VelocityUpdated, PositionUpdated, StepReturned> recorder;
    semiImplicitEuler(fall_, stone_, 0, h, recorder);

    Frame frame;
    const auto* line = recorder.selectInside(true, cue.traceStep, frame);
    frame.values = {measured("y", stone_.position.y, "m")};
    frame.caption = StoneText::tr("The stone is at y = %1.").arg(frame.value("y")->text);
    if (const auto* moved = line ? line->as<PositionUpdated>() : nullptr) {
      const AsAnswer answer(frame.drawing);
      frame.drawing.add(Arrow{{0, stone_.position.y}, {0, moved->position.y}, {Role::Velocity}});
    }
    frame.drawing.add(Mark{{0, stone_.position.y}, Look::Blue, Mark::Kind::Ball});
    frame.drawing.frame({{-1, 1}, {-6, 0}});
    return frame;
  }

 private:
  static constexpr double h = 0.1;  // seconds
  Projectile fall_;
  State stone_;
};

LabSpec describeStone() {
  LabSpec spec;
  spec.id = "stone";
  spec.title = StoneText::tr("A falling stone");
  spec.parameters = {NumberParameter{.key = StoneKey::g,
                                     .label = StoneText::tr("Gravity g"),
                                     .kind = {.unit = "m/s²", .allowed = {0, 100}, .slider = {0, 25}},
                                     .byDefault = 9.81,
                                     .rank = Rank::First}};
  return spec;
}

}  // namespace
}  // namespace rebond
