#include <functional>

struct State { double x, v; };
using Acceleration = std::function<double(double, double, double)>;

State operator+(State p, State q) { return {p.x + q.x, p.v + q.v}; }
State operator*(double k, State p) { return {k * p.x, k * p.v}; }

State step(Acceleration a, double t, double x, double v, double h) {
  auto f = [&](double time, State s) { return State{s.v, a(time, s.x, s.v)}; };
  State start{x, v};
  return start + h * f(t + h / 2, start + h / 2 * f(t, start));
}
