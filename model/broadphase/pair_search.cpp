#include "model/broadphase/pair_search.h"

namespace rebond {

void PairSearch::checkAndMakeRoom() {
  if (offered > budget || stop.stop_requested())
    throw SearchAbandoned();
  found.resize(std::min<std::uint64_t>(pairCount + testsBetweenChecks, mostKept + 1));
}

}  // namespace rebond
