#include <functional>
using namespace std;

struct State { double x, v; };
typedef function<double(double, double, double)> Acceleration;

State step(Acceleration a, double t, double x, double v, double h)
{
	State s;
	s.v = v + a(t, x, v) * h;
	s.x = x + s.v * h;
	return s;
}
