#pragma once

#include <span>

#include <QTextCursor>
#include <QTextTable>

#include "lessons/format/lesson_folder.h"
#include "lessons/format/passage.h"
#include "views/render/formula_cache.h"
#include "views/render/inset_painter.h"
#include "views/render/theme.h"

namespace rebond {

/// What every passage of a step is set with.
struct TextContext {
  Theme theme;
  LessonFolder folder;
  FormulaCache* formulas = nullptr;
  double tallestPicture = 600;  ///< In pixels.
  bool mayWait = true;          ///< For a heavy picture.
};

/// Writes a passage into an empty document. A faulty formula or picture shows its error in place.
class TextWriter {
 public:
  // Properties of what it writes.
  static constexpr int liveValueProperty = QTextFormat::UserProperty + 10;  ///< The value's name.
  static constexpr int spokenProperty = QTextFormat::UserProperty + 11;     ///< What stands for an object.
  static constexpr int codeProperty = QTextFormat::UserProperty + 12;       ///< Of a line of code.
  static constexpr double codeShare = 0.86;                                 ///< Of the text's size.
  static constexpr double lineSpace = 0.18;                                 ///< Likewise.

  TextWriter(QTextDocument& document, InsetPainter& insets, const TextContext& context, QColor colour);

  void write(const Passage& passage);
  bool lacksPicture() const { return lacksPicture_; }

 private:
  struct Place {
    double indent = 0;
    double spaceAbove = 0;
  };

  void writeBlocks(const Passage& nodes, Place place);
  void writeParagraph(std::span<const Node> words, Place place, const QTextCharFormat& format);
  void writeList(const Node& list, Place place);
  void writeCode(const Node& code, Place place);
  void writeTable(const Node& table, Place place);
  void writeWords(std::span<const Node> words, const QTextCharFormat& format);
  void writeWord(const Node& word, QTextCharFormat format);
  /// True if it is drawn, and so is the punctuation.
  bool writeFormula(const Node& formula, const QString& punctuation, const QTextCharFormat& format);
  void writePicture(const Node& picture, const QTextCharFormat& format);
  void writeError(const QString& message, QTextCharFormat format);
  void writeObject(QTextCharFormat format, const QString& spoken);
  void startBlock(Place place, QTextBlockFormat format = {});
  void resumeParagraph();

  QTextCursor cursor_;
  InsetPainter& insets_;
  const TextContext& context_;
  QTextCharFormat plain_;
  double em_;
  bool isBlockUnused_ = true;  ///< A document starts with one.
  bool isInTable_ = false;
  std::vector<QTextCharFormat> markers_;  ///< For the next block, which opens these items.
  std::vector<double> markerWidths_;
  std::optional<Place> brokenParagraph_;  ///< Its next words need a block.
  Place paragraph_;
  bool lacksPicture_ = false;
};

void styleTable(QTextTable& table, const QColor& border);

}  // namespace rebond
