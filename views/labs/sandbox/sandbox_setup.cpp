#include "views/editing/body_edits.h"
#include "views/labs/sandbox/sandbox.h"

namespace rebond {

SandboxSetup::SandboxSetup(Scene given, std::optional<ExactMotion> known)
    : scene(std::move(given)), exact(known) {
  for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
    if (!scene.bodies[i].isStatic && ++freeBodies <= 2)
      pair.push_back(i);
  }
  if (exact)
    axis = exact->axis;
}

QString SandboxSetup::nameOf(std::size_t ofPair) const {
  const bool isNamed = ofPair < pair.size() && !scene.bodies[pair[ofPair]].name.empty();
  return isNamed ? shortBodyName(scene, pair[ofPair]) : SandboxText::tr("body %1").arg(ofPair + 1);
}

}  // namespace rebond
