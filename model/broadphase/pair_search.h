#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <stop_token>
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

/// Thrown by a search that has spent its budget or was asked to stop.
struct SearchAbandoned {};

/// What a broad phase works on, and what it finds. Each method offers it every pair that might meet, once.
struct PairSearch {
  static constexpr std::size_t mostKept = 1'000'000;
  static constexpr std::size_t testsBetweenChecks = 1'024;

  std::span<const Bounds> boxes;
  LayerFilter filter = {};
  std::uint64_t budget = UINT64_MAX;  ///< Of pairs offered.
  std::stop_token stop = {};

  std::uint64_t offered = 0;
  std::uint64_t tests = 0;
  std::uint64_t pairCount = 0;
  std::vector<BodyPair> found = {};

  /// The first ones found.
  std::span<const BodyPair> pairs() const {
    return std::span(found).first(std::min<std::uint64_t>(pairCount, mostKept));
  }

  [[gnu::always_inline]] void test(BodyId a, BodyId b) {
    if (offered++ % testsBetweenChecks == 0)
      checkAndMakeRoom();
    if (!filter.allows(a, b))
      return;
    ++tests;
    // Every pair is written, and the next overwrites one that does not meet. That takes no branch.
    found[std::min<std::uint64_t>(pairCount, mostKept)] = {a, b};
    pairCount += meet(boxes[a], boxes[b]) ? 1 : 0;
  }

  void checkAndMakeRoom();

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
  // show: testAmong
  size_t n = ids.size();
  for (size_t i = 0; i < n; ++i) {
    for (size_t j = i + 1; j < n; ++j) {
      search.test(ids[i], ids[j]);
      trace(PairOffered{ids[i], ids[j]});
    }
  }
  // end show
}

template <class Trace = NoTrace>
void testBetween(const BodyIds& above, const BodyIds& here, PairSearch& search, Trace&& trace = {}) {
  // show: testBetween
  for (BodyId a : above) {
    for (BodyId b : here) {
      search.test(a, b);
      trace(PairOffered{a, b});
    }
  }
  // end show
}

}  // namespace rebond
