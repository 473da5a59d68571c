#include "views/labs/platformer/platformer_lab.h"

#include "model/scene/inputs.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/platformer/platformer.h"
#include "views/labs/platformer/platformer_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

Tuning tuningOf(const Scene& scene) {
  const auto ticks = [&](SwitchKey cure, NumberKey seconds) {
    return scene.get(cure) ? static_cast<int>(std::lround(scene.get(seconds) / tickSeconds)) : 0;
  };
  return {tickSeconds,
          scene.get(PlatformerKey::g),
          scene.get(PlatformerKey::runSpeed),
          scene.get(PlatformerKey::jumpSpeed),
          scene.get(PlatformerKey::carry),
          scene.get(PlatformerKey::seams),
          scene.get(PlatformerKey::slopes),
          scene.get(PlatformerKey::substeps),
          ticks(PlatformerKey::coyote, PlatformerKey::coyoteTime),
          ticks(PlatformerKey::buffer, PlatformerKey::bufferTime),
          scene.get(PlatformerKey::variableJump),
          scene.get(PlatformerKey::respawn)};
}

/// Everywhere that the platforms go, and room for a jump.
Bounds levelOf(const Scene& scene) {
  Bounds level;
  for (const Body& body : scene.bodies) {
    const Outline outline = body.outline();
    Bounds bounds = boundsOf(outline);
    for (const Vec2 vertex : body.spin != 0 && !isPlayer(body) ? outline.vertices : std::vector<Vec2>()) {
      const double reach = length(vertex - body.position) + outline.radius;
      bounds = united(bounds, boundsAround(body.position, {reach, reach}));
    }
    const Vec2 travel =
        isPlayer(body) ? Vec2{0, 2.5 * bounds.size().y} : scene.get(PlatformerKey::patrol) * body.velocity;
    level = united(level, united(bounds, boundsAround(bounds.centre() + travel, bounds.size() / 2)));
  }
  return level;
}

class PlatformerLab final : public CopyableLab<PlatformerLab> {
 public:
  explicit PlatformerLab(const Scene& scene)
      : scene_(std::make_shared<const Scene>(scene)),
        game_(scene.bodies, tuningOf(scene), ticksIn(scene.get(PlatformerKey::patrol))),
        level_(levelOf(scene)) {}

  std::optional<Run> run() const override {
    return Run{tickSeconds,
               ticksIn(scene_->get(PlatformerKey::duration)),
               {"x (m)", PlatformerText::tr("Height of the feet (m)"),
                PlatformerText::tr("Exact free flight") + " (m)", "vx (m/s)", "vy (m/s)"},
               true};
  }

  void advance() override {
    game_.step(scene_->hand.keys);
    ++tick_;
  }

  void receive(const Input& input) override {
    const std::optional<Splice> splice = spliceOf(input, scene_->bodies.size());
    scene_ = std::make_shared<const Scene>(applied(*scene_, input));
    game_.configure(tuningOf(*scene_));
    if (splice)
      game_.edit(*splice);
  }

  void measure(std::span<double> row) const override {
    const Hero& hero = game_.hero();
    const Bounds& bounds = game_.platforms()[game_.player()].bounds();
    const Vec2 velocity = hero.velocity + hero.carried;
    std::ranges::copy(std::array{bounds.centre().x, bounds.y.min, notANumber, velocity.x, velocity.y},
                      row.begin());
    if (const std::optional<Flight>& flight = game_.flight())
      row[ExactFeetY] = flight->exactHeight(game_.tuning()) + bounds.y.min - hero.position.y;
  }

  std::size_t bytes() const override { return game_.platforms().size() * 800; }

  std::optional<std::vector<Body>> movedBodies() const override {
    return tick_ == 0 ? std::nullopt : std::optional(savableBodies(game_, game_.platforms().size()));
  }

  Frame present(const Cue& cue, const History& history) const override {
    std::array<double, PlatformerColumns> now{};
    measure(now);
    const PlatformerView view{*scene_, game_, tick_, level_};
    Frame frame;
    frame.arrangement = Arrangement::LargeSceneAbove;
    frame.grips = Grips::OnceSelected;
    frame.firstSelected = game_.player();
    frame.values = values(now);
    if (scene_->get(PlatformerKey::trail))
      drawTrail(view, history, frame.drawing);
    narrateGame(view, cue, frame);
    const auto chart = [&](const char* id, const QString& title, const std::vector<ColumnCurve>& curves) {
      if (isChartShown(*scene_, id, cue.view))
        frame.charts.push_back(
            playedChart(id, title, scene_->get(PlatformerKey::duration), time(), history, now, curves));
    };
    chart("height", PlatformerText::tr("Height of the feet (m)"),
          {{exactSeries(PlatformerText::tr("Exact free flight")), ExactFeetY},
           {{"character", PlatformerText::tr("Character"), Look::Blue}, FeetY}});
    chart("speed", PlatformerText::tr("Velocity (m/s)"),
          {{{"vx", PlatformerText::tr("Along x"), Look::Blue}, HeroVx},
           {{"vy", PlatformerText::tr("Along y"), Look::Vermilion}, HeroVy}});
    frame.addTable(table(frame));
    frame.showTime();
    return frame;
  }

  QJsonObject results() const override {
    std::vector<Body> bodies = movedBodies().value_or(scene_->bodies);
    bodies[game_.player()].velocity = game_.hero().velocity + game_.hero().carried;
    return bodiesToResults(bodies);
  }

 private:
  double time() const { return static_cast<double>(tick_) * tickSeconds; }

  static Table table(const Frame& frame) {
    const auto row = [&](const QString& label, const char* id) {
      return Table::Row{{{label}, {frame.value(id)->text}}};
    };
    return {PlatformerText::tr("Character"),
            {"", PlatformerText::tr("now")},
            {row(PlatformerText::tr("On the ground"), "grounded"),
             row(PlatformerText::tr("Last jump's height"), "jump_height"),
             row(PlatformerText::tr("Coins"), "coins")}};
  }

  std::vector<NamedValue> values(std::span<const double> now) const {
    const Hero& hero = game_.hero();
    const Score& score = game_.score();
    const auto coins = std::ranges::count_if(game_.platforms(), &Platform::isCoin);
    const auto taken = std::ranges::count(game_.platforms(), true, &Platform::isTaken);
    double push = 0;
    for (const Separation& separation : game_.separations())
      push = std::max(push, length(separation.move));
    const Tuning& tuning = game_.tuning();
    const double slope = hero.footing ? toDegrees(std::acos(std::min(1.0, hero.footing->normal.y))) : 0;
    return {withDecimals("t", time(), 2, "s"),
            withDecimals("x", now[FeetX], 2, "m"),
            withDecimals("y", now[FeetY], 2, "m"),
            withDecimals("vx", now[HeroVx], 2, "m/s"),
            withDecimals("vy", now[HeroVy], 2, "m/s"),
            flagged("grounded", hero.footing.has_value()),
            withDecimals("slope", slope, 0, "°"),
            withDecimals("push", 1000 * push, 1, "mm"),
            counted("substep_count", game_.substeps()),
            counted("coins", taken),
            counted("coins_left", coins - taken),
            counted("jumps", hero.jumps),
            counted("stops", score.stops),
            counted("crushes", score.crushes),
            counted("falls", score.falls),
            withDecimals("jump_height", score.jumpHeight, 2, "m"),
            withDecimals("exact_jump_height",
                         tuning.g > 0 ? tuning.jumpSpeed * tuning.jumpSpeed / (2 * tuning.g) : notANumber, 2,
                         "m")};
  }

  std::shared_ptr<const Scene> scene_;  ///< Its bodies are as they were last set.
  Game game_;
  Bounds level_;
  Tick tick_ = 0;
};

}  // namespace

std::unique_ptr<Lab> startPlatformer(const Scene& scene) {
  return std::make_unique<PlatformerLab>(scene);
}

}  // namespace rebond
