#include <functional>

struct State { double x, v; };
using Acceleration = std::function<
    double(double, double, double)>;

State step(Acceleration a, double t,
           double x, double v, double h) {
  double a1 = a(t, x, v);
  x += h * v + h * h / 2 * a1;
  double a2 = a(t + h, x, v + h * a1);
  v += h / 2 * (a1 + a2);
  return {x, v};
}
