#include "views/labs/frame-rate/frame_rate_lab.h"

#include "lessons/format/numbers.h"
#include "views/labs/frame-rate/jump_trial.h"

namespace rebond {
namespace {

class FrameRateLab final : public CopyableLab<FrameRateLab> {
 public:
  explicit FrameRateLab(const Scene& scene) : trial_(std::make_shared<const JumpTrial>(scene)) {}

  std::optional<Run> run() const override {
    Run run{trial_->tickTime,
            trial_->ticks,
            {LoopText::tr("%1: %2").arg(LoopText::tr("Exact"), readingTitle(Reading::Height))}};
    for (const JumpTrial::Lane& lane : trial_->lanes) {
      for (std::size_t reading = 0; reading < readingCount; ++reading)
        run.columns.push_back(
            LoopText::tr("%1: %2").arg(lane.name().text, readingTitle(static_cast<Reading>(reading))));
    }
    return run;
  }

  void advance() override { ++tick_; }

  void measure(std::span<double> row) const override {
    auto cell = row.begin();
    *cell++ = exactHeight(trial_->start, time());
    for (const JumpTrial::Lane& lane : trial_->lanes) {
      const GameFrame& shown = lane.frameAt(time());
      for (std::size_t reading = 0; reading < readingCount; ++reading)
        *cell++ = readingOf(shown, static_cast<Reading>(reading));
    }
  }

  Frame present(const Cue& cue, const History& history) const override {
    Frame frame;
    drawJumps(*trial_, time(), frame);
    frame.charts = jumpCharts(*trial_, time(), history, cue.view);
    frame.tables = {table()};
    frame.values = values();
    narrateFrame(*trial_, time(), cue, frame);
    frame.showTime();
    return frame;
  }

  QJsonObject results() const override {
    QJsonObject json;
    for (const NamedValue& value : values())
      json[value.id] = std::isfinite(value.number) ? QJsonValue(value.number) : QJsonValue();
    return json;
  }

 private:
  double time() const { return static_cast<double>(tick_) * trial_->tickTime; }

  Table table() const {
    const auto once = [&](double landing) {
      return Phrase{landing <= time() + 1e-9 ? fixed(landing, 3) : QString()};
    };
    const double exactPeak = exactHeight(trial_->start, std::min(time(), trial_->exactLandingTime() / 2));
    Table table{LoopText::tr("So far"),
                {"", "y (m)", LoopText::tr("peak (m)"), LoopText::tr("lands at (s)")}};
    table.rows.push_back({{{LoopText::tr("Exact"), Role::Exact},
                           {fixed(exactHeight(trial_->start, time()), 3)},
                           {fixed(exactPeak, 3)},
                           once(trial_->exactLandingTime())}});
    for (const JumpTrial::Lane& lane : trial_->lanes)
      table.rows.push_back({{lane.name(),
                             {fixed(lane.frameAt(time()).height, 3)},
                             {fixed(lane.peakUntil(time()), 3)},
                             once(lane.landingTime())}});
    return table;
  }

  std::vector<NamedValue> values() const {
    std::vector<NamedValue> values;
    const auto add = [&](const QString& id, double number, int decimals, const char* unit) {
      values.push_back(withDecimals(id, number, decimals, unit));
    };
    add("t", time(), 2, "s");
    add("exact_height", exactHeight(trial_->start, time()), 2, "m");
    add("exact_peak", trial_->exactPeak(), 2, "m");
    add("exact_landing", trial_->exactLandingTime(), 2, "s");
    Interval peaks;
    for (const QString id : {"a", "b", "c"}) {
      const auto lane = std::ranges::find(trial_->lanes, id, &JumpTrial::Lane::id);
      const auto of = [&](const auto& read) {
        return lane == trial_->lanes.end() ? notANumber : static_cast<double>(read());
      };
      add(id + "_height", of([&] { return lane->frameAt(time()).height; }), 2, "m");
      add(id + "_frame_time", of([&] { return 1000 * lane->frameAt(time()).dt; }), 1, "ms");
      add(id + "_updates", of([&] { return lane->frameAt(time()).updates; }), 0, "");
      add(id + "_clock", of([&] { return lane->frameAt(time()).simulated; }), 2, "s");
      add(id + "_accumulator", of([&] { return 1000 * lane->frameAt(time()).game.accumulator; }), 1, "ms");
      add(id + "_landing", of([&] { return lane->landingTime(); }), 2, "s");
      add(id + "_most_updates",
          of([&] { return std::ranges::max(lane->frames, {}, &GameFrame::updates).updates; }), 0, "");
      add(id + "_peak", of([&] { return lane->peakUntil(trial_->duration()); }), 2, "m");
      peaks.include(values.back().number);
    }
    add("peak_spread", peaks.size(), 3, "m");
    return values;
  }

  std::shared_ptr<const JumpTrial> trial_;
  Tick tick_ = 0;
};

}  // namespace

LabSpec describeFrameRate() {
  const auto hasStep = [](const Scene& scene) { return scene.choice("loop") != "delta-time"; };
  const auto accumulates = [](const Scene& scene) {
    return scene.choice("loop") == "fixed" || scene.choice("loop") == "interpolated";
  };
  const auto runsOn = [](const char* id) {
    return [id](const Scene& scene) { return scene.lists("machines", id); };
  };
  const ChoiceKind loops{{{"per-frame", LoopText::tr("One step a frame")},
                          {"delta-time", LoopText::tr("Delta time")},
                          {"fixed", LoopText::tr("Fixed step")},
                          {"interpolated", LoopText::tr("Fixed step, interpolated")}}};
  const std::vector<Option> machines{{"a", "A"}, {"b", "B"}, {"c", "C"}};
  const std::vector<Option> charts{{"height", LoopText::tr("Height")},
                                   {"frame-time", LoopText::tr("Frame time")},
                                   {"updates", LoopText::tr("Steps per frame")},
                                   {"clock", LoopText::tr("Game time")}};
  const NumberKind rate{"Hz", {1, 1000}, {5, 240}, true};

  LabSpec spec;
  spec.id = "frame-rate";
  spec.title = LoopText::tr("The game loop");
  spec.summary = LoopText::tr("Play one jump on a slow, a usual and a fast computer.");
  spec.parameters = {
      {"loop", LoopText::tr("Loop"), loops, std::string("delta-time"), true},
      {"h", LoopText::tr("Step h"), NumberKind{"s", {1e-4, 1}, {0.002, 0.2}, true}, 1.0 / 60, true, hasStep},
      {"rate_a", LoopText::tr("Frame rate A"), rate, 15.0, true, runsOn("a")},
      {"rate_b", LoopText::tr("Frame rate B"), rate, 60.0, true, runsOn("b")},
      {"rate_c", LoopText::tr("Frame rate C"), rate, 144.0, true, runsOn("c")},
      insideParameter(Rank::First),
      {"machines", LoopText::tr("Computers"), ChoiceKind{machines, true}, Choices{"a", "b", "c"}},
      {"follow", LoopText::tr("Followed"), ChoiceKind{machines}, std::string("a")},
      chartsParameter(charts, Rank::UnderMore, {"height"}),
      {"progressive", LoopText::tr("Draw as time goes"), SwitchKind{}, false},
      {"jitter", LoopText::tr("Jitter"), NumberKind{"%", {0, 90}, {0, 90}}, 0.0},
      {"long_frame", LoopText::tr("Freeze for"), NumberKind{"s", {0, 60}, {0, 2}}, 0.0},
      {"long_frame_at", LoopText::tr("Freeze at"), NumberKind{"s", {0, 60}, {0, 2}}, 0.2},
      {"update_cost", LoopText::tr("Cost of a step"), NumberKind{"ms", {0, 1000}, {0, 40}}, 0.0},
      {"capped", LoopText::tr("Cap the catching up"), SwitchKind{}, true, false, accumulates},
      {"cap", LoopText::tr("Cap"), NumberKind{"s", {0.001, 60}, {0.02, 1}, true}, 0.25, false,
       [=](const Scene& scene) { return accumulates(scene) && scene.isOn("capped"); }},
      {"v0", LoopText::tr("Take-off speed"), NumberKind{"m/s", {0.01, 1000}, {1, 20}}, 6.0},
      {"g", LoopText::tr("Gravity g"), NumberKind{"m/s²", {0.01, 1000}, {1, 25}}, 9.81},
      {"duration", LoopText::tr("Duration"), NumberKind{"s", {0.01, 60}, {0.2, 20}, true}, 1.5},
  };
  spec.addViews(charts);
  return spec;
}

std::unique_ptr<Lab> startFrameRate(const Scene& scene) {
  return std::make_unique<FrameRateLab>(scene);
}

}  // namespace rebond
