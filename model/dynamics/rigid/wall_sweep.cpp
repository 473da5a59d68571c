#include "model/dynamics/rigid/wall_sweep.h"

#include "model/collision/sat.h"

namespace rebond {
namespace {

constexpr int mostAdvances = 256;

// Conservative advancement: along any axis, the overlap grows no faster than the move along it plus the arc
// of the farthest point. So the piece can safely go as far as that bound allows, and look again.
double fractionOfPiece(const RigidBody& body, const Convex& local, const Stride& stride, const Convex& wall) {
  const BodyProperties& properties = *body.properties;
  const double arc = std::abs(stride.turn) * properties.reach;
  Convex piece = local;
  double fraction = 0;
  double stop = 0;
  double limit = 0;
  for (int i = 0; i < mostAdvances && fraction < 1; ++i) {
    place(piece, local, {body.centre + fraction * stride.move, body.angle + fraction * stride.turn});
    const Push push = separatingAxisTest(wall, piece).push;
    if (i == 0) {
      // Past half its thickness, the shortest way out of a thin wall would be on the far side.
      const double start = std::max(push.depth, 0.0);
      const double room = properties.thickness / 2 - start;
      if (room < 0)
        return 1;  // it was put there
      stop = start + room / 8;
      limit = start + room / 4;
    } else if (push.depth >= stop) {
      break;
    }
    const double closing = arc - dot(stride.move, push.normal);
    fraction = closing > 0 ? fraction + (limit - push.depth) / closing : 1;
  }
  return std::min(fraction, 1.0);
}

}  // namespace

double fractionUpToWall(const RigidBody& body, const Stride& stride, const Convex& wall) {
  double fraction = 1;
  for (const Convex& piece : body.properties->pieces)
    fraction = std::min(fraction, fractionOfPiece(body, piece, stride, wall));
  return fraction;
}

}  // namespace rebond
