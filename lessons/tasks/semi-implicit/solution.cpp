#include <functional>

struct State { double x, v; };
using Acceleration = std::function<
    double(double, double, double)>;

State step(Acceleration a, double t,
           double x, double v, double h) {
  v += h * a(t, x, v);
  x += h * v;
  return {x, v};
}
