#include "model/integrators/machine.h"

#include "model/core/random.h"

namespace rebond {
namespace {

struct UpdateCounter : NoTrace {
  using NoTrace::operator();
  void operator()(const JumperUpdated& updated) {
    ++count;
    seconds += updated.h;
  }
  int count = 0;
  double seconds = 0;
};

}  // namespace

std::vector<GameFrame> playOn(const Machine& machine, const GameLoop& loop, const Jumper& start,
                              double duration) {
  Random random(machine.seed);
  std::vector<GameFrame> frames{{0, 0, 0, start.y, 0, {start, start, 0}}};
  for (bool hasStalled = false;;) {
    GameFrame frame = frames.back();
    frame.dt = std::max(machine.frameTime * (1 + random.between(-machine.jitter, machine.jitter)),
                        frame.updates * machine.updateCost);
    if (!hasStalled && frame.time + frame.dt > machine.stallAt + 1e-9) {
      frame.dt += machine.stall;
      hasStalled = true;
    }
    frame.time += frame.dt;
    if (frame.time > duration + 1e-9)
      return frames;
    UpdateCounter updates;
    frame.height = loop.runFrame(frame.game, frame.dt, updates);
    frame.updates = updates.count;
    frame.simulated += updates.seconds;
    frames.push_back(frame);
  }
}

}  // namespace rebond
