#include "app/exercises/practice.h"

#include "model/core/pulse.h"

namespace rebond {

void Practice::reset(std::uint64_t seed) {
  *this = {};
  firstSeed_ = seed;
}

void Practice::takeUp(const Lesson& lesson, int step, const SavedScene& opening) {
  const Progress stoppable = [](double /*fraction*/) { pulse(); };
  variant_.reset();
  expected_.clear();
  problem_.clear();
  try {
    if (opening.draw.isEmpty()) {
      expected_ = expectedIn(lesson, step, stoppable);
      return;
    }
    Variant dealt = Dealer(lesson, step, seeds_.try_emplace(step, firstSeed_).first->second).next(stoppable);
    filled_ = filledIn(lesson.text().steps[step], dealt);
    expected_ = dealt.expected;
    variant_ = std::move(dealt);
  } catch (const InputError& error) {
    problem_ = InputError(error.cause(), error.file().section('/', -1), error.line()).message();
  }
}

void Practice::drawAnother(const Lesson& lesson, int step, const SavedScene& opening) {
  constexpr int mostTries = 20;
  const std::vector<double> before = variant_ ? variant_->drawn : std::vector<double>();
  for (int tries = 0; tries < mostTries && variant_ && variant_->drawn == before; ++tries) {
    ++seeds_[step];
    takeUp(lesson, step, opening);
  }
}

}  // namespace rebond
