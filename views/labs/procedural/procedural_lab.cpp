#include "views/labs/procedural/procedural_lab.h"

#include "lessons/text/numbers.h"
#include "model/core/rounding.h"
#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

struct DemoReading {
  const char* id;
  const char* unit;
};
constexpr std::array demoReadings{DemoReading{"x", "m"}, DemoReading{"y", "m"}, DemoReading{"angle", "°"},
                                  DemoReading{"speed", "m/s"}};

QString readingAxis(std::size_t reading) {
  return std::array{QString("x (m)"), QString("y (m)"), DemoText::tr("Angle (°)"),
                    DemoText::tr("Speed (m/s)")}
      .at(reading);
}

SharedDemo demoOf(const Scene& scene) {
  static const std::map<std::string, SharedDemo (*)(const Scene&)> makers{
      {"sprites", spritesDemo}, {"spin", spinDemo},           {"path", pathDemo}, {"frames", framesDemo},
      {"order", orderDemo},     {"keyframes", keyframesDemo}, {"turn", turnDemo}, {"jumps", jumpsDemo}};
  return makers.at(scene.get(ProceduralKey::demo))(scene);
}

class ProceduralLab final : public CopyableLab<ProceduralLab> {
 public:
  explicit ProceduralLab(Scene scene) : ticks_(ticksIn(scene.get(ProceduralKey::duration))) {
    scene.set(ProceduralKey::duration, timeOf(ticks_));  // so that a motion ends on the last tick
    demo_ = demoOf(scene);
    moverCount_ = demo_->movers().size();
    scene_ = std::make_shared<const Scene>(std::move(scene));
  }

  std::optional<Run> run() const override {
    Run run{tickSeconds, ticks_, {}};
    for (const SeriesName& mover : demo_->movers()) {
      for (std::size_t reading = 0; reading < demoReadings.size(); ++reading)
        run.columns.push_back(DemoText::tr("%1: %2").arg(mover.text, readingAxis(reading)));
    }
    return run;
  }

  void advance() override { ++tick_; }

  void measure(std::span<double> row) const override {
    for (std::size_t mover = 0; mover < moverCount_; ++mover)
      std::ranges::copy(read(mover), row.subspan(mover * demoReadings.size()).begin());
  }

  Frame present(const Cue& cue, const History& history) const override {
    Frame frame;
    const double t = timeOf(tick_);
    const Telling told = demo_->show(t, frame);
    if (told.lines.selectInside(scene_->get(CommonKey::inside) && tick_ < ticks_, cue.traceStep, frame)) {
      frame.caption = told.captions.at(frame.traceStep - 1);
    } else {
      frame.caption = told.resting;
      frame.source = told.lines.entries().at(told.restingLine).source;
    }
    for (std::size_t reading = 0; reading < demoReadings.size(); ++reading) {
      const auto [id, unit] = demoReadings.at(reading);
      frame.values.push_back(measured(id, read(0).at(reading), unit));
      if (isChartShown(*scene_, id, cue.view))
        frame.charts.push_back(chart(reading, history));
    }
    // A lesson may name any value whatever the motion shown.
    for (const char* id :
         {"miss", "lap", "lap_time", "time_share", "way_share", "turn", "picture", "apart"}) {
      if (!frame.value(id))
        frame.values.push_back(measured(id, notANumber, ""));
    }
    frame.values.push_back(withDecimals("t", t, 2, "s"));
    frame.showTime();
    frame.arrangement = Arrangement::LargeSceneAbove;
    return frame;
  }

  QJsonObject results() const override {
    QJsonObject json{{"t", timeOf(tick_)}};
    for (std::size_t reading = 0; reading < demoReadings.size(); ++reading)
      json[demoReadings.at(reading).id] = read(0).at(reading);
    return json;
  }

 private:
  static double timeOf(Tick tick) { return static_cast<double>(tick) * tickSeconds; }

  std::array<double, demoReadings.size()> read(std::size_t mover) const {
    const double t = timeOf(tick_);
    const Pose pose = demo_->poseAt(t, mover);
    // A one-sided difference of second order, so that a corner at this very tick does not blur it.
    const double dt = tick_ < ticks_ ? 1e-6 : -1e-6;
    const auto movedBy = [&](double later) {
      return length(demo_->poseAt(t + later, mover).position - pose.position);
    };
    const double speed = std::abs((4 * movedBy(dt) - movedBy(2 * dt)) / (2 * dt));
    return {pose.position.x, pose.position.y, toDegrees(pose.angle), rounded(speed, 1e-5)};
  }

  Chart chart(std::size_t reading, const History& history) const {
    Chart chart = chartAgainstTime(demoReadings.at(reading).id, {0, timeOf(ticks_)}, timeOf(tick_),
                                   scene_->get(ProceduralKey::progressive));
    Interval range{0, 0};
    for (std::size_t mover = 0; mover < moverCount_; ++mover) {
      const std::size_t column = mover * demoReadings.size() + reading;
      addTimeSeries(chart, demo_->movers()[mover], history.curve(column), read(mover).at(reading), {column});
      range = united(range, valuesOf(*history.curve(column)));
    }
    chart.plot.y = axisAround(readingAxis(reading), range);
    return chart;
  }

  std::shared_ptr<const Scene> scene_;
  SharedDemo demo_;
  std::size_t moverCount_ = 0;
  Tick ticks_;
  Tick tick_ = 0;
};

}  // namespace

std::unique_ptr<Lab> startProcedural(const Scene& scene) {
  return std::make_unique<ProceduralLab>(scene);
}

}  // namespace rebond
