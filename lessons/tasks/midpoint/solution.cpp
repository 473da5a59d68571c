#include <functional>

struct State { double x, v; };
using Acceleration = std::function<
    double(double, double, double)>;

State step(Acceleration a, double t,
           double x, double v, double h) {
  double v2 = v + h / 2 * a(t, x, v);
  double a2 = a(t + h / 2, x + h / 2 * v, v2);
  x += h * v2;
  v += h * a2;
  return {x, v};
}
