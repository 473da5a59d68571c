#pragma once

#include <chipmunk/chipmunk.h>

#include "model/dynamics/rigid/setups.h"

namespace rebond {

/// The same boxes and circles in Chipmunk: 8 iterations, no sleeping, and 5 mm of overlap left alone.
class ChipmunkWorld {
 public:
  ChipmunkWorld(const Setup& setup, double g);
  ChipmunkWorld(const ChipmunkWorld&) = delete;
  ChipmunkWorld& operator=(const ChipmunkWorld&) = delete;
  ~ChipmunkWorld();

  void step() { cpSpaceStep(space_, 1.0 / 60); }
  /// In place of its tree. Its manual advises this for many bodies of one size.
  void useSpatialHash(double cellSize, int cells) { cpSpaceUseSpatialHash(space_, cellSize, cells); }
  Vec2 positionOf(std::size_t body) const;
  double angleOf(std::size_t body) const { return cpBodyGetAngle(bodies_[body]); }

 private:
  cpSpace* space_ = cpSpaceNew();
  std::vector<cpBody*> bodies_;
  std::vector<cpShape*> shapes_;
};

}  // namespace rebond
