#pragma once

#include <span>

#include "lessons/format/passage.h"
#include "views/render/formula_cache.h"

namespace rebond {

/// Writes a passage as LaTeX that a person can edit. Its words stay words, whatever signs they hold.
struct TexPassage {
  FormulaCache& formulas;
  /// Gives the command that shows a lesson's picture.
  std::function<QString(const QString& file)> includePicture;
  Progress progress = ignoreProgress;
  bool mayBreakTables = true;

  QString blocks(const Passage& passage, int depth = 0) const;
  QString words(std::span<const Node> nodes) const;

 private:
  QString formula(const Node& node) const;
  QString list(const Node& node, int depth) const;
  QString table(const Node& node, int depth) const;
};

/// For a document in T1 and UTF-8, which needs fewer escapes than a figure does.
QString texProse(const QString& text);

}  // namespace rebond
