#pragma once

#include <QTextDocument>

#include "lessons/format/lesson_text.h"
#include "views/figure/frame.h"
#include "views/render/formula_cache.h"
#include "views/render/inset_painter.h"
#include "views/render/theme.h"

namespace rebond {

/// What every passage of a step is set with.
struct TextContext {
  Theme theme;
  QString folder;
  FormulaCache* formulas = nullptr;
};

/// A passage of Markdown, laid out with its formulas, pictures and live values. A faulty one shows its error
/// in place.
class RichText {
 public:
  RichText(const Passage& passage, const TextContext& context, const QFont& font, Role role = Role::Ink);

  /// True if any text changed.
  bool setValues(const std::vector<NamedValue>& values);
  double heightAt(double width);
  /// True if a table needs more than the width last given.
  bool isTooWide() const { return document_.size().width() > document_.textWidth() + 2; }
  /// `band` keeps the lines between two heights, if it is not empty.
  void paint(QPainter& painter, QPointF topLeft, Interval band = {}) const;
  /// The heights at which it may be cut, at the width last given. The last is its own.
  std::vector<double> lineBottoms() const;
  /// For screen readers, with formulas as their TeX.
  QString plainText() const;

 private:
  void styleCharacters();
  void styleBlocks();
  void fitCode(double width);
  void placeInset(QTextCursor cursor, const Inset& inset, const TextContext& context);
  void placeFormula(QTextCursor& cursor, const Inset& inset, FormulaCache& formulas);
  void placeError(QTextCursor& cursor, const QString& message) const;

  Theme theme_;
  QColor colour_;
  std::vector<Inset> insets_;
  InsetPainter insetPainter_;
  QTextDocument document_;
};

/// A formula as MathJax should read it: in French, a comma between digits is a decimal mark.
QString texOf(const Inset& inset);

void styleTables(QTextDocument& document, const QColor& border);

}  // namespace rebond
