#include <iostream>
using namespace std;

struct Box { double x, y, w, h; };

// The Minkowski difference holds the origin.
bool overlap(const Box& a, const Box& b) {
  Box d{a.x - b.x - b.w, a.y - b.y - b.h, a.w + b.w, a.h + b.h};
  return d.x <= 0 && d.y <= 0 && d.x + d.w >= 0 && d.y + d.h >= 0;
}

int main() {
  cout << overlap({1, 1, 4, 2}, {4, 2, 2, 3}) << endl;
}
