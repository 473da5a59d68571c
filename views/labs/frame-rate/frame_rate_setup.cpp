#include "views/labs/frame-rate/frame_rate_setup.h"

#include "lessons/text/numbers.h"
#include "views/labs/frame-rate/frame_rate_keys.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

constexpr std::uint64_t firstJitterSeed = 12;  // of computer A; saved scenes rely on it

Curve staircase(const std::vector<GameFrame>& frames, Reading reading, double duration) {
  std::vector<Vec2> points;
  for (const GameFrame& frame : frames) {
    if (!points.empty())
      points.push_back({std::nextafter(frame.time, 0), points.back().y});
    points.push_back({frame.time, readingOf(frame, reading)});
  }
  if (points.back().x < duration)
    points.push_back({duration, points.back().y});
  return curveOf(std::move(points));
}

GameLoop loopOf(const Scene& scene) {
  const Choices ids{"per-frame", "delta-time", "fixed", "interpolated"};
  return {scene.choiceAmong<GameLoop::Kind>(FrameRateKey::loop, ids), scene.get(FrameRateKey::h),
          scene.get(FrameRateKey::capped) ? scene.get(FrameRateKey::cap) : infinity};
}

}  // namespace

FrameRateSetup::FrameRateSetup(Scene shown)
    : scene(std::move(shown)),
      loop(loopOf(scene)),
      start{0, scene.get(FrameRateKey::v0), scene.get(FrameRateKey::g)},
      heights{0, exactPeak()} {
  double fastest = 0;
  for (const auto& [id, rate, look] : {std::tuple("a", FrameRateKey::rateA, Look::Vermilion),
                                       std::tuple("b", FrameRateKey::rateB, Look::Blue),
                                       std::tuple("c", FrameRateKey::rateC, Look::Green)}) {
    if (!scene.lists(FrameRateKey::machines, id))
      continue;
    followed = scene.get(FrameRateKey::follow) == id ? lanes.size() : followed;
    lanes.push_back({id, scene.get(rate), look, {}});
    fastest = std::max(fastest, lanes.back().rate);
  }
  tickTime = 1 / (scene.get(CommonKey::inside) ? lanes[followed].rate : std::max(fastest, 60.0));
  ticks = std::max<Tick>(1, std::llround(std::ceil(scene.get(FrameRateKey::duration) / tickTime - 1e-9)));

  for (Lane& lane : lanes) {
    const Machine machine{1 / lane.rate,
                          scene.get(FrameRateKey::jitter) / 100,
                          scene.get(FrameRateKey::updateCost) / 1000,
                          scene.get(FrameRateKey::longFrameAt),
                          scene.get(FrameRateKey::longFrame),
                          firstJitterSeed + lane.id.front().unicode() - 'a'};
    lane.frames = playOn(machine, loop, start, duration());
    for (std::size_t reading = 0; reading < readingCount; ++reading)
      lane.curves.at(reading) = staircase(lane.frames, static_cast<Reading>(reading), duration());
  }
  std::vector<Vec2> exact;
  constexpr int samples = 400;
  const double flight = std::min(exactLandingTime(), duration());
  for (int i = 0; i <= samples; ++i)
    exact.push_back({flight * i / samples, exactHeight(start, flight * i / samples)});
  if (flight < duration())
    exact.push_back({duration(), 0});
  exactCurve = curveOf(std::move(exact));
}

SeriesName FrameRateSetup::Lane::name() const {
  return {id, LoopText::tr("%1 fps").arg(significant(rate)), look};
}

const GameFrame& FrameRateSetup::Lane::frameAt(double time) const {
  return *std::prev(std::ranges::upper_bound(frames, time + 1e-9, {}, &GameFrame::time));
}

double FrameRateSetup::Lane::peakUntil(double time) const {
  return std::ranges::max(std::span(frames.data(), &frameAt(time) + 1), {}, &GameFrame::height).height;
}

double FrameRateSetup::Lane::landingTime() const {
  const auto landed = std::ranges::find_if(frames, [](const GameFrame& frame) {
    return frame.simulated > 0 && frame.game.jumper.y == 0 && frame.height <= 0;
  });
  return landed == frames.end() ? notANumber : landed->time;
}

double readingOf(const GameFrame& frame, Reading reading) {
  switch (reading) {
    case Reading::Height: return frame.height;
    case Reading::FrameTime: return 1000 * frame.dt;
    case Reading::Updates: return frame.updates;
    case Reading::Simulated: break;
  }
  return frame.simulated;
}

QString readingTitle(Reading reading) {
  switch (reading) {
    case Reading::Height: return LoopText::tr("Height (m)");
    case Reading::FrameTime: return LoopText::tr("Frame time (ms)");
    case Reading::Updates: return LoopText::tr("Updates in the frame");
    case Reading::Simulated: break;
  }
  return LoopText::tr("Game time (s)");
}

}  // namespace rebond
