#include <functional>

struct State { double x, v; };
using Acceleration = std::function<
    double(double, double, double)>;

State step(Acceleration a, double t,
           double x, double v, double h) {
  double a1 = a(t, x, v);
  double v2 = v + h / 2 * a1;
  double a2 = a(t + h / 2, x + h / 2 * v, v2);
  double v3 = v + h / 2 * a2;
  double a3 = a(t + h / 2, x + h / 2 * v2, v3);
  double v4 = v + h * a3;
  double a4 = a(t + h, x + h * v3, v4);
  x += h / 6 * (v + 2 * v2 + 2 * v3 + v4);
  v += h / 6 * (a1 + 2 * a2 + 2 * a3 + a4);
  return {x, v};
}
