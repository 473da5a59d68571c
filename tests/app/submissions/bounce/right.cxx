#include <algorithm>

struct Ball { double y, vx, vy; };

// An impulse along the normal of the ground.
Ball bounce(double y, double vx, double vy, double e) {
  const double nx = 0, ny = 1;
  double impulse = y < 0 ? -(1 + e) * std::min(vx * nx + vy * ny, 0.0) : 0;
  return {std::max(y, 0.0), vx + impulse * nx, vy + impulse * ny};
}
