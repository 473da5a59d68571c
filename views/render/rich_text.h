#pragma once

#include <QTextDocument>

#include "views/figure/frame.h"
#include "views/render/text_writer.h"

namespace rebond {

/// A passage, laid out with its formulas, pictures and live values.
class RichText {
 public:
  RichText(const Passage& passage, const TextContext& context, const QFont& font, QColor colour);

  /// True if a heavy picture was not ready, and the passage should be set again.
  bool lacksPicture() const { return lacksPicture_; }
  /// True if any text changed.
  bool setValues(const std::vector<NamedValue>& values);
  double heightAt(double width);
  /// Of its longest line, at the width last given.
  double usedWidth() const { return document_.idealWidth(); }
  /// True if a table needs more than the width last given.
  bool isTooWide() const { return document_.size().width() > document_.textWidth() + 2; }
  /// `band` keeps the lines between two heights, if it is not empty.
  void paint(QPainter& painter, QPointF topLeft, Interval band = {}) const;
  /// The heights at which it may be cut, at the width last given. The last is its own.
  std::vector<double> lineBottoms() const;
  /// For screen readers, with formulas as their TeX.
  QString plainText() const;

 private:
  void fitCode(double width);

  Theme theme_;
  QColor colour_;
  bool hasValues_ = false;
  bool lacksPicture_ = false;
  InsetPainter insetPainter_;
  QTextDocument document_;
};

}  // namespace rebond
