#include <cmath>
#include <map>
#include <set>
#include <vector>

struct Box { double x, y, w, h; };
using Pair = std::pair<int, int>;

std::vector<Pair> pairs(std::vector<Box> boxes,
                        double size) {
  std::map<Pair, std::vector<int>> grid;
  std::set<Pair> found;
  int j = 0;
  for (auto [x, y, w, h] : boxes) {
    int left = std::floor(x / size);
    int bottom = std::floor(y / size);
    for (int c = left; c * size <= x + w; ++c) {
      for (int r = bottom; r * size <= y + h; ++r) {
        for (int i : grid[{c, r}])
          found.insert({i, j});
        grid[{c, r}].push_back(j);
      }
    }
    ++j;
  }
  return {found.begin(), found.end()};
}
