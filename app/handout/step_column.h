#pragma once

#include "app/handout/strip.h"
#include "lessons/format/lesson_text.h"
#include "views/render/rich_text.h"

namespace rebond {

/// Sets the text of a lesson's step for paper or for a slide.
struct StepColumn {
  TextContext context;
  double width = 0;
  std::vector<NamedValue> values = {};
  bool showsAnswers = false;
  int linesToAnswer = 0;
  bool isSlide = false;  ///< It then has the words of the screen, and neither the reading nor the notes.

  Strip heading(const Passage& text, TextSize size) const;
  /// A long one is cut between lines, so that it can go over the page.
  Strips passage(const Passage& text, double indent = 0, Role role = Role::Ink) const;
  Strips body(const StepText& step, bool hasGoal) const;

 private:
  Strips question(const Question& asked) const;
  Strips aside(const Aside& aside, bool isChallenge) const;
  Strips card(const QString& label, Role role, Strips content, bool isToAnswer) const;
};

}  // namespace rebond
