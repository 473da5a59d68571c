#include "model/broadphase/pair_search.h"

#include "model/core/pulse.h"

namespace rebond {

void PairSearch::settle(std::size_t count) {
  // Neither loop branches on a result, which the processor would often guess wrong.
  std::array<std::uint8_t, batchSize> meets{};
  std::size_t allowed = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const auto [a, b] = waiting[i];
    if (!filter.allows(a, b))
      continue;
    ++allowed;
    meets[i] = static_cast<std::uint8_t>(meet(boxes[a], boxes[b]));
  }
  std::size_t found = 0;
  for (std::size_t i = 0; i < count; ++i) {
    waiting[found] = waiting[i];
    found += meets[i];
  }
  tests += allowed;
  pairCount += found;
  pairs.insert(pairs.end(), waiting.begin(), waiting.begin() + std::min(found, mostKept - pairs.size()));
  if (count == batchSize && offered > budget)
    throw SearchAbandoned();
  pulse();
}

}  // namespace rebond
