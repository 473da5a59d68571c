#pragma once

#include <variant>
#include <vector>

#include <QString>

namespace rebond {

/// Markdown, and the line of its file where it starts.
struct Passage {
  QString markdown;
  int line = 0;
  bool operator==(const Passage&) const = default;
};

struct Question {
  struct Answer {
    Passage text;
    bool isRight = false;
    bool operator==(const Answer&) const = default;
  };
  Passage prompt;
  std::vector<Answer> answers;
  Passage explanation;
  bool operator==(const Question&) const = default;
};

/// A quotation under no question. In a step with a goal, it states the challenge.
struct Aside {
  Passage text;
  bool operator==(const Aside&) const = default;
};

using Block = std::variant<Passage, Question, Aside>;

struct StepText {
  QString title;
  int line = 0;
  QString sceneFile;  ///< Empty if the step keeps the scene before it.
  int sceneLine = 0;
  Passage body;  ///< Less the scene link, whose line is left blank.
  bool operator==(const StepText&) const = default;
};

/// One language's file.
struct LessonText {
  QString title;
  Passage introduction;
  std::vector<StepText> steps;
  bool operator==(const LessonText&) const = default;
};

LessonText parseLessonText(const QString& markdown);
QString toMarkdown(const LessonText& text);
std::vector<Block> blocksOf(const Passage& body);
std::vector<Question> questionsOf(const StepText& step);

/// What Rebond draws itself within a passage, since a Markdown reader would mangle it.
struct Inset {
  enum class Kind : std::uint8_t { Formula, DisplayedFormula, LiveValue, Picture };
  Kind kind = Kind::Formula;
  QString content;  ///< TeX, the name of a value, or the file of a picture.
  int line = 0;
  QString description = {};
};

struct MarkedPassage {
  QString markdown;  ///< With `insetMark` in the place of each inset.
  std::vector<Inset> insets;
};

constexpr QChar insetMark{0xe000};
MarkedPassage extractInsets(const Passage& passage);

}  // namespace rebond
