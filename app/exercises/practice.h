#pragma once

#include "app/exercises/variant.h"

namespace rebond {

/// The numbers of the step on show: its variant, if it is an exercise, and what its numeric questions expect.
class Practice {
 public:
  /// Forgets every step's variant. The next ones come from this seed.
  void reset(std::uint64_t seed);
  /// For a step whose opening scene this is. A fault leaves no numbers, and is told by `problem`.
  void takeUp(const Lesson& lesson, int step, const SavedScene& opening);
  /// Other values for the same step, if there are any.
  void drawAnother(const Lesson& lesson, int step, const SavedScene& opening);

  const std::optional<Variant>& variant() const { return variant_; }
  const std::map<int, Expected>& expected() const { return expected_; }
  const QString& problem() const { return problem_; }
  /// With the variant's numbers in it.
  const StepText& textOf(const StepText& written) const { return variant_ ? filled_ : written; }

 private:
  std::uint64_t firstSeed_ = 1;
  std::map<int, std::uint64_t> seeds_;  ///< By step.
  std::optional<Variant> variant_;
  StepText filled_;
  std::map<int, Expected> expected_;
  QString problem_;
};

}  // namespace rebond
