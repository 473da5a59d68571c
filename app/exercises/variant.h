#pragma once

#include <set>

#include "lessons/format/lesson.h"
#include "model/core/random.h"
#include "views/run/expected.h"
#include "views/run/task.h"

namespace rebond {

/// A scene with the values that a step's text and its answers take from it.
struct Variant {
  SavedScene saved;
  std::vector<double> drawn = {};  ///< One for each of the draw's values.
  NamedValues values = {};  ///< Those that were drawn, then the lab's at the end of the clicker's walk.
  std::map<int, Expected> expected = {};  ///< By question.
};

/// The live value that stands for the lab's own account of its steps, and its tables.
inline constexpr QLatin1StringView workingName("working");

// These throw InputError.

/// For a step whose values are not drawn. Each question is answered from the scene on show when it is asked.
std::map<int, Expected> expectedIn(const Lesson& lesson, int step, const Progress& progress);
/// The step's text with the variant's numbers in it.
StepText filledIn(StepText step, const Variant& variant);
/// Another scene of the step, with the same values drawn.
SavedScene inVariant(SavedScene later, const Variant& variant);

/// The names of the values that are drawn at random, and that no live value above the solutions depends on.
QStringList unstatedValues(StepText step, const Variant& variant);

/// Gives the variants of an exercise, which all differ. Their order depends only on the exercise and the
/// seed.
class Dealer {
 public:
  Dealer(const Lesson& lesson, int step, std::uint64_t seed);
  /// For a scene that has no file yet.
  Dealer(SavedScene pattern, std::vector<Question> questions, std::uint64_t seed);

  Variant next(const Progress& progress = ignoreProgress);

 private:
  enum class Refusal : std::uint8_t { BadScene, Unmet, NoNumber, Mistake, Edge };

  std::optional<NamedValues> drawValues();
  double drawFrom(const Urn& urn, const NamedValues& earlier);
  bool failsBeforeRun(const NamedValues& drawn) const;
  Variant solved(const Scene& scene, const NamedValues& drawn, const Progress& progress) const;
  std::variant<Variant, Refusal> judged(const NamedValues& drawn, const Progress& progress);
  bool isOnAnEdge(const Variant& variant, const NamedValues& drawn, const Progress& progress) const;
  QString whyNone() const;

  SavedScene pattern_;
  std::vector<Question> questions_;
  Random random_;
  std::vector<Urn> urns_;
  QString sceneFile_;
  QString textFile_;
  std::set<std::vector<double>> tried_;
  std::map<Refusal, int> refusals_;
  QString sceneFault_;  ///< Of the last scene that the lab refused.
  int dealt_ = 0;
};

}  // namespace rebond
