#include "views/labs/frame-rate/frame_rate_lab.h"

#include "lessons/text/numbers.h"
#include "views/labs/frame-rate/frame_rate_keys.h"
#include "views/labs/frame-rate/frame_rate_meanings.h"
#include "views/labs/frame-rate/frame_rate_setup.h"
#include "views/labs/shared/meanings.h"

namespace rebond {
namespace {

class FrameRateLab final : public CopyableLab<FrameRateLab> {
 public:
  explicit FrameRateLab(const Scene& scene) : setup_(std::make_shared<const FrameRateSetup>(scene)) {}

  std::optional<Run> run() const override {
    Run run{setup_->tickTime,
            setup_->ticks,
            {LoopText::tr("%1: %2").arg(LoopText::tr("Exact"), readingTitle(Reading::Height))}};
    for (const FrameRateSetup::Lane& lane : setup_->lanes) {
      for (std::size_t reading = 0; reading < readingCount; ++reading)
        run.columns.push_back(
            LoopText::tr("%1: %2").arg(lane.name().text, readingTitle(static_cast<Reading>(reading))));
    }
    return run;
  }

  void advance() override { ++tick_; }

  void measure(std::span<double> row) const override {
    auto cell = row.begin();
    *cell++ = exactHeight(setup_->start, time());
    for (const FrameRateSetup::Lane& lane : setup_->lanes) {
      const GameFrame& shown = lane.frameAt(time());
      for (std::size_t reading = 0; reading < readingCount; ++reading)
        *cell++ = readingOf(shown, static_cast<Reading>(reading));
    }
  }

  Frame present(const Cue& cue, const History& history) const override {
    Frame frame;
    drawJumps(*setup_, time(), frame);
    frame.charts = jumpCharts(*setup_, time(), history, cue.view);
    frame.addTable(table());
    frame.values = values();
    narrateFrame(*setup_, time(), cue, frame);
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
  double time() const { return static_cast<double>(tick_) * setup_->tickTime; }

  Table table() const {
    const auto once = [&](double landing) {
      return Phrase{landing <= time() + 1e-9 ? fixed(landing, 3) : QString()};
    };
    const double exactPeak = exactHeight(setup_->start, std::min(time(), setup_->exactLandingTime() / 2));
    Table table{LoopText::tr("So far"),
                {"", "y (m)", LoopText::tr("peak (m)"), LoopText::tr("lands at (s)")}};
    table.rows.push_back({{{LoopText::tr("Exact"), Look::Thin},
                           {fixed(exactHeight(setup_->start, time()), 3)},
                           {fixed(exactPeak, 3)},
                           once(setup_->exactLandingTime())}});
    for (const FrameRateSetup::Lane& lane : setup_->lanes)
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
    add("exact_height", exactHeight(setup_->start, time()), 2, "m");
    add("exact_peak", setup_->exactPeak(), 2, "m");
    add("exact_landing", setup_->exactLandingTime(), 2, "s");
    Interval peaks;
    for (const QString id : {"a", "b", "c"}) {
      const auto lane = std::ranges::find(setup_->lanes, id, &FrameRateSetup::Lane::id);
      const auto of = [&](const auto& read) {
        return lane == setup_->lanes.end() ? notANumber : static_cast<double>(read());
      };
      add(id + "_height", of([&] { return lane->frameAt(time()).height; }), 2, "m");
      add(id + "_frame_time", of([&] { return 1000 * lane->frameAt(time()).dt; }), 1, "ms");
      add(id + "_updates", of([&] { return lane->frameAt(time()).updates; }), 0, "");
      add(id + "_clock", of([&] { return lane->frameAt(time()).simulated; }), 2, "s");
      add(id + "_accumulator", of([&] { return 1000 * lane->frameAt(time()).game.accumulator; }), 1, "ms");
      add(id + "_landing", of([&] { return lane->landingTime(); }), 2, "s");
      add(id + "_most_updates",
          of([&] { return std::ranges::max(lane->frames, {}, &GameFrame::updates).updates; }), 0, "");
      add(id + "_peak", of([&] { return lane->peakUntil(setup_->duration()); }), 2, "m");
      peaks.include(values.back().number);
    }
    add("peak_spread", peaks.size(), 3, "m");
    return values;
  }

  std::shared_ptr<const FrameRateSetup> setup_;
  Tick tick_ = 0;
};

}  // namespace

LabSpec describeFrameRate() {
  const auto hasStep = [](const Scene& scene) { return scene.get(FrameRateKey::loop) != "delta-time"; };
  const auto accumulates = [](const Scene& scene) {
    return scene.get(FrameRateKey::loop) == "fixed" || scene.get(FrameRateKey::loop) == "interpolated";
  };
  const auto runsOn = [](const char* id) {
    return [id](const Scene& scene) { return scene.lists(FrameRateKey::machines, id); };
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
  const NumberKind rate{.unit = "Hz", .allowed = {1, 1000}, .slider = {5, 240}, .logarithmic = true};

  LabSpec spec;
  spec.id = "frame-rate";
  spec.title = LoopText::tr("The game loop");
  spec.summary = LoopText::tr("Play one jump on a slow, a usual and a fast computer.");
  spec.parameters = {
      ChoiceParameter{.key = FrameRateKey::loop,
                      .label = LoopText::tr("Loop"),
                      .kind = loops,
                      .byDefault = "delta-time",
                      .rank = Rank::First},
      NumberParameter{
          .key = FrameRateKey::h,
          .label = LoopText::tr("Time step h"),
          .kind = {.unit = "s", .allowed = {1e-4, 1}, .slider = {0.002, 0.2}, .logarithmic = true},
          .byDefault = 1.0 / 60,
          .rank = Rank::First,
          .matters = hasStep,
          .symbol = "h"},
      NumberParameter{.key = FrameRateKey::rateA,
                      .label = LoopText::tr("Frame rate A"),
                      .kind = rate,
                      .byDefault = 15.0,
                      .rank = Rank::First,
                      .matters = runsOn("a")},
      NumberParameter{.key = FrameRateKey::rateB,
                      .label = LoopText::tr("Frame rate B"),
                      .kind = rate,
                      .byDefault = 60.0,
                      .rank = Rank::First,
                      .matters = runsOn("b")},
      NumberParameter{.key = FrameRateKey::rateC,
                      .label = LoopText::tr("Frame rate C"),
                      .kind = rate,
                      .byDefault = 144.0,
                      .rank = Rank::First,
                      .matters = runsOn("c")},
      insideParameter(Rank::First),
      ListParameter{.key = FrameRateKey::machines,
                    .label = LoopText::tr("Computers"),
                    .kind = {.options = machines},
                    .byDefault = {"a", "b", "c"}},
      ChoiceParameter{.key = FrameRateKey::follow,
                      .label = LoopText::tr("Followed"),
                      .kind = {.options = machines},
                      .byDefault = "a"},
      chartsParameter(charts, Rank::UnderMore, {"height"}),
      SwitchParameter{.key = FrameRateKey::progressive, .label = LoopText::tr("Draw as time goes")},
      NumberParameter{.key = FrameRateKey::jitter,
                      .label = LoopText::tr("Jitter"),
                      .kind = {.unit = "%", .allowed = {0, 90}, .slider = {0, 90}},
                      .byDefault = 0.0},
      NumberParameter{.key = FrameRateKey::longFrame,
                      .label = LoopText::tr("Freeze for"),
                      .kind = {.unit = "s", .allowed = {0, 60}, .slider = {0, 2}},
                      .byDefault = 0.0},
      NumberParameter{.key = FrameRateKey::longFrameAt,
                      .label = LoopText::tr("Freeze at"),
                      .kind = {.unit = "s", .allowed = {0, 60}, .slider = {0, 2}},
                      .byDefault = 0.2},
      NumberParameter{.key = FrameRateKey::updateCost,
                      .label = LoopText::tr("Cost of a step"),
                      .kind = {.unit = "ms", .allowed = {0, 1000}, .slider = {0, 40}},
                      .byDefault = 0.0},
      SwitchParameter{.key = FrameRateKey::capped,
                      .label = LoopText::tr("Cap the catching up"),
                      .byDefault = true,
                      .matters = accumulates},
      NumberParameter{
          .key = FrameRateKey::cap,
          .label = LoopText::tr("Cap"),
          .kind = {.unit = "s", .allowed = {0.001, 60}, .slider = {0.02, 1}, .logarithmic = true},
          .byDefault = 0.25,
          .matters =
              [=](const Scene& scene) { return accumulates(scene) && scene.get(FrameRateKey::capped); }},
      NumberParameter{.key = FrameRateKey::v0,
                      .label = LoopText::tr("Take-off speed"),
                      .kind = {.unit = "m/s", .allowed = {0.01, 1000}, .slider = {1, 20}},
                      .byDefault = 6.0},
      NumberParameter{.key = FrameRateKey::g,
                      .label = LoopText::tr("Gravity g"),
                      .kind = {.unit = "m/s²", .allowed = {0.01, 1000}, .slider = {1, 25}},
                      .byDefault = 9.81},
      NumberParameter{.key = FrameRateKey::duration,
                      .label = LoopText::tr("Duration"),
                      .kind = {.unit = "s", .allowed = {0.01, 60}, .slider = {0.2, 20}, .logarithmic = true},
                      .byDefault = 1.5},
  };
  spec.addViews(charts);
  spec.forDisplay = idsOf(FrameRateKey::follow, FrameRateKey::progressive);
  spec.numerical =
      idsOf(FrameRateKey::loop, FrameRateKey::h, FrameRateKey::rateA, FrameRateKey::rateB,
            FrameRateKey::rateC, FrameRateKey::machines, FrameRateKey::jitter, FrameRateKey::longFrame,
            FrameRateKey::longFrameAt, FrameRateKey::updateCost, FrameRateKey::capped, FrameRateKey::cap);
  spec.meanings = withCommonMeanings(frameRateMeanings);
  return spec;
}

std::unique_ptr<Lab> startFrameRate(const Scene& scene) {
  return std::make_unique<FrameRateLab>(scene);
}

}  // namespace rebond
