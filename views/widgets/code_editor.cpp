#include "views/widgets/code_editor.h"

#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>

#include "views/render/code_colours.h"

namespace rebond {

namespace {

class CodeColouring : public QSyntaxHighlighter {
 public:
  CodeColouring(QTextDocument* text, const Appearance& appearance)
      : QSyntaxHighlighter(text), appearance_(appearance) {}

 protected:
  void highlightBlock(const QString& line) override {
    for (const auto& range : codeColours(line, appearance_.theme()))
      setFormat(range.start, range.length, range.format);
  }

 private:
  const Appearance& appearance_;
};

int leadingSpaces(const QString& line) {
  return static_cast<int>(std::ranges::find_if(line, [](QChar sign) { return sign != ' '; }) - line.begin());
}

}  // namespace

CodeEditor::CodeEditor(const Appearance& appearance) : appearance_(appearance) {
  setLineWrapMode(NoWrap);
  numbers_->installEventFilter(this);
  connect(this, &QPlainTextEdit::updateRequest, numbers_, qOverload<>(&QWidget::update));
  connect(this, &QPlainTextEdit::textChanged, this, [this] { markLine(0); });
  appearance.follow(this, [this, colouring = new CodeColouring(document(), appearance)] {
    const Theme& theme = appearance_.panelTheme();
    setAccessibleName(tr("Your code"));
    setAccessibleDescription(tr("Tab indents. Escape leaves the editor."));
    setStyleSheet(QString("font-size: %1px").arg(theme.em(0.95)));
    setFont(theme.codeFont(theme.em(0.95)));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setViewportMargins(theme.em(2.3), 0, 0, 0);
    const QSignalBlocker isNoEdit(this);
    colouring->rehighlight();
  });
}

QString CodeEditor::source() const {
  return toPlainText();  // with plain spaces for the no-break ones that AltGr slips in
}

void CodeEditor::replaceSource(const QString& text) {
  const int place = textCursor().position();
  QTextCursor cursor(document());
  cursor.select(QTextCursor::Document);
  cursor.insertText(text);
  cursor.setPosition(std::min(place, cursor.position()));
  setTextCursor(cursor);
}

void CodeEditor::markLine(int line) {
  QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line - 1)), {}};
  mark.format.setBackground(appearance_.theme().wash(appearance_.theme().colour(Role::Overlap), 0.2));
  mark.format.setProperty(QTextFormat::FullWidthSelection, true);
  setExtraSelections(line > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
  if (line > 0 && !mark.cursor.isNull() && textCursor().blockNumber() != line - 1)
    setTextCursor(mark.cursor);
}

bool CodeEditor::event(QEvent* event) {
  // Keys that mean something else in the rest of the window.
  if (event->type() == QEvent::ShortcutOverride &&
      (static_cast<QKeyEvent*>(event)->key() == Qt::Key_PageUp ||
       static_cast<QKeyEvent*>(event)->key() == Qt::Key_PageDown)) {
    event->accept();
    return true;
  }
  return QPlainTextEdit::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
  const QString before = textCursor().block().text().left(textCursor().positionInBlock());
  const int spaces = leadingSpaces(before);
  const bool isInMargin = spaces > 0 && spaces == before.size() && !textCursor().hasSelection();
  const int key = event->key();
  if (key == Qt::Key_Escape) {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): the editor's own keeps the focus
    QWidget::focusNextPrevChild(true);
  } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab || (key == Qt::Key_Backspace && isInMargin)) {
    shiftLines(key != Qt::Key_Tab);
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    const bool opens = before.trimmed().endsWith(':') || before.trimmed().endsWith('{');
    insertPlainText('\n' + QString(spaces + (opens ? indent_ : 0), ' '));
    ensureCursorVisible();
  } else {
    if (event->text() == "}" && isInMargin)
      shiftLines(true);
    QPlainTextEdit::keyPressEvent(event);
  }
}

void CodeEditor::shiftLines(bool isOutwards) {
  QTextCursor cursor = textCursor();
  const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
  cursor.beginEditBlock();
  for (QTextBlock line = document()->findBlock(cursor.selectionStart()); line != last.next();
       line = line.next()) {
    QTextCursor start(line);
    start.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                       isOutwards ? std::min(indent_, leadingSpaces(line.text())) : 0);
    start.insertText(QString(isOutwards ? 0 : indent_, ' '));
  }
  cursor.endEditBlock();
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  numbers_->setGeometry(contentsRect().x(), viewport()->y(), viewportMargins().left(), viewport()->height());
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched == numbers_ && event->type() == QEvent::Paint)
    paintNumbers();
  return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintNumbers() {
  QPainter painter(numbers_);
  painter.setFont(font());
  painter.setPen(appearance_.theme().textColour(Role::Muted));
  for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
    const double top = blockBoundingGeometry(line).translated(contentOffset()).top();
    if (top > numbers_->height())
      break;
    painter.drawText(QRectF(0, top, numbers_->width() - 4, fontMetrics().height()), Qt::AlignRight,
                     QString::number(line.blockNumber() + 1));
  }
}

}  // namespace rebond
