#include <algorithm>
#include <cmath>
#include <optional>

struct Vec { double x, y; };
struct Box { double x, y, w, h; };

std::optional<double> sweep(Box a, Vec move, Box b) {
  double axes[2][3] = {
      {b.x - (a.x + a.w), b.x + b.w - a.x, move.x},
      {b.y - (a.y + a.h), b.y + b.h - a.y, move.y}};
  double enter = 0, leave = 1;
  for (auto [low, high, d] : axes) {
    if (d != 0) {
      double f = low / d, g = high / d;
      enter = std::max(enter, std::min(f, g));
      leave = std::min(leave, std::max(f, g));
    } else if (low > 0 || high < 0) {
      return std::nullopt;
    }
  }
  if (enter > leave) return std::nullopt;
  return enter;
}
