#include "model/scene/logging.h"

#include "model/scene/inputs.h"

namespace rebond {

Scene withEdit(Scene whole, Scene shown, Scene wanted, const Playhead& playhead) {
  for (const std::string& id : playhead.timeless)
    shown.parameters[id] = whole.parameters[id] = wanted.parameters.at(id);
  if (shown == wanted)
    return whole;
  if (!playhead.bodiesMove)
    return withInput(std::move(whole), playhead.tick, wanted);
  if (playhead.tick == 0 && wanted.bodies == whole.bodies && wanted.joints == whole.joints) {
    whole.parameters =
        wanted.parameters;  // the log stays, so that the same play can be seen under other rules
    return whole;
  }
  wanted.hand = playhead.tick == 0 && wanted.hand.keys != Keys{} ? wanted.hand : playhead.hand;
  if (wanted.bodies.size() != shown.bodies.size())
    wanted.hand.tug.reset();
  return withInput(std::move(whole), playhead.tick, wanted, playhead.arriving);
}

Scene withHand(Scene whole, Tick now, const Hand& hand, const Hand& before, Tick heldSince) {
  // A tap that begins and ends between two ticks still lasts one.
  const bool isTap = heldSince == now && before.keys.jump && !hand.keys.jump;
  const Tick tick = isTap ? now + 1 : now;
  std::erase_if(whole.inputs, [&](const Input& input) { return input.tick > now; });
  if (tick == 0)
    whole.hand = hand;
  else if (!whole.inputs.empty() && whole.inputs.back().tick == tick)
    whole.inputs.back().hand = hand;
  else
    whole.inputs.push_back({.tick = tick, .hand = hand});
  return whole;
}

}  // namespace rebond
