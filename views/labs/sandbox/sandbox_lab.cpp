#include "views/labs/sandbox/sandbox_lab.h"

#include "model/dynamics/rigid/totals.h"
#include "model/scene/inputs.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/sandbox/sandbox.h"
#include "views/labs/sandbox/sandbox_keys.h"

namespace rebond {
namespace {

SolverSettings solverOf(const Scene& scene) {
  return {tickSeconds,
          {0, -scene.get(SandboxKey::g)},
          static_cast<int>(scene.get(SandboxKey::iterations)),
          scene.get(SandboxKey::warmStarting),
          scene.get(SandboxKey::friction),
          scene.get(SandboxKey::correction),
          static_cast<int>(scene.get(SandboxKey::substeps))};
}

class SandboxLab final : public CopyableLab<SandboxLab> {
 public:
  explicit SandboxLab(const Scene& scene) : world_(scene.bodies, scene.joints, solverOf(scene)) {
    world_.pull(scene.hand.tug);
    setup_ = std::make_shared<const SandboxSetup>(scene, exactMotionOf(world_));
    frameStart();
  }

  std::optional<Run> run() const override {
    Run run{
        tickSeconds,
        ticksIn(setup_->scene.get(SandboxKey::duration)),
        {SandboxText::tr("Momentum along x") + " (kg·m/s)", SandboxText::tr("Momentum along y") + " (kg·m/s)",
         SandboxText::tr("Kinetic energy") + " (J)", SandboxText::tr("Potential energy") + " (J)",
         SandboxText::tr("Mechanical energy") + " (J)", SandboxText::tr("Deepest overlap") + " (mm)"},
        true};
    for (const QString& pattern :
         {SandboxText::tr("Velocity of %1") + " (m/s)", SandboxText::tr("Momentum of %1") + " (kg·m/s)",
          SandboxText::tr("Exact velocity of %1") + " (m/s)"})
      run.columns.insert(run.columns.end(), {pattern.arg(setup_->nameOf(0)), pattern.arg(setup_->nameOf(1))});
    return run;
  }

  void advance() override {
    world_.step();
    ++tick_;

    if (setup_->freeBodies == world_.bodies().size() || !world_.jointConstraints().empty())
      widenFocus();
  }

  void receive(const Input& input) override {
    const std::optional<Splice> splice = spliceOf(input, world_.bodies().size());
    setup_ = std::make_shared<const SandboxSetup>(applied(setup_->scene, input), std::nullopt);
    world_.configure(solverOf(setup_->scene));
    world_.edit(splice, setup_->scene.joints);
    world_.pull(setup_->scene.hand.tug);
  }

  void measure(std::span<double> row) const override {
    const Totals totals = totalsOf(world_);
    std::ranges::fill(row, notANumber);
    std::ranges::copy(std::array{totals.momentum.x, totals.momentum.y, totals.kinetic, totals.potential,
                                 totals.energy(), 1000 * deepestOverlap(world_.contacts())},
                      row.begin());
    for (std::size_t i = 0; i < setup_->pair.size(); ++i) {
      const std::size_t body = setup_->pair[i];
      row[PairVelocity + i] = dot(world_.solverBodies()[body].velocity, setup_->axis);
      row[PairMomentum + i] = world_.bodies()[body].properties->mass * world_.solverBodies()[body].velocity.x;
      if (const std::optional<ExactMotion>& exact = setup_->exact)
        row[PairExact + i] = exact->velocityAt(i, view().time());
    }
  }

  std::size_t bytes() const override { return world_.bytes(); }

  std::optional<std::vector<Body>> movedBodies() const override {
    return tick_ == 0 ? std::nullopt : std::optional(savableBodies(world_, world_.bodies().size()));
  }

  Frame present(const Cue& cue, const History& history) const override {
    std::array<double, SandboxColumns> now{};
    measure(now);
    Frame frame;
    frame.arrangement = focus_.size().y > 0.8 * focus_.size().x ? Arrangement::LargeSceneBeside
                                                                : Arrangement::LargeSceneAbove;
    frame.grips = Grips::OnceSelected;
    frame.firstSelected = setup_->pair.empty() ? 0 : setup_->pair.front();
    const World next = narrateTick(view(), cue, frame);
    frame.values = values(now, next);
    frame.charts = sandboxCharts(view(), history, now, cue.view);
    frame.addTable(table(frame));
    frame.showTime();
    return frame;
  }

  QJsonObject results() const override {
    std::vector<Body> bodies = movedBodies().value_or(setup_->scene.bodies);
    for (std::size_t i = 0; i < bodies.size(); ++i) {  // a static body's are 0, whatever the scene says
      bodies[i].velocity = world_.solverBodies()[i].velocity;
      bodies[i].spin = world_.solverBodies()[i].spin;
    }
    return bodiesToResults(bodies);
  }

 private:
  SandboxView view() const { return {*setup_, world_, tick_, focus_}; }

  void frameStart() {
    for (const Body& body : setup_->scene.bodies)
      focus_ = united(focus_, boundsOf(body.outline()));
    for (const JointConstraint& link : world_.jointConstraints())
      focus_.include(anchorOf(world_.bodies(), link.b, link.onB));
    focus_ = focus_.isEmpty() ? Bounds{{-5, 5}, {-3, 3}} : focus_;
    const double size = std::max(focus_.size().x, focus_.size().y);
    focus_ = widened(focus_, 0.02 * size);
    farthest_ = widened(focus_, size);
    focus_.y.min -= 0.04 * size;  // room for the scale
  }

  /// Bodies that no wall holds are followed, but not for ever.
  void widenFocus() {
    for (const Bounds& box : world_.finder().boxes()) {
      if (farthest_.x.contains(box.x) && farthest_.y.contains(box.y) &&
          (world_.jointConstraints().empty() || meet(box, focus_)))
        focus_ = united(focus_, box);
    }
  }

  Table table(const Frame& frame) const {
    const auto text = [&](const char* id) { return Phrase{frame.value(id)->text}; };
    if (setup_->exact) {
      Table table{SandboxText::tr("Velocity"),
                  {"", SandboxText::tr("solver"), SandboxText::tr("exact")},
                  {{{{setup_->nameOf(0), Role::ShapeA}, text("va"), text("exact_va")}}}};
      if (setup_->pair.size() > 1)
        table.rows.push_back({{{setup_->nameOf(1), Role::ShapeB}, text("vb"), text("exact_vb")}});
      return table;
    }
    return {SandboxText::tr("All the bodies"),
            {"", SandboxText::tr("now")},
            {{{{SandboxText::tr("Contact points")}, text("contact_count")}},
             {{{SandboxText::tr("Sub-steps")}, text("substep_count")}},
             {{{SandboxText::tr("Deepest overlap")}, text("depth")}},
             {{{SandboxText::tr("Mechanical energy")}, text("energy")}}}};
  }

  std::vector<NamedValue> values(std::span<const double> now, const World& next) const {
    const Totals totals = totalsOf(world_);
    double drift = 0;
    double fastest = 0;
    for (std::size_t i = 0; i < world_.bodies().size(); ++i) {
      const RigidBody& body = world_.bodies()[i];
      drift = std::max(drift, length(body.centre + body.offsetOf({}) - body.properties->body.position));
      fastest = std::max(fastest, length(world_.solverBodies()[i].velocity));
    }
    std::vector<NamedValue> values{withDecimals("t", view().time(), 2, "s"),
                                   counted("count", setup_->freeBodies),
                                   counted("pair_count", next.finder().pairs().size()),
                                   counted("contact_count", next.contacts().points.size()),
                                   counted("substep_count", next.substeps()),
                                   withDecimals("depth", 1000 * deepestOverlap(next.contacts()), 1, "mm"),
                                   withDecimals("stretch", 1000 * worstStretch(world_), 1, "mm"),
                                   withDecimals("drift", drift, 3, "m"),
                                   withDecimals("fastest", fastest, 3, "m/s"),
                                   withDecimals("bounce", world_.hardestBounce(), 2, "N·s"),
                                   withDecimals("px", totals.momentum.x, 2, "kg·m/s"),
                                   withDecimals("py", totals.momentum.y, 2, "kg·m/s"),
                                   withDecimals("angular_momentum", totals.angularMomentum, 2, "kg·m²/s"),
                                   withDecimals("kinetic", totals.kinetic, 2, "J"),
                                   withDecimals("turning", totals.turning, 2, "J"),
                                   withDecimals("potential", totals.potential, 2, "J"),
                                   withDecimals("energy", now[TotalEnergy], 2, "J")};
    for (std::size_t i = 0; i < 2; ++i) {
      const QString letter = i == 0 ? "a" : "b";
      const BodyProperties* properties =
          i < setup_->pair.size() ? world_.bodies()[setup_->pair[i]].properties.get() : nullptr;
      values.insert(
          values.end(),
          {withDecimals("v" + letter, now[PairVelocity + i], 3, "m/s"),
           withDecimals("exact_v" + letter, now[PairExact + i], 3, "m/s"),
           withDecimals("spin_" + letter,
                        properties ? world_.solverBodies()[setup_->pair[i]].spin : notANumber, 2, "rad/s"),
           measured("mass_" + letter, properties ? properties->mass : notANumber, "kg"),
           measured("inertia_" + letter, properties ? properties->inertia : notANumber, "kg·m²")});
    }
    return values;
  }

  std::shared_ptr<const SandboxSetup> setup_;
  World world_;
  Tick tick_ = 0;
  Bounds focus_;
  Bounds farthest_;
};

}  // namespace

std::unique_ptr<Lab> startSandbox(const Scene& scene) {
  return std::make_unique<SandboxLab>(scene);
}

}  // namespace rebond
