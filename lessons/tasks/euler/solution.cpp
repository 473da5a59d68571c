#include <functional>

struct State { double x, v; };
using Acceleration = std::function<
    double(double, double, double)>;

State step(Acceleration a, double t,
           double x, double v, double h) {
  double a1 = a(t, x, v);
  x += h * v;
  v += h * a1;
  return {x, v};
}
