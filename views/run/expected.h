#pragma once

#include "lessons/format/lesson_text.h"
#include "views/figure/live_values.h"

namespace rebond {

/// The answer to a numeric question, in numbers.
struct Expected {
  struct Mistake {
    double value = 0;
    Passage feedback;
    int line = 0;
    bool operator==(const Mistake&) const = default;
  };

  QString id;
  double value = 0;
  double tolerance = 0;  ///< To either side, in the unit.
  QString unit = {};
  std::vector<Mistake> mistakes = {};
  bool operator==(const Expected&) const = default;

  /// The tolerance, and what rounding in a computer needs beyond it.
  double reach() const { return tolerance + 1e-9 * (std::abs(value) + tolerance); }
  bool accepts(double number) const { return std::abs(number - value) <= reach(); }
  /// The first whose own tolerance meets the right answer's, so that a wrong method could pass. May be null.
  const Mistake* forgivenMistake() const;
  /// Such as "16.54 m".
  QString text() const;
  /// Such as "16.54 m, to within 0.2 m".
  QString textWithTolerance() const;
  /// Where a wrong number may come from. Empty if nothing is known.
  Passage diagnosis(double number) const;
};

/// `place` counts the step's questions from 0. Throws InputError, with a line and no file.
Expected expectedOf(const Question& question, const NumericAnswer& answer, int place,
                    const NamedValues& values);

}  // namespace rebond
