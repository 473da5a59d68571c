#include <algorithm>
#include <cmath>
#include <optional>
using namespace std;

struct Vec { double x, y; };
struct Box { double x, y, w, h; };

// When two centres, a gap apart, are nearer than the sum of the half-sizes.
pair<double, double> window(double gap, double half, double speed) {
  if (speed == 0) return abs(gap) < half ? pair{0.0, 1.0} : pair{1.0, 0.0};
  return {gap / speed - half / abs(speed), gap / speed + half / abs(speed)};
}

optional<double> sweep(const Box& a, const Vec& move, const Box& b) {
  auto [x0, x1] = window(b.x + b.w / 2 - a.x - a.w / 2, (a.w + b.w) / 2, move.x);
  auto [y0, y1] = window(b.y + b.h / 2 - a.y - a.h / 2, (a.h + b.h) / 2, move.y);
  double t = max({0.0, x0, y0});
  if (t < min({1.0, x1, y1})) return t;
  return nullopt;
}
