#include <algorithm>
#include <cmath>
#include <vector>

struct Vec { double x, y; };
struct Interval { double min, max; };
using Polygon = std::vector<Vec>;

Interval project(Polygon polygon, Vec n) {
  double low = INFINITY, high = -INFINITY;
  for (Vec v : polygon) {
    double p = v.x * n.x + v.y * n.y;
    low = std::min(low, p);
    high = std::max(high, p);
  }
  return {low, high};
}
