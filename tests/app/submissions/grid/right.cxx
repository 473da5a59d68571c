#include <cmath>
#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;

struct Box { double x, y, w, h; };
using Pair = pair<int, int>;

vector<Pair> pairs(const vector<Box>& boxes, double size) {
  multimap<Pair, int> grid;
  set<Pair> found;
  int index = 0;
  for (const auto& [x, y, w, h] : boxes) {
    for (int i = floor(x / size); i * size < x + w; i++)
      for (int j = floor(y / size); j * size < y + h; j++) {
        for (auto [it, end] = grid.equal_range({i, j}); it != end; ++it) found.emplace(it->second, index);
        grid.emplace(Pair{i, j}, index);
      }
    index++;
  }
  return {found.rbegin(), found.rend()};
}

int main(int argc, char** argv) {
  cout << pairs({{1, 1, 1, 1}, {3, 2, 2, 1}}, 4).size() << endl;
  return 0;
}
