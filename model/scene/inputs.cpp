#include "model/scene/inputs.h"

#include <functional>

namespace rebond {

namespace {

Splice spliceBetween(const std::vector<Body>& before, const std::vector<Body>& after) {
  const auto [old, fresh] = std::ranges::mismatch(before, after);
  const auto [oldEnd, freshEnd] = std::mismatch(before.rbegin(), std::reverse_iterator(old), after.rbegin(),
                                                std::reverse_iterator(fresh));
  return {static_cast<std::size_t>(old - before.begin()),
          static_cast<std::size_t>(oldEnd.base() - old),
          {fresh, freshEnd.base()}};
}

/// A pull follows its body through the list, and ends with it.
std::optional<MouseJoint> mouseJointAfter(const Splice& splice, std::optional<MouseJoint> tug) {
  if (!tug || tug->body < splice.at || splice.removed == splice.bodies.size())
    return tug;
  if (tug->body < splice.at + splice.removed)
    return std::nullopt;
  tug->body = tug->body - splice.removed + splice.bodies.size();
  return tug;
}

}  // namespace

std::optional<Splice> spliceOf(const Input& input, std::size_t bodies) {
  return input.bodies ? Splice{0, bodies, *input.bodies} : input.splice;
}

Scene applied(Scene scene, const Input& input) {
  for (const auto& [id, value] : input.parameters)
    scene.parameters.at(id) = value;
  if (const auto splice = spliceOf(input, scene.bodies.size())) {
    splice->applyTo(scene.bodies, std::identity());
    scene.hand.tug = mouseJointAfter(*splice, scene.hand.tug);
  }
  if (input.joints)
    scene.joints = *input.joints;
  scene.hand = input.hand.value_or(scene.hand);
  return scene;
}

Scene sceneAt(const Scene& scene, Tick tick) {
  Scene standing{scene.lab, scene.bodies, scene.parameters, scene.picture, scene.joints, scene.hand};
  for (const Input& input : scene.inputs) {
    if (input.tick <= tick)
      standing = applied(std::move(standing), input);
  }
  return standing;
}

Parameters parametersAt(const Scene& scene, Tick tick) {
  Parameters parameters = scene.parameters;
  for (const Input& input : scene.inputs) {
    if (input.tick > tick)
      break;
    for (const auto& [id, value] : input.parameters)
      parameters.at(id) = value;
  }
  return parameters;
}

Scene withInput(Scene scene, Tick tick, const Scene& wanted, const std::optional<std::vector<Body>>& moved) {
  if (tick == 0)
    return sceneAt(wanted, 0);
  std::erase_if(scene.inputs, [&](const Input& input) { return input.tick >= tick; });
  const Scene before = sceneAt(scene, tick);
  Input input{tick};
  for (const auto& [id, value] : wanted.parameters) {
    if (before.parameters.at(id) != value)
      input.parameters[id] = value;
  }
  if (moved && *moved != wanted.bodies)
    input.splice = spliceBetween(*moved, wanted.bodies);
  if (!moved && before.bodies != wanted.bodies)
    input.bodies = wanted.bodies;
  if (before.joints != wanted.joints)
    input.joints = wanted.joints;
  if (before.hand != wanted.hand)
    input.hand = wanted.hand;
  if (input != Input{tick})
    scene.inputs.push_back(std::move(input));
  return scene;
}

}  // namespace rebond
