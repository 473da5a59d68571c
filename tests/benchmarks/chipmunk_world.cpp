#include "tests/benchmarks/chipmunk_world.h"

namespace rebond {

ChipmunkWorld::ChipmunkWorld(const Setup& setup, double g) {
  cpSpaceSetGravity(space_, {0, -g});
  cpSpaceSetIterations(space_, 8);
  cpSpaceSetCollisionSlop(space_, 0.005);
  for (const Body& given : setup.bodies) {
    cpBody* body =
        bodies_.emplace_back(cpSpaceAddBody(space_, given.isStatic ? cpBodyNewStatic() : cpBodyNew(0, 0)));
    cpBodySetPosition(body, {given.position.x, given.position.y});
    const auto* box = std::get_if<Box>(&given.shape);
    cpShape* shape = shapes_.emplace_back(
        cpSpaceAddShape(space_, box ? cpBoxShapeNew(body, box->size.x, box->size.y, 0)
                                    : cpCircleShapeNew(body, std::get<Circle>(given.shape).radius, {0, 0})));
    cpShapeSetFriction(shape, std::sqrt(given.friction));  // it multiplies the two
    if (!given.isStatic)
      cpShapeSetDensity(shape, 1);
  }
}

ChipmunkWorld::~ChipmunkWorld() {
  cpSpaceFree(space_);
  std::ranges::for_each(shapes_, cpShapeFree);
  std::ranges::for_each(bodies_, cpBodyFree);
}

Vec2 ChipmunkWorld::positionOf(std::size_t body) const {
  const cpVect position = cpBodyGetPosition(bodies_[body]);
  return {position.x, position.y};
}

}  // namespace rebond
