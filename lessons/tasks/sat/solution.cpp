#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

struct Vec { double x, y; };
struct Interval { double min, max; };
using Polygon = std::vector<Vec>;

std::vector<Vec> normals(Polygon polygon) {
  std::vector<Vec> result;
  Vec p = polygon.back();
  for (Vec v : polygon) {
    double dx = v.x - p.x, dy = v.y - p.y;
    double size = std::hypot(dx, dy);
    result.push_back({dy / size, -dx / size});
    p = v;
  }
  return result;
}

Interval project(Polygon polygon, Vec n) {
  double low = INFINITY, high = -INFINITY;
  for (Vec v : polygon) {
    double p = v.x * n.x + v.y * n.y;
    low = std::min(low, p);
    high = std::max(high, p);
  }
  return {low, high};
}

bool apart(Polygon a, Polygon b) {
  for (Polygon owner : {a, b}) {
    for (Vec n : normals(owner)) {
      Interval p = project(a, n);
      Interval q = project(b, n);
      if (p.max <= q.min || q.max <= p.min)
        return true;
    }
  }
  return false;
}

std::optional<Vec> collide(Polygon a, Polygon b) {
  if (apart(a, b)) return std::nullopt;
  double least = INFINITY;
  Vec move{0, 0};
  for (Polygon owner : {a, b}) {
    for (Vec n : normals(owner)) {
      Interval p = project(a, n);
      Interval q = project(b, n);
      double ahead = p.max - q.min;
      double back = q.max - p.min;
      if (std::min(ahead, back) < least) {
        least = std::min(ahead, back);
        double s = ahead < back ? ahead : -back;
        move = {s * n.x, s * n.y};
      }
    }
  }
  return move;
}
