#pragma once

#include <map>

#include <QStringList>

#include "lessons/format/passage.h"

namespace rebond {

struct CodeBlock {
  qsizetype column = 0;  ///< Of its opening fence.
  int lastLine = 0;
  QString code;
};

/// A lesson's text with a mark in the place of each inset: what Rebond adds to Markdown, and a Markdown
/// reader would mangle. Those are formulas, live values, answer boxes, and the names of files as people type
/// them.
class MarkedText {
 public:
  /// Fenced code is given by its first line, from 1. Each block becomes a heading that holds only its mark:
  /// no fence is left, which the marks around it could move out of its list and so make it swallow the rest.
  MarkedText(const QStringList& lines, const std::map<int, CodeBlock>& fenced);

  const QString& markdown() const { return markdown_; }
  /// A formula on several lines has become one mark.
  int sourceLine(int markedLine) const;

  /// Text and insets, from words that start on this line of the source.
  Passage expanded(const QString& marked, int line) const;
  /// As it was typed, for a mark that turns out to lie in code.
  QString restored(const QString& marked) const;

 private:
  struct Inset {
    Node node;
    QString source;
    qsizetype lead = 0;  ///< Characters that were put before the mark.
  };

  void markProse(const QString& prose, int firstLine);
  void add(Inset inset);

  QString markdown_;
  std::vector<Inset> insets_;
  std::vector<int> sourceLines_{1};
};

/// The file that a link names, without its title, its angle brackets or its percent signs.
QString linkTarget(QString target);

}  // namespace rebond
