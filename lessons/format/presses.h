#pragma once

#include <optional>

#include "lessons/format/lesson_text.h"

namespace rebond {

/// What one press of a clicker does in a step, once the scene on show has been walked to its end.
struct Press {
  std::optional<int> question;  ///< The one whose answer it reveals.
  int then = 0;                 ///< The later scene that it opens, from 1. With 0 the scene stays.
  bool solvesChallenge = false;
  bool tellsAnswer = false;  ///< It comes after a question or a challenge, so is not for a student's paper.
};

/// In the order of the text.
std::vector<Press> pressesOf(const StepText& step, bool hasGoal);

}  // namespace rebond
