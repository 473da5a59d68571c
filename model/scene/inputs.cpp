#include "model/scene/inputs.h"

namespace rebond {

Scene applied(Scene scene, const Input& input) {
  for (const auto& [id, value] : input.parameters)
    scene.parameters.at(id) = value;
  if (input.bodies)
    scene.bodies = *input.bodies;
  return scene;
}

Scene sceneAt(const Scene& scene, Tick tick) {
  Scene standing{scene.lab, scene.bodies, scene.parameters, scene.picture};
  for (const Input& input : scene.inputs) {
    if (input.tick <= tick)
      standing = applied(std::move(standing), input);
  }
  return standing;
}

Scene withInput(Scene scene, Tick tick, const Scene& wanted) {
  if (tick == 0)
    return sceneAt(wanted, 0);
  std::erase_if(scene.inputs, [&](const Input& input) { return input.tick >= tick; });
  const Scene before = sceneAt(scene, tick);
  Input input{tick};
  for (const auto& [id, value] : wanted.parameters) {
    if (before.parameters.at(id) != value)
      input.parameters[id] = value;
  }
  if (before.bodies != wanted.bodies)
    input.bodies = wanted.bodies;
  if (input != Input{tick})
    scene.inputs.push_back(std::move(input));
  return scene;
}

}  // namespace rebond
