#include <cmath>
#include <functional>

struct State { double x, v; };
using Acceleration = std::function<double(double, double, double)>;

auto step(Acceleration a, double t, double x, double v, double h) -> State {
  const auto before = a(t, x, v);
  const auto next = x + v * h + 0.5 * before * pow(h, 2);
  const auto after = a(t + h, next, v + h * before);
  return State{next, v + 0.5 * h * (before + after)};
}
