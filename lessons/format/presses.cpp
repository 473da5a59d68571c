#include "lessons/format/presses.h"

#include <limits>

namespace rebond {

std::vector<Press> pressesOf(const StepText& step, bool hasGoal) {
  const std::vector<Question> questions = step.questions();
  const int challengeLine = step.lastAside() ? step.lastAside()->line : 0;
  std::vector<Press> presses;
  int asked = 0;
  const auto askUpTo = [&](int line) {
    for (; asked < std::ssize(questions) && questions[asked].line < line; ++asked)
      presses.push_back({asked, 0, false, true});
  };
  for (int then = 1; then <= std::ssize(step.laterScenes); ++then) {
    const int line = step.laterScenes[then - 1].line;
    askUpTo(line);
    const bool solves = hasGoal && line > challengeLine;
    const bool joinsAnswer = !presses.empty() && presses.back().then == 0 &&
                             (!solves || questions[asked - 1].line >= challengeLine);
    if (!joinsAnswer)
      presses.emplace_back();
    presses.back().then = then;
    presses.back().solvesChallenge = solves;
    presses.back().tellsAnswer = solves || asked > 0;
  }
  askUpTo(std::numeric_limits<int>::max());
  return presses;
}

}  // namespace rebond
