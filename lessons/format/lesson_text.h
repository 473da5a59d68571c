#pragma once

#include <variant>

#include "lessons/format/lesson_source.h"
#include "lessons/format/passage.h"
#include "lessons/text/input_error.h"

namespace rebond {

/// One with no answers to choose from is open, and its explanation is its solution.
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

  bool operator==(const Question&) const = default;
};

/// A quotation that belongs to no question. In a step with a goal, the last plain one states the challenge.
struct Aside {
  enum class Kind : std::uint8_t { Plain, More, Teacher, Screen, Paper };

  Passage text;
  Kind kind = Kind::Plain;
  int line = 0;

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

  std::vector<Question> questions() const;
  const Aside* lastAside() const;
  /// All its asides of a kind, one after the other.
  Passage asides(Aside::Kind kind) const;
  /// Of its heading and its blocks.
  void forEachNode(const std::function<void(const Node&)>& visit) const;

  bool operator==(const StepText&) const = default;
};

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
