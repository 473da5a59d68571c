#pragma once

#include "lessons/format/passage.h"
#include "lessons/text/language.h"

namespace rebond {

/// A formula as MathJax should read it.
struct TexFormula {
  QString tex;
  bool isDisplayed = false;

  /// What its picture is kept under.
  QString identity() const { return (isDisplayed ? "$$" : "$ ") + tex; }
};

/// From how people type: x² is raised, 50% hides nothing after it, and in French 0,5 is a decimal.
TexFormula formulaOf(const Node& node, Language language = currentLanguage());

QString plainTextOfTex(QString tex);

}  // namespace rebond
