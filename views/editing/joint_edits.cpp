#include "views/editing/joint_edits.h"

#include "lessons/text/limits.h"
#include "views/editing/body_edits.h"

namespace rebond {
namespace {

Scene withJoint(Scene scene, Joint::Kind kind, std::size_t body, Vec2 from, Vec2 to) {
  const auto nameOf = [&](std::size_t index) {
    std::string& name = scene.bodies[index].name;
    return name = name.empty() ? bodyName(scene, index).toStdString() : name;
  };
  Joint joint{kind, nameOf(body), "", scene.bodies[body].placement().toLocal(from), to, length(to - from)};
  for (std::size_t other = 0; other < scene.bodies.size() && joint.second.empty(); ++other) {
    if (other != body && !scene.bodies[other].isStatic && contains(scene.bodies[other].outline(), to)) {
      joint.second = nameOf(other);
      joint.onSecond = scene.bodies[other].placement().toLocal(to);
    }
  }
  scene.joints.push_back(std::move(joint));
  return scene;
}

}  // namespace

Scene withPin(Scene scene, std::size_t body, Vec2 point) {
  return withJoint(std::move(scene), Joint::Kind::Pin, body, point, point);
}

Scene withRod(Scene scene, std::size_t body, Vec2 from, Vec2 to) {
  return length(to - from) < limits::smallestSize
             ? scene
             : withJoint(std::move(scene), Joint::Kind::Distance, body, from, to);
}

Scene withoutJointsOf(Scene scene, std::size_t body) {
  const std::string& name = scene.bodies[body].name;
  std::erase_if(scene.joints, [&](const Joint& joint) {
    return !name.empty() && (joint.first == name || joint.second == name);
  });
  return scene;
}

}  // namespace rebond
