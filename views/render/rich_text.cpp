#include "views/render/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include "lessons/text/input_error.h"
#include "lessons/text/language.h"
#include "views/render/code_colours.h"
#include "views/render/lesson_picture.h"
#include "views/render/plain_text.h"
#include "views/render/stroking.h"

namespace rebond {
namespace {

constexpr int insetProperty = QTextFormat::UserProperty + 1;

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

/// Removes the unit and the punctuation that follows a selection, and gives it.
QString takePunctuationAfter(const QTextCursor& selection) {
  static const QRegularExpression punctuation(R"(^(\x{a0}\p{L}{1,3}(/s²?)?\b|[\x{a0}.,:;?!)»…=])+)");
  QTextCursor cursor(selection.document());
  cursor.setPosition(selection.selectionEnd());
  QString found = punctuation.match(cursor.block().text().mid(cursor.positionInBlock(), 8)).captured();
  cursor.setPosition(cursor.position() + static_cast<int>(found.size()), QTextCursor::KeepAnchor);
  cursor.removeSelectedText();
  return found;
}

/// Keeps m/s on one line.
constexpr double codeShare = 0.86;  // of the text's size

QString wordJoiner() {
  return QChar(0x2060);
}

bool isCode(const QTextBlock& block) {
  return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

}  // namespace

QString texOf(const Inset& inset) {
  static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
  return currentLanguage() == Language::French ? QString(inset.content).replace(decimalComma, "{,}")
                                               : inset.content;
}

void styleTables(QTextDocument& document, const QColor& border) {
  const int size = document.defaultFont().pixelSize();
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (!table)
      continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(border);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(0.3 * size);
    format.setTopMargin(0.5 * size);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table->setFormat(format);
    QTextOption option = document.defaultTextOption();
    option.setWrapMode(QTextOption::WordWrap);  // a narrow cell must not cut a number in two
    document.setDefaultTextOption(option);
  }
}

RichText::RichText(const Passage& passage, const TextContext& context, const QFont& font, Role role)
    : theme_(context.theme), colour_(theme_.textColour(role)) {
  MarkedPassage marked = extractInsets(passage);
  insets_ = std::move(marked.insets);
  document_.setUndoRedoEnabled(false);
  document_.setDocumentMargin(0);
  document_.setDefaultFont(font);
  document_.setIndentWidth(1.4 * font.pixelSize());
  document_.documentLayout()->registerHandler(InsetPainter::objectType, &insetPainter_);
  document_.setLayoutEnabled(false);
  document_.setMarkdown(
      marked.markdown,
      QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) | QTextDocument::MarkdownNoHTML);
  styleCharacters();
  styleBlocks();
  styleTables(document_, theme_.border);
  QTextCursor cursor(&document_);
  for (std::size_t i = 0; i < insets_.size() && !(cursor = document_.find(insetMark, cursor)).isNull(); ++i)
    placeInset(cursor, insets_[i], context);
  document_.setLayoutEnabled(true);
}

void RichText::styleCharacters() {
  static const QRegularExpression beforePunctuation(" (?=[:;?!»])|(?<=«) ");
  const QFont font = document_.defaultFont();
  const int size = font.pixelSize();
  editStretches(document_, [&](QTextCursor& cursor, const QTextCharFormat& read) {
    const bool monospaced =
        read.fontFixedPitch() || read.hasProperty(QTextFormat::FontFamilies) || isCode(cursor.block());
    QFont used = monospaced ? theme_.codeFont(qRound(codeShare * size)) : font;
    used.setItalic(read.fontItalic());
    used.setStrikeOut(read.fontStrikeOut());
    if (read.fontWeight() > QFont::Medium)
      used.setWeight(std::max(QFont::DemiBold, font.weight()));
    QTextCharFormat format;
    format.setFont(used);
    // Pictures are insets by now. Qt would fetch any other from wherever it points.
    QString text = read.isImageFormat() ? QString("[…]") : cursor.selectedText();
    cursor.insertText(monospaced ? text : text.replace(beforePunctuation, QChar(0x00a0)), format);
  });
}

void RichText::styleBlocks() {
  const int size = document_.defaultFont().pixelSize();

  for (QTextBlock block = document_.begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isTight = (isCode(block) && isCode(block.previous())) || cursor.currentTable();
    const bool isListed = block.textList() && block.previous().textList();
    format.setTopMargin(isTight ? 0 : (isListed ? 0.25 : 0.65) * size);
    format.setBottomMargin(0);
    format.setLineHeight(isCode(block) || isTight ? 0 : 0.18 * size, QTextBlockFormat::LineDistanceHeight);
    format.setNonBreakableLines(cursor.currentTable() && block.length() <= 12);
    if (isCode(block)) {
      format.setBackground(theme_.panel);
      cursor.insertText(" ");  // a margin would move the background too
      format.setBottomMargin(isCode(block.next()) ? 0 : 0.85 * size);
    }
    if (block.text().isEmpty() && !isCode(block) && !isTight) {  // Markdown leaves one beside each table
      format.setTopMargin(0);
      format.setLineHeight(0, QTextBlockFormat::FixedHeight);
    }
    cursor.setBlockFormat(format);
    for (const auto& range :
         isCode(block) ? codeColours(block.text(), theme_) : QList<QTextLayout::FormatRange>()) {
      cursor.setPosition(block.position() + range.start);
      cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
      cursor.mergeCharFormat(range.format);
    }
  }
}

void RichText::placeError(QTextCursor& cursor, const QString& message) const {
  QTextCharFormat format = cursor.charFormat();
  format.setForeground(theme_.textColour(Role::Overlap));
  cursor.insertText('[' + message + ']', format);
}

void RichText::placeFormula(QTextCursor& cursor, const Inset& inset, FormulaCache& formulas) {
  const bool displayed = inset.kind == Inset::Kind::DisplayedFormula;
  const std::optional<Typeset> typeset = formulas.find(texOf(inset), displayed);
  QTextBlockFormat block = cursor.blockFormat();
  if (displayed)
    block.setAlignment(Qt::AlignHCenter);
  if (!typeset) {
    cursor.insertText("…");
  } else if (!typeset->error.isEmpty()) {
    placeError(cursor, inset.content.left(80) + " — " + typeset->error);
  } else {
    const QString punctuation = displayed ? QString() : takePunctuationAfter(cursor);
    const QTextCharFormat formula =
        insetPainter_.addFormula(typeset->svg, colour_, displayed, punctuation, cursor.charFormat());
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), formula);
    const double overhang = InsetPainter::depthOf(formula) -
                            (cursor.currentTable() ? 0 : 0.25 * document_.defaultFont().pixelSize());
    block.setLineHeight(std::max(block.lineHeight(), overhang), QTextBlockFormat::LineDistanceHeight);
  }
  cursor.setBlockFormat(block);
}

void RichText::placeInset(QTextCursor cursor, const Inset& inset, const TextContext& context) {
  QTextCharFormat format = cursor.charFormat();
  format.setProperty(insetProperty, static_cast<int>(&inset - insets_.data()));
  cursor.setCharFormat(format);
  if (inset.kind == Inset::Kind::LiveValue) {
    format.setFontWeight(QFont::DemiBold);
    cursor.insertText("—", format);
  } else if (inset.kind == Inset::Kind::Picture) {
    try {
      cursor.insertText(QString(QChar::ObjectReplacementCharacter),
                        insetPainter_.addPicture(readLessonPicture(context.folder, inset.content), format));
    } catch (const InputError& error) {
      placeError(cursor, error.cause());
    }
  } else {
    placeFormula(cursor, inset, *context.formulas);
  }
}

bool RichText::setValues(const std::vector<NamedValue>& values) {
  if (values.empty() || std::ranges::count(insets_, Inset::Kind::LiveValue, &Inset::kind) == 0)
    return false;
  bool changed = false;
  editStretches(document_, [&](QTextCursor& cursor, QTextCharFormat& format) {
    if (!format.hasProperty(insetProperty) ||
        insets_.at(format.intProperty(insetProperty)).kind != Inset::Kind::LiveValue)
      return;
    const QString& id = insets_.at(format.intProperty(insetProperty)).content;
    const auto value = std::ranges::find(values, id, &NamedValue::id);
    const QString text =
        value == values.end() ? "{{" + id + "}}" : QString(value->text).replace('/', '/' + wordJoiner());
    if (text == cursor.selectedText())
      return;
    format.setForeground(value == values.end() ? theme_.textColour(Role::Overlap) : colour_);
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
  int pixels = qRound(codeShare * size);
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
  return document_.size().height();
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
      if (format.objectType() != InsetPainter::objectType) {
        text += part.fragment().text();
        continue;
      }
      const Inset& inset = insets_.at(format.intProperty(insetProperty));
      text += inset.kind == Inset::Kind::Picture ? inset.description
                                                 : inset.content + InsetPainter::punctuationOf(format);
    }
    text += '\n';
  }
  return text.remove(wordJoiner()).trimmed();
}

}  // namespace rebond
