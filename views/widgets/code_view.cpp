#include "views/widgets/code_view.h"

#include <QScrollBar>
#include <QTextBlock>

#include "views/render/code_colours.h"

namespace rebond {

CodeView::CodeView(const Appearance& appearance) : appearance_(appearance) {
  setReadOnly(true);
  setTabChangesFocus(true);
  setFocusPolicy(Qt::TabFocus);
  document()->setDocumentMargin(7);
  appearance.follow(this, [this] {
    setAccessibleName(tr("Source code"));
    setCode();
  });
}

void CodeView::showListing(const Listing& listing) {
  if (listing == listing_)
    return;
  const bool sameCode = listing.lines == listing_.lines;
  listing_ = listing;
  if (sameCode)
    markRunningLine();
  else
    setCode();
}

void CodeView::fitInto(int width) {
  room_ = width;
  fitType();
}

void CodeView::limitHeight(int pixels) {
  mostHeight_ = pixels;
  setMaximumHeight(std::clamp(mostHeight_, minimumHeight(), std::max(minimumHeight(), wholeHeight_)));
}

void CodeView::setCode() {
  setCurrentCharFormat({});  // or the new text would take the look of the word under the cursor
  setPlainText(listing_.lines.join('\n'));
  QTextCursor cursor(document());
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    for (const auto& range : codeColours(block.text(), appearance_.theme())) {
      cursor.setPosition(block.position() + range.start);
      cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
      cursor.mergeCharFormat(range.format);
    }
  }
  fitType();
  markRunningLine();
}

/// The largest type in which no line wraps.
void CodeView::fitType() {
  const Theme& theme = appearance_.theme();
  qsizetype longest = 1;
  for (const QString& line : listing_.lines)
    longest = std::max(longest, line.size());
  constexpr double advance = 0.6;  // of JetBrains Mono, in ems
  const int least = isLarge_ ? std::max(10, theme.em(0.85)) : 10;
  const int pixels = std::clamp(static_cast<int>((room_ - 30) / (advance * static_cast<double>(longest))),
                                least, std::max(least, theme.em(0.95)));
  const QFont code = theme.codeFont(pixels);
  if (std::exchange(pixels_, pixels) != pixels) {
    setStyleSheet(QString("font-size: %1px").arg(pixels));
    setFont(code);
  }
  const int lineHeight = qCeil(QFontMetricsF(code).height());
  const int whole = static_cast<int>(listing_.lines.size()) * lineHeight + 22;
  setMinimumHeight(std::min(whole, 7 * lineHeight + 22));
  wholeHeight_ = isLarge_ ? whole + lineHeight : whole;  // one line may wrap
  limitHeight(mostHeight_);
}

void CodeView::markRunningLine() {
  QTextEdit::ExtraSelection running{QTextCursor(document()->findBlockByNumber(std::max(listing_.running, 0))),
                                    {}};
  running.format.setBackground(appearance_.theme().runningLine);
  running.format.setProperty(QTextFormat::FullWidthSelection, true);
  setExtraSelections({running});
  setTextCursor(running.cursor);
  setAccessibleDescription(runningLine().trimmed());
}

void CodeView::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  verticalScrollBar()->setValue(0);  // it may have scrolled while it was smaller
  ensureCursorVisible();
}

}  // namespace rebond
