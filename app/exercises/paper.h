#pragma once

#include "app/exercises/variant.h"
#include "app/handout/booklet.h"

namespace rebond {

/// One statement with its figure and its questions: a variant of an exercise, or questions of a lesson's
/// step.
struct Problem {
  QString id;
  QString category;  ///< The title of its lesson or, if it has variants, its own.
  LessonFolder folder;
  Passage heading;
  Passage statement;  ///< All that stands above its first question.
  /// Each with any words between the question before and it.
  struct Part {
    Passage lead;
    Question question;
    std::optional<Expected> expected;
  };
  std::vector<Part> parts;
  Variant variant;
  SavedScene outcome;  ///< The scene whose end illustrates the solution.

  bool isDrawn() const { return !variant.drawn.empty(); }
  Illustration figure(QSizeF room) const;
  Illustration solutionFigure(QSizeF room) const;
};

/// The same problems for each student, with other values.
struct Paper {
  QString title;
  std::uint64_t seed = 1;
  std::vector<std::vector<Problem>> variants;

  /// Problem by problem, with the number of its variant from 1. One with no drawn value comes once.
  void forEachProblem(const std::function<void(const Problem&, int variant)>& visit) const;
};

constexpr int mostVariants = 1'000;
constexpr double largestSeed = 2'147'483'647;

/// From the lessons' questions and exercises, a built-in lesson's too. Throws InputError.
Paper dealPaper(const std::vector<Lesson>& lessons, int variants, std::uint64_t seed,
                const Progress& progress);
/// A booklet for each variant. A key starts with a table of all the answers.
std::vector<Booklet> bookletsOf(const Paper& paper, bool isKey, const Progress& progress);
QByteArray paperToJson(const Paper& paper);

}  // namespace rebond
