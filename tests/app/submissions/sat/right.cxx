#include <cmath>
#include <optional>
#include <vector>
using namespace std;

struct Vec { double x, y; };
using Polygon = vector<Vec>;

// How far a polygon reaches in the direction at this angle.
static double reach(const Polygon& polygon, double angle) {
  double most = -INFINITY;
  for (const auto& [x, y] : polygon) most = fmax(most, x * cos(angle) + y * sin(angle));
  return most;
}

optional<Vec> collide(const Polygon& a, const Polygon& b) {
  double least = INFINITY, best = 0;
  for (const Polygon& p : {a, b})
    for (size_t i = 0, j = p.size() - 1; i < p.size(); j = i++)
      for (double side : {-M_PI / 2, M_PI / 2}) {
        double angle = atan2(p[i].y - p[j].y, p[i].x - p[j].x) + side;
        double depth = reach(a, angle) + reach(b, angle + M_PI);
        if (depth < least) least = depth, best = angle;
      }
  if (least < 0) return {};
  return Vec{least * cos(best), least * sin(best)};
}
