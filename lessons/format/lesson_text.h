#pragma once

#include <optional>
#include <variant>

#include "lessons/format/lesson_source.h"
#include "lessons/format/passage.h"
#include "lessons/text/input_error.h"

namespace rebond {

/// What a numeric question expects, as its author wrote it.
struct NumericAnswer {
  /// The number that a wrong method gives.
  struct Mistake {
    QString formula;
    Passage feedback;
    int line = 0;

    bool operator==(const Mistake&) const = default;
  };

  QString source;  ///< Such as `depth = 2 * r - d ± 0.05 m`.
  std::vector<Mistake> mistakes = {};

  bool operator==(const NumericAnswer&) const = default;
};

/// One with no answers to choose from is numeric or open, and its explanation is its solution.
struct Question {
  struct Answer {
    Passage text;
    bool isRight = false;
    int line = 0;
    Passage feedback = {};  ///< For whoever chooses it.

    bool operator==(const Answer&) const = default;
  };

  Passage prompt;
  std::vector<Answer> answers;
  Passage explanation;
  int line = 0;  ///< Of its first answer, or of its solution.
  std::optional<NumericAnswer> numeric = {};

  bool operator==(const Question&) const = default;
};

/// A quotation that belongs to no question. In a step with a goal, the last plain one states the challenge.
struct Aside {
  enum class Kind : std::uint8_t { Plain, More, Teacher, Screen, Paper };

  Passage text;
  Kind kind = Kind::Plain;
  int line = 0;
  Passage onPaper = {};  ///< In the place of a plain one's text, if it is not empty.

  bool operator==(const Aside&) const = default;
};

using Block = std::variant<Passage, Question, Aside>;

struct SceneLink {
  QString file;
  int line = 0;

  bool operator==(const SceneLink&) const = default;
};

struct StepText {
  QString title;  ///< The heading as plain text.
  Passage heading;
  int line = 0;
  QString sceneFile = {};  ///< Empty if the step keeps the scene before it.
  int sceneLine = 0;
  std::vector<Block> blocks = {};
  std::vector<SceneLink> laterScenes = {};  ///< Those of its `[then]` lines.
  QStringList codeOffers = {};              ///< The tasks and the whole programs that it names.

  std::vector<Question> questions() const;
  const Aside* lastAside() const;
  /// All its asides of a kind, one after the other.
  Passage asides(Aside::Kind kind) const;
  /// Of its heading and its blocks.
  void forEachNode(const std::function<void(const Node&)>& visit) const;

  bool operator==(const StepText&) const = default;
};

/// Of a step's heading and blocks, to read them or to change them.
void forEachPassage(auto& step, const auto& visit) {
  visit(step.heading);
  for (auto& block : step.blocks) {
    if (auto* passage = std::get_if<Passage>(&block)) {
      visit(*passage);
    } else if (auto* aside = std::get_if<Aside>(&block)) {
      visit(aside->text);
      visit(aside->onPaper);
    } else {
      auto& question = std::get<Question>(block);
      visit(question.prompt);
      for (auto& answer : question.answers) {
        visit(answer.text);
        visit(answer.feedback);
      }
      for (std::size_t i = 0; question.numeric && i < question.numeric->mistakes.size(); ++i)
        visit(question.numeric->mistakes[i].feedback);
      visit(question.explanation);
    }
  }
}

/// One language's file.
struct LessonText {
  QString title;  ///< The heading as plain text.
  Passage heading;
  Passage introduction;
  std::vector<StepText> steps;
  LessonSource source;
  std::vector<InputError> slips;  ///< What would not come out as its author meant. They name no file.

  void forEachNode(const std::function<void(const Node&)>& visit) const;
  /// Its scenes and pictures.
  QStringList namedFiles() const;
};

LessonText parseLessonText(const QString& markdown);

}  // namespace rebond
