#include <functional>
#include <valarray>
using namespace std;

struct State { double x, v; };
using Acceleration = function<double(double, double, double)>;
using Vec = valarray<double>;

State step(Acceleration a, double t, double x, double v, double h) {
  auto f = [&](double s, const Vec& y) { return Vec{y[1], a(s, y[0], y[1])}; };
  Vec y{x, v};
  Vec k1 = f(t, y), k2 = f(t + h / 2, y + h / 2 * k1), k3 = f(t + h / 2, y + h / 2 * k2), k4 = f(t + h, y + h * k3);
  y += h / 6 * (k1 + 2.0 * k2 + 2.0 * k3 + k4);
  return {y[0], y[1]};
}
