#include "views/render/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

#include "views/figure/live_values.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

/// Calls `edit(cursor, format)` with each run of one format selected. It goes from the last to the first, so
/// that an edit moves none of those to come.
template <class Edit>
void editStretches(QTextDocument& document, const Edit& edit) {
  std::vector<QTextLayout::FormatRange> stretches;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    for (auto part = block.begin(); !part.atEnd(); ++part)
      stretches.push_back(
          {part.fragment().position(), part.fragment().length(), part.fragment().charFormat()});
  }
  QTextCursor whole(&document);
  whole.beginEditBlock();  // so that it is laid out once
  for (; !stretches.empty(); stretches.pop_back()) {
    QTextCursor cursor(&document);
    cursor.setPosition(stretches.back().start);
    cursor.setPosition(stretches.back().start + stretches.back().length, QTextCursor::KeepAnchor);
    edit(cursor, stretches.back().format);
  }
  whole.endEditBlock();
}

/// Keeps m/s on one line.
QString wordJoiner() {
  return QChar(0x2060);
}

bool isCode(const QTextBlock& block) {
  return block.blockFormat().hasProperty(TextWriter::codeProperty);
}

}  // namespace

RichText::RichText(const Passage& passage, const TextContext& context, const QFont& font, QColor colour)
    : theme_(context.theme), colour_(colour) {
  document_.setUndoRedoEnabled(false);
  document_.setDocumentMargin(0);
  document_.setDefaultFont(font);
  document_.documentLayout()->registerHandler(InsetPainter::objectType, &insetPainter_);
  document_.setLayoutEnabled(false);
  TextWriter writer(document_, insetPainter_, context, colour_);
  writer.write(passage);
  lacksPicture_ = writer.lacksPicture();
  forEachNode(passage,
              [this](const Node& node) { hasValues_ = hasValues_ || node.kind == Node::Kind::LiveValue; });
  document_.setLayoutEnabled(true);
}

bool RichText::setValues(const std::vector<NamedValue>& values) {
  if (values.empty() || !hasValues_)
    return false;
  bool changed = false;
  editStretches(document_, [&](QTextCursor& cursor, QTextCharFormat& format) {
    if (!format.hasProperty(TextWriter::liveValueProperty))
      return;
    const QString id = format.stringProperty(TextWriter::liveValueProperty);
    const Node shown = withLiveValues({{Node::Kind::LiveValue, 0, id}}, values).front();
    const bool isKnown = shown.kind == Node::Kind::Text;
    const QString text = isKnown ? QString(shown.text).replace('/', '/' + wordJoiner()) : "{{" + id + "}}";
    if (text == cursor.selectedText())
      return;
    format.setForeground(isKnown ? colour_ : theme_.textColour(Role::Overlap));
    cursor.insertText(text, format);
    changed = true;
  });
  return changed;
}

// Smaller type reads better than broken lines, down to a point.
void RichText::fitCode(double width) {
  int columns = 0;
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next())
    columns = std::max(columns, isCode(block) ? block.length() - 1 : 0);
  if (columns == 0)
    return;
  const int size = document_.defaultFont().pixelSize();
  int pixels = qRound(TextWriter::codeShare * size);
  while (pixels > 0.7 * size && textSize(QString(columns, 'm'), theme_.codeFont(pixels)).width() > width)
    --pixels;
  QTextCharFormat format;
  format.setProperty(QTextFormat::FontPixelSize, pixels);
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    if (isCode(block))
      cursor.mergeCharFormat(format);
  }
}

double RichText::heightAt(double width) {
  if (document_.textWidth() != width) {
    fitCode(width);
    document_.setTextWidth(width);
  }
  // A formula may hang below the last line.
  return document_.size().height() +
         std::max(0.0, document_.lastBlock().blockFormat().lineHeight() -
                           TextWriter::lineSpace * document_.defaultFont().pixelSize());
}

std::vector<double> RichText::lineBottoms() const {
  std::vector<double> bottoms;
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    const QTextTable* table = QTextCursor(block).currentTable();
    const double top = document_.documentLayout()->blockBoundingRect(block).top();
    if (table && table->cellAt(block.position()).column() == 0 &&
        table->cellAt(block.position()).firstPosition() == block.position())
      bottoms.push_back(top - table->format().cellPadding());
    for (int i = 0; !table && i < block.layout()->lineCount(); ++i)
      bottoms.push_back(top + block.layout()->lineAt(i).y());  // the top of a line ends the one before
  }
  bottoms.push_back(document_.size().height());
  return bottoms;
}

void RichText::paint(QPainter& painter, QPointF topLeft, Interval band) const {
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, colour_);
  painter.save();
  painter.translate(topLeft);
  if (!band.isEmpty()) {
    context.clip = {-100, band.min + 0.5, document_.size().width() + 200, band.size() - 1};
    painter.setClipRect(context.clip.adjusted(0, -0.5, 0, 0.5));
  }
  document_.documentLayout()->draw(&painter, context);
  painter.restore();
}

QString RichText::plainText() const {
  QString text;
  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    for (auto part = block.begin(); !part.atEnd(); ++part) {
      const QTextCharFormat format = part.fragment().charFormat();
      text += format.objectType() == InsetPainter::objectType
                  ? format.stringProperty(TextWriter::spokenProperty)
                  : part.fragment().text();
    }
    text += '\n';
  }
  return text.remove(wordJoiner()).trimmed();
}

}  // namespace rebond
