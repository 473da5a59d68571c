#include <functional>

struct State { double x, v; };
using Acceleration = std::function<double(double, double, double)>;

State step(const Acceleration& a, const double t, const double x, const double v, const double h) {
  return {.x = x + h * v, .v = v + h * a(t, x, v)};
}
