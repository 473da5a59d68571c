#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "model/core/bounds.h"
#include "model/core/trace.h"

namespace rebond {

using BodyId = std::uint32_t;
using BodyIds = std::vector<BodyId>;
using BodyPair = std::pair<BodyId, BodyId>;

/// Which bodies may meet at all.
struct LayerFilter {
  std::span<const std::uint8_t> layers = {};   ///< Of each body. Empty if every pair may meet.
  std::array<std::uint32_t, 32> ignored = {};  ///< For each layer, a bit for each layer that it ignores.

  bool allows(BodyId a, BodyId b) const {
    return layers.empty() || (ignored[layers[a]] >> layers[b] & 1) == 0;
  }
};

class Grid;

/// Thrown by a search that has spent its budget .
struct SearchAbandoned {};

/// What a broad phase works on, and what it finds. Each method offers it every pair that might meet, once.
struct PairSearch {
  static constexpr std::size_t mostKept = 1'000'000;
  static constexpr std::size_t batchSize = 1'024;

  std::span<const Bounds> boxes;
  LayerFilter filter = {};
  std::uint64_t budget = UINT64_MAX;  ///< Of pairs offered.

  Grid* reused = nullptr;  ///< Kept from one frame to the next, for its memory alone.

  std::uint64_t offered = 0;
  std::uint64_t tests = 0;
  std::uint64_t pairCount = 0;
  std::vector<BodyPair> pairs = {};  ///< The first ones found.
  std::array<BodyPair, batchSize> waiting = {};

  /// Tests are made a batch at a time, which is several times faster. `settle` makes the last ones.
  void test(BodyId a, BodyId b) {
    waiting[offered % batchSize] = {a, b};
    if (++offered % batchSize == 0)
      settle(batchSize);
  }
  void settle(std::size_t count);

  std::size_t size() const { return boxes.size(); }
  BodyIds everyBody() const {
    BodyIds ids(boxes.size());
    std::iota(ids.begin(), ids.end(), 0);
    return ids;
  }
};

struct PairOffered {
  BodyId a;
  BodyId b;
};

/// On every body, this is the brute-force method.
template <class Trace = NoTrace>
void testAmong(const BodyIds& ids, PairSearch& search, Trace&& trace = {}) {
  size_t n = ids.size();
  for (size_t i = 0; i < n; ++i) {
    for (size_t j = i + 1; j < n; ++j) {
      search.test(ids[i], ids[j]);
      trace(PairOffered{ids[i], ids[j]});
    }
  }
}

template <class Trace = NoTrace>
void testBetween(const BodyIds& above, const BodyIds& here, PairSearch& search, Trace&& trace = {}) {
  for (BodyId a : above) {
    for (BodyId b : here) {
      search.test(a, b);
      trace(PairOffered{a, b});
    }
  }
}

}  // namespace rebond
