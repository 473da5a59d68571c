#pragma once

#include <variant>

#include "lessons/format/lesson_source.h"
#include "lessons/format/passage.h"
#include "lessons/text/input_error.h"

namespace rebond {

struct Question {
  struct Answer {
    Passage text;
    bool isRight = false;
    int line = 0;

    bool operator==(const Answer&) const = default;
  };

  Passage prompt;
  std::vector<Answer> answers;
  Passage explanation;

  bool operator==(const Question&) const = default;
};

/// A quotation under no question. In a step with a goal, the last one states the challenge.
struct Aside {
  Passage text;

  bool operator==(const Aside&) const = default;
};

using Block = std::variant<Passage, Question, Aside>;

struct StepText {
  QString title;  ///< The heading as plain text.
  Passage heading;
  int line = 0;
  QString sceneFile = {};  ///< Empty if the step keeps the scene before it.
  int sceneLine = 0;
  std::vector<Block> blocks = {};

  std::vector<Question> questions() const;
  const Aside* lastAside() const;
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
