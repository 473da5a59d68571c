#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/frame-rate/frame_rate_setup.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

using FrameRecorder = Recorder<TimeCapped, TimeAccumulated, JumperUpdated, JumperDrawn>;

QString heightText(double metres) {
  return fixed(metres, 3, "m");
}

QString lineCaption(const FrameRecorder::Event& event, const GameLoop& loop, double dt) {
  return std::visit(
      Overloaded{
          [&](const TimeCapped& capped) {
            return capped.dt < dt
                       ? LoopText::tr("%1 have passed. The cap keeps %2, and the rest is dropped.")
                             .arg(milliseconds(dt), milliseconds(capped.dt))
                       : LoopText::tr("%1 have passed since the last frame.").arg(milliseconds(dt));
          },
          [&](const TimeAccumulated& added) {
            return LoopText::tr("The accumulator now holds %1, and a step takes %2.")
                .arg(milliseconds(added.accumulator), milliseconds(loop.h));
          },
          [&](const JumperUpdated& updated) {
            if (loop.kind >= GameLoop::Kind::FixedStep)
              return LoopText::tr("One step of %1 gives y = %2, and will leave %3 in the accumulator.")
                  .arg(milliseconds(updated.h), heightText(updated.jumper.y),
                       milliseconds(updated.accumulator));
            return LoopText::tr("%1 have passed, and the game moves on by %2: y = %3.")
                .arg(milliseconds(dt), milliseconds(updated.h), heightText(updated.jumper.y));
          },
          [&](const JumperDrawn& drawn) {
            if (loop.kind == GameLoop::Kind::Interpolated)
              return LoopText::tr(
                         "The frame is drawn %1 of the way from the previous state to the latest: y = %2.")
                  .arg(percentText(drawn.alpha), heightText(drawn.y));
            return LoopText::tr("The frame is drawn at the latest state: y = %1.").arg(heightText(drawn.y));
          }},
      event);
}

}  // namespace

void narrateFrame(const FrameRateSetup& setup, double time, const Cue& cue, Frame& frame) {
  const FrameRateSetup::Lane& lane = setup.lanes[setup.followed];
  const GameFrame& shown = lane.frameAt(time);
  const auto index = &shown - lane.frames.data();
  // The lines are those of the frame that the next tick shows, if it is a new one.
  const GameFrame& next = lane.frameAt(time + setup.tickTime);
  const bool goesInside = setup.scene.get(CommonKey::inside) && &next != &shown;
  GameState game = goesInside ? (&next - 1)->game : shown.game;
  FrameRecorder recorder;
  setup.loop.runFrame(game, goesInside ? next.dt : 0, recorder);
  const auto* line = recorder.selectInside(goesInside, cue.traceStep, frame);
  if (!line)
    frame.source = recorder.entries().back().source;  // the frame has just been drawn
  if (line)
    frame.caption = lineCaption(line->event, setup.loop, next.dt);
  else if (time == 0)
    frame.caption = LoopText::tr("The jump starts at the same instant, with the same velocity, everywhere.");
  else
    frame.caption = LoopText::tr("In %3, the computer set to %1 has drawn %n frame(s) and simulated %2.",
                                 nullptr, static_cast<int>(index))
                        .arg(lane.name().text, fixed(shown.simulated, 2, "s"), fixed(time, 2, "s"));
}

}  // namespace rebond
