#pragma once

#include "app/handout/booklet.h"
#include "views/run/expected.h"

namespace rebond {

/// Who a copy is for, and where it is read.
struct Edition {
  bool hasAnswers = false;
  bool isSlides = false;  ///< It then has the words of the screen, and neither the reading nor the notes.
};

/// `expected` is null unless the question is numeric.
Callout calloutOf(const Question& question, const Expected* expected, Edition edition);
/// Nothing for the reading, which comes last since it may tell an answer, and for what the edition leaves
/// out.
std::optional<Piece> pieceOf(const Aside& aside, bool isChallenge, Edition edition);

}  // namespace rebond
