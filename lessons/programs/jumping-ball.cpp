// g++ -std=c++17 jumping-ball.cpp && ./a.out
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>
using namespace std::chrono;

const double h = 1.0 / 60, g = 9.81, v0 = 6;
double y = 0, v = v0, previous = 0, acc = 0;
auto last = steady_clock::now();

void update(double h) {
  previous = y;
  v -= g * h;
  y += v * h;
  if (y < 0) { y = 0; v = v0; }
}

void draw(double alpha) {
  double shown =
    previous + alpha * (y - previous);
  double py = 280 - 100 * shown;
  std::printf("\033[H");
  for (int row = 0; row < 19; ++row)
    std::printf("%10c\033[K\n",
      row == int(py / 15) ? 'O' : ' ');
  std::printf("===================\033[J\n");
}

void frame() {
  auto now = steady_clock::now();
  duration<double> dt = now - last;
  last = now;
  acc += std::min(dt.count(), 0.25);
  while (acc >= h) {
    update(h);
    acc -= h;
  }
  draw(acc / h);
  std::this_thread::sleep_for(10ms);
}

int main() {
  while (true) frame();
}
