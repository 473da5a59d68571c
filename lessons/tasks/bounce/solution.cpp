#include <cmath>

struct Ball { double y, vx, vy; };

Ball bounce(double y, double vx,
            double vy, double e) {
  if (y < 0) {
    y = 0;
    if (vy < 0)
      vy = -e * vy;
  }
  return {y, vx, vy};
}
