#pragma once

#include <QPlainTextEdit>

#include "views/widgets/appearance.h"

namespace rebond {

/// A small editor for a program: colours, line numbers, indentation, and a mark on the line of an error.
class CodeEditor : public QPlainTextEdit {
  Q_OBJECT

 public:
  explicit CodeEditor(const Appearance& appearance);

  QString source() const;
  /// As one step to undo.
  void replaceSource(const QString& text);
  void setIndent(int spaces) { indent_ = spaces; }
  /// From 1, or 0 for none. The mark goes at the next edit.
  void markLine(int line);

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void shiftLines(bool isOutwards);
  void paintNumbers();

  const Appearance& appearance_;
  QWidget* numbers_ = new QWidget(this);
  int indent_ = 4;
};

}  // namespace rebond
