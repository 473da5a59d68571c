#include <algorithm>
#include <cmath>

struct Box { double x, y, w, h; };

bool overlap(Box a, Box b) {
  return a.x < b.x + b.w
      && b.x < a.x + a.w
      && a.y < b.y + b.h
      && b.y < a.y + a.h;
}
