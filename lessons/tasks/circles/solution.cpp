#include <algorithm>
#include <cmath>

struct Circle { double x, y, r; };

bool overlap(Circle a, Circle b) {
  double dx = b.x - a.x;
  double dy = b.y - a.y;
  double r = a.r + b.r;
  return dx*dx + dy*dy < r*r;
}
