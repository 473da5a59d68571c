#include <algorithm>
#include <vector>
using namespace std;

struct Vec {
  double x, y;
  double operator*(const Vec& o) const { return x * o.x + y * o.y; }
};
struct Interval { double min, max; };
using Polygon = vector<Vec>;

Interval project(const Polygon& polygon, const Vec& n) {
  auto [lo, hi] = minmax_element(polygon.begin(), polygon.end(), [&](Vec p, Vec q) { return p * n < q * n; });
  return {*lo * n, *hi * n};
}
