#include "views/labs/particles/particles_lab.h"

#include "lessons/text/numbers.h"
#include "model/scene/inputs.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/particles/particles_keys.h"
#include "views/labs/particles/particles_setup.h"

namespace rebond {
namespace {

class ParticlesLab final : public CopyableLab<ParticlesLab> {
 public:
  explicit ParticlesLab(const Scene& scene) : setup_(std::make_shared<const ParticlesSetup>(scene)) {
    for (std::size_t i = 0; i < effects.size(); ++i)
      emitters_.emplace_back(static_cast<std::uint64_t>(scene.get(ParticlesKey::seed)) * effects.size() + i);
  }

  std::optional<Run> run() const override {
    Run run{tickSeconds, ticksIn(setup_->scene.get(ParticlesKey::duration)), {}, true};
    for (std::size_t i = 0; i < effects.size(); ++i)
      run.columns.push_back(ParticleText::tr("%1: live particles").arg(effectName(i)));
    run.columns.push_back(
        ParticleText::tr("%1: %2").arg(effectName(setup_->chosen), ParticleText::tr("rate × lifetime")));
    return run;
  }

  // Inlined whole, since a call for each particle would cost as much as its move.
  [[gnu::flatten]] void advance() override {
    const double t = view().time();
    for (std::size_t i = 0; i < effects.size(); ++i)
      emitters_[i].step(setup_->nozzles.at(i), setup_->surroundings.at(i), t, tickSeconds);
    ++tick_;
    if (life_ && life_->lastsUntil(tick_))
      return;
    const std::vector<Particle>& particles = emitters_[setup_->chosen].particles();
    life_ =
        particles.empty() ? nullptr : std::make_shared<const Life>(particles.back(), tick_, view().around());
  }

  void receive(const Input& input) override {
    const std::size_t followed = setup_->chosen;
    setup_ = std::make_shared<const ParticlesSetup>(applied(setup_->scene, input));
    if (setup_->chosen != followed)
      life_.reset();
    if (life_)
      life_ = std::make_shared<const Life>(life_->at(tick_), tick_, view().around(), life_.get());
  }

  void measure(std::span<double> row) const override {
    for (std::size_t i = 0; i < effects.size(); ++i)
      row[i] = static_cast<double>(emitters_[i].particles().size());
    row[effects.size()] = setup_->steadyCount();
  }

  std::size_t bytes() const override {
    return count() * sizeof(Particle) + (life_ ? 2 * life_->states.size() * sizeof(Particle) : 0);
  }

  Frame present(const Cue& cue, const History& history) const override {
    Frame frame;
    drawEffects(view(), frame);
    frame.charts = effectCharts(view(), history, cue.view);
    frame.addTable(view().follows() ? forcesTable() : countsTable());
    frame.values = values();
    narrateEffects(view(), cue, frame);
    frame.showTime();
    return frame;
  }

  QJsonObject results() const override { return valuesToJson(values()); }

 private:
  EffectsView view() const { return {*setup_, emitters_, life_.get(), tick_}; }

  std::size_t count() const {
    std::size_t all = 0;
    for (const Emitter& emitter : emitters_)
      all += emitter.particles().size();
    return all;
  }

  Table countsTable() const {
    Table table{ParticleText::tr("Live particles"),
                {"", ParticleText::tr("now"), ParticleText::tr("rate × lifetime")}};
    for (std::size_t i = 0; i < effects.size(); ++i) {
      const Nozzle& nozzle = setup_->nozzles.at(i);
      if (setup_->isOn(i))
        table.rows.push_back({{{effectName(i)},
                               {wholeNumber(emitters_[i].particles().size())},
                               {wholeNumber(std::llround(nozzle.rate * nozzle.lifetime))}}});
    }
    return table;
  }

  Table forcesTable() const {
    Table table{ParticleText::tr("Forces on each kilogram"), {"", "x (N/kg)", "y (N/kg)"}};
    const auto add = [&](const QString& name, Vec2 force, Role role) {
      table.rows.push_back({{{name, role}, {fixed(force.x, 2)}, {fixed(force.y, 2)}}});
    };
    for (const auto& [pull, force] : view().forces())
      add(particleForceName(pull), force, Role::Ink);
    add(ParticleText::tr("Resultant"), view().acceleration(), Role::Acceleration);
    return table;
  }

  std::vector<NamedValue> values() const {
    const EffectsView now = view();
    std::vector<NamedValue> values{withDecimals("t", now.time(), 2, "s"), counted("count", count())};
    for (std::size_t i = 0; i < effects.size(); ++i)
      values.push_back(counted(effects.at(i).id + QString("_count"), emitters_[i].particles().size()));
    values.push_back(measured("steady_count", setup_->steadyCount(), ""));
    const Surroundings& around = now.around();
    values.push_back(measured("terminal_velocity",
                              around.on.drag ? around.steadyForce().y / around.drag : notANumber, "m/s"));

    constexpr Vec2 nowhere{notANumber, notANumber};
    const Particle particle = life_ ? life_->at(tick_) : Particle{nowhere, nowhere, notANumber, notANumber};
    const Vec2 a = life_ ? now.acceleration() : nowhere;
    const auto add = [&](const char* id, double number, const char* unit) {
      values.push_back(withDecimals(id, number, 2, unit));
    };
    add("age", particle.age, "s");
    add("lifetime", particle.lifetime, "s");
    add("x", particle.position.x, "m");
    add("y", particle.position.y, "m");
    add("vx", particle.velocity.x, "m/s");
    add("vy", particle.velocity.y, "m/s");
    add("ax", a.x, "m/s²");
    add("ay", a.y, "m/s²");
    return values;
  }

  std::shared_ptr<const ParticlesSetup> setup_;
  std::vector<Emitter> emitters_;
  std::shared_ptr<const Life> life_;
  Tick tick_ = 0;
};

}  // namespace

std::unique_ptr<Lab> startParticles(const Scene& scene) {
  return std::make_unique<ParticlesLab>(scene);
}

}  // namespace rebond
