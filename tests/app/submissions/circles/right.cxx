#include <complex>
#include <cstdio>

struct Circle { double x, y, r; };

bool overlap(Circle a, Circle b) {
  double gap = std::abs(std::complex<double>(a.x - b.x, a.y - b.y)) - a.r - b.r;
  printf("gap = %f\n", gap);
  return gap < 0;
}
