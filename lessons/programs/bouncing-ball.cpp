// g++ -std=c++17 bouncing-ball.cpp && ./a.out
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <thread>
using namespace std::chrono;

const double h = 1.0 / 60, g = 980, e = 0.7;
const double rest = 50, r = 20, size = 600;
double x = 60, y = 100, vx = 200, vy = 0;

void collide(double depth, double nx,
             double ny) {
  if (depth <= 0) return;
  x += depth * nx; y += depth * ny;
  double vn = vx * nx + vy * ny;
  if (vn >= 0) return;
  double after = -e * vn;
  if (after < rest) after = 0;
  vx += (after - vn) * nx;
  vy += (after - vn) * ny;
}

void update(double h) {
  vy += g * h;
  x += vx * h; y += vy * h;
  collide(y + r - size, 0, -1);
  collide(r - x, 1, 0);
  collide(x + r - size, -1, 0);
}

int main() {
  auto last = steady_clock::now();
  for (double acc = 0;;) {
    auto now = steady_clock::now();
    duration<double> dt = now - last;
    acc += std::min(dt.count(), 0.25);
    last = now;
    for (; acc >= h; acc -= h) update(h);
    std::cout << "\033[H";
    for (int row = 0; row <= 20; ++row) {
      std::string s(40, row < 20 ? ' ' : '=');
      s.front() = s.back() = '|';
      if (row == int(y / size * 20))
        s.at(int(x / size * 40)) = 'O';
      std::cout << s << "\033[K\n";
    }
    std::cout << "\033[J" << std::flush;
    std::this_thread::sleep_for(10ms);
  }
}
