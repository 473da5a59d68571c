#pragma once

#include "model/broadphase/pair_search.h"

namespace rebond {

struct BodiesSorted {};
struct BodySwept {
  BodyId id;
  BodyIds active;
};

inline BodyIds sortedByLeftEdge(const PairSearch& search) {
  BodyIds ids = search.everyBody();
  std::ranges::sort(ids, {}, [&](BodyId id) { return std::pair(search.boxes[id].x.min, id); });
  return ids;
}

/// Tests the pairs whose shadows meet on x.
template <class Trace = NoTrace>
void sweepAndPrune(PairSearch& search, Trace&& trace = {}) {
  auto boxes = search.boxes;
  BodyIds order = sortedByLeftEdge(search);
  trace(BodiesSorted{});
  BodyIds active;
  for (BodyId b : order) {
    double left = boxes[b].x.min;
    std::erase_if(active, [&](BodyId a) {
      bool isPassed = boxes[a].x.max < left;
      return isPassed;
    });
    trace.upcoming(BodySwept{b, active});
    for (BodyId a : active) {
      search.test(a, b);
      trace(PairOffered{a, b});
    }
    active.push_back(b);
  }
}

}  // namespace rebond
