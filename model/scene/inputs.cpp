#include "model/scene/inputs.h"

#include <functional>
#include <utility>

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

/// Nothing if the splice does more than a move could.
std::optional<Move> moveFor(const Splice& splice, const std::vector<Body>& bodies) {
  if (splice.removed != 1 || splice.bodies.size() != 1)
    return std::nullopt;
  const Body& before = bodies[splice.at];
  const Body& after = splice.bodies.front();
  Move move{splice.at};
  if (before.position != after.position)
    move.position = after.position;
  if (before.angle != after.angle)
    move.angle = after.angle;
  const auto* old = std::get_if<Polygon>(&before.shape);
  if (const auto* fresh = std::get_if<Polygon>(&after.shape); old && fresh) {
    if (const auto [from, to] = std::ranges::mismatch(old->vertices, fresh->vertices);
        from != old->vertices.end() && to != fresh->vertices.end())
      move.vertex = {from - old->vertices.begin(), *to};
  }
  return move.appliedTo(before) == after ? std::optional(move) : std::nullopt;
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

Input withMoveAsSplice(Input input, const std::vector<Body>& bodies) {
  if (const std::optional<Move> move = std::exchange(input.move, std::nullopt))
    input.splice = {move->body, 1, {move->appliedTo(bodies.at(move->body))}};
  return input;
}

Scene applied(Scene scene, const Input& input) {
  for (const auto& [id, value] : input.parameters)
    scene.parameters.at(id) = value;
  if (const auto splice = spliceOf(input, scene.bodies.size())) {
    splice->applyTo(scene.bodies, std::identity());
    scene.hand.tug = mouseJointAfter(*splice, scene.hand.tug);
  }
  if (input.move)
    scene.bodies.at(input.move->body) = input.move->appliedTo(std::move(scene.bodies.at(input.move->body)));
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
  if (const std::vector<Body>& arriving = moved ? *moved : before.bodies; arriving != wanted.bodies) {
    Splice splice = spliceBetween(arriving, wanted.bodies);
    input.move = moveFor(splice, arriving);
    if (!input.move)
      input.splice = std::move(splice);
  }
  if (before.joints != wanted.joints)
    input.joints = wanted.joints;
  if (before.hand != wanted.hand)
    input.hand = wanted.hand;
  if (input != Input{tick})
    scene.inputs.push_back(std::move(input));
  return scene;
}

}  // namespace rebond
