#include "views/render/text_writer.h"

#include <numeric>

#include <QRegularExpression>
#include <QTextBlock>

#include "lessons/text/input_error.h"
#include "views/render/code_colours.h"
#include "views/render/lesson_picture.h"

namespace rebond {
namespace {

// In ems.
constexpr double paragraphSpace = 0.65;
constexpr double itemSpace = 0.25;

QTextCharFormat emboldened(QTextCharFormat format) {
  format.setFontWeight(std::max<int>(QFont::DemiBold, format.fontWeight()));
  return format;
}

QString withFrenchSpaces(QString text) {
  static const QRegularExpression beforePunctuation(" (?=[:;?!»])|(?<=«) ");
  return text.replace(beforePunctuation, QChar(0x00a0));
}

/// The unit and the punctuation that open a text, and must stay on the line of a formula before it.
QString openingPunctuation(const Node& word) {
  static const QRegularExpression punctuation(R"(^(\x{a0}\p{L}{1,3}(/s²?)?\b|[\x{a0}.,:;?!)»…=])+)");
  return word.kind == Node::Kind::Text ? punctuation.match(withFrenchSpaces(word.text.left(8))).captured()
                                       : QString();
}

/// A column left blank needs room to write in, however short its heading. The others fit their text.
QList<QTextLength> columnWidthsOf(const Node& table) {
  const std::size_t columns = table.children.front().children.size();
  QList<QTextLength> widths;
  for (std::size_t column = 0; column < columns; ++column) {
    const bool hasBlank = std::ranges::any_of(table.children, [&](const Node& row) {
      return &row != table.children.data() && column < row.children.size() &&
             row.children[column].children.empty();
    });
    widths << (hasBlank ? QTextLength(QTextLength::PercentageLength, 100.0 / static_cast<double>(columns))
                        : QTextLength());
  }
  return widths;
}

}  // namespace

void styleTable(QTextTable& table, const QColor& border) {
  const int size = table.document()->defaultFont().pixelSize();
  QTextTableFormat format = table.format();
  format.setBorderCollapse(true);
  format.setBorder(1);
  format.setBorderBrush(border);
  format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
  format.setCellSpacing(0);
  format.setCellPadding(0.3 * size);
  format.setTopMargin(0.5 * size);
  format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
  table.setFormat(format);
  QTextOption option = table.document()->defaultTextOption();
  option.setWrapMode(QTextOption::WordWrap);  // a narrow cell must not cut a number in two
  table.document()->setDefaultTextOption(option);
}

TextWriter::TextWriter(QTextDocument& document, InsetPainter& insets, const TextContext& context,
                       QColor colour)
    : cursor_(&document), insets_(insets), context_(context), em_(document.defaultFont().pixelSize()) {
  plain_.setFont(document.defaultFont());
  plain_.setForeground(colour);
}

void TextWriter::write(const Passage& passage) {
  cursor_.beginEditBlock();
  writeBlocks(passage, {0, paragraphSpace * em_});
  cursor_.endEditBlock();
}

void TextWriter::startBlock(Place place, QTextBlockFormat format) {
  format.setLeftMargin(place.indent);
  format.setTopMargin(place.spaceAbove);
  format.setTextIndent(-std::reduce(markerWidths_.begin(), markerWidths_.end()));
  if (!format.hasProperty(codeProperty))
    format.setLineHeight(lineSpace * em_, QTextBlockFormat::LineDistanceHeight);
  if (!std::exchange(isBlockUnused_, false))
    cursor_.insertBlock();
  cursor_.setBlockFormat(format);
  cursor_.setBlockCharFormat(plain_);
  for (const QTextCharFormat& marker : std::exchange(markers_, {}))
    cursor_.insertText(QString(QChar::ObjectReplacementCharacter), marker);
  markerWidths_.clear();
}

void TextWriter::writeBlocks(const Passage& nodes, Place place) {
  for (auto node = nodes.begin(); node != nodes.end(); place.spaceAbove = paragraphSpace * em_) {
    if (node->isInline()) {
      const auto end = std::find_if_not(node, nodes.end(), std::mem_fn(&Node::isInline));
      writeParagraph({std::exchange(node, end), end}, place, plain_);
      continue;
    }
    QTextBlockFormat rule;
    switch (node->kind) {
      case Node::Kind::Heading: writeParagraph(node->children, place, emboldened(plain_)); break;
      case Node::Kind::Quotation: writeBlocks(node->children, {place.indent + em_, place.spaceAbove}); break;
      case Node::Kind::Bullets:
      case Node::Kind::NumberedList: writeList(*node, place); break;
      case Node::Kind::Code: writeCode(*node, place); break;
      case Node::Kind::Table: writeTable(*node, place); break;
      case Node::Kind::Rule:
        rule.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                         QTextLength(QTextLength::PercentageLength, 100));
        startBlock(place, rule);
        break;
      default: writeParagraph(node->children, place, plain_);
    }
    ++node;
  }
}

void TextWriter::writeParagraph(std::span<const Node> words, Place place, const QTextCharFormat& format) {
  paragraph_ = place;
  brokenParagraph_ = place;
  writeWords(words, format);
  brokenParagraph_.reset();
}

void TextWriter::resumeParagraph() {
  if (const std::optional<Place> place = std::exchange(brokenParagraph_, std::nullopt))
    startBlock(*place);
}

void TextWriter::writeList(const Node& list, Place place) {
  const auto numberOf = [&](qsizetype i) {
    return list.kind == Node::Kind::Bullets ? QString() : QString::number(list.number + i) + '.';
  };
  const double width =
      std::max(1.4 * em_,
               QFontMetricsF(plain_.font()).horizontalAdvance(numberOf(std::ssize(list.children) - 1) + ' '));
  for (qsizetype i = 0; i < std::ssize(list.children); ++i) {
    const Place inside{place.indent + width, i > 0 || place.indent > 0 ? itemSpace * em_ : place.spaceAbove};
    markers_.push_back(insets_.addMarker(numberOf(i), width, plain_));
    markerWidths_.push_back(width);
    writeBlocks(list.children[i].children, inside);
    if (!markers_.empty())  // an empty item, left for a student to fill
      startBlock(inside);
  }
}

void TextWriter::writeCode(const Node& code, Place place) {
  const QStringList lines = code.text.split('\n');
  QTextCharFormat type = plain_;
  type.setFont(context_.theme.codeFont(qRound(codeShare * em_)));
  for (qsizetype i = 0; i < lines.size(); ++i) {
    QTextBlockFormat format;
    format.setProperty(codeProperty, true);
    format.setBackground(context_.theme.panel);
    format.setBottomMargin(i + 1 == lines.size() ? 0.85 * em_ : 0);
    startBlock({place.indent, i == 0 ? place.spaceAbove : 0}, format);
    const int start = cursor_.position() + 1;
    cursor_.insertText(' ' + lines[i], type);  // a margin would move the background too
    for (const QTextLayout::FormatRange& range : codeColours(lines[i], context_.theme)) {
      QTextCursor word(cursor_.document());
      word.setPosition(start + range.start);
      word.setPosition(start + range.start + range.length, QTextCursor::KeepAnchor);
      word.mergeCharFormat(range.format);
    }
  }
}

void TextWriter::writeTable(const Node& table, Place place) {
  // A document has a block on each side of a table, which must take no room.
  QTextBlockFormat flat;
  flat.setLineHeight(0, QTextBlockFormat::FixedHeight);
  if (!markers_.empty())
    startBlock(place);
  else if (isBlockUnused_)
    cursor_.setBlockFormat(flat);
  const int columns = static_cast<int>(table.children.front().children.size());
  QTextTableFormat format;
  format.setLeftMargin(place.indent);
  format.setColumnWidthConstraints(columnWidthsOf(table));
  QTextTable* grid = cursor_.insertTable(static_cast<int>(table.children.size()), columns, format);
  styleTable(*grid, context_.theme.border);
  isInTable_ = true;
  for (int row = 0; row < grid->rows(); ++row) {
    for (int column = 0; column < std::min<int>(columns, std::ssize(table.children[row].children));
         ++column) {
      const Node& cell = table.children[row].children[column];
      cursor_ = grid->cellAt(row, column).firstCursorPosition();
      writeWords(cell.children, row == 0 ? emboldened(plain_) : plain_);
      QTextBlockFormat block;
      block.setAlignment(cell.number == 'r' ? Qt::AlignRight
                                            : (cell.number == 'c' ? Qt::AlignHCenter : Qt::AlignLeft));
      block.setNonBreakableLines(cursor_.block().length() <= 12);
      cursor_.mergeBlockFormat(block);
    }
  }
  cursor_.movePosition(QTextCursor::End);
  cursor_.setBlockFormat(flat);
  isBlockUnused_ = isInTable_ = false;
}

void TextWriter::writeWords(std::span<const Node> words, const QTextCharFormat& format) {
  qsizetype drawn = 0;  // characters of this word that the formula before it has drawn
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].kind == Node::Kind::Formula) {
      resumeParagraph();
      const QString punctuation = i + 1 < words.size() ? openingPunctuation(words[i + 1]) : QString();
      drawn = writeFormula(words[i], punctuation, format) ? punctuation.size() : 0;
    } else if (words[i].kind == Node::Kind::Text) {
      QString text = withFrenchSpaces(words[i].text).mid(std::exchange(drawn, 0));
      while (brokenParagraph_ && text.startsWith(' '))
        text.remove(0, 1);
      if (!text.isEmpty())
        resumeParagraph();
      cursor_.insertText(text, format);
    } else {
      writeWord(words[i], format);
    }
  }
}

void TextWriter::writeWord(const Node& word, QTextCharFormat format) {
  if (word.kind == Node::Kind::DisplayedFormula && !isInTable_) {
    QTextBlockFormat centred;
    centred.setAlignment(markers_.empty() ? Qt::AlignHCenter : Qt::AlignLeft);
    startBlock(brokenParagraph_.value_or(Place{paragraph_.indent, paragraphSpace * em_}), centred);
    brokenParagraph_ = {paragraph_.indent, paragraphSpace * em_};
  } else if (word.children.empty() || word.kind == Node::Kind::Picture) {
    resumeParagraph();
  }
  switch (word.kind) {
    case Node::Kind::DisplayedFormula: writeFormula(word, {}, format); return;
    case Node::Kind::Picture: return writePicture(word, format);
    case Node::Kind::LineBreak: return cursor_.insertText(QString(QChar::LineSeparator), format);
    case Node::Kind::AnswerBox: return cursor_.insertText(word.number == 1 ? "☒ " : "☐ ", format);
    case Node::Kind::LiveValue:
      format.setProperty(liveValueProperty, word.text);
      return cursor_.insertText("—", emboldened(format));
    case Node::Kind::CodeSpan: {
      QFont font = context_.theme.codeFont(qRound(codeShare * em_));
      font.setWeight(format.font().weight());
      font.setItalic(format.fontItalic());
      format.setFont(font);
      return cursor_.insertText(word.text, format);
    }
    case Node::Kind::Emphasis: format.setFontItalic(true); break;
    case Node::Kind::Strong: format = emboldened(format); break;
    case Node::Kind::Struck: format.setFontStrikeOut(true); break;
    default: break;
  }
  writeWords(word.children, format);
}

void TextWriter::writeObject(QTextCharFormat format, const QString& spoken) {
  format.setProperty(spokenProperty, spoken);
  cursor_.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

void TextWriter::writeError(const QString& message, QTextCharFormat format) {
  format.setForeground(context_.theme.textColour(Role::Overlap));
  cursor_.insertText('[' + message.simplified() + ']', format);
}

bool TextWriter::writeFormula(const Node& formula, const QString& punctuation,
                              const QTextCharFormat& format) {
  const std::optional<Typeset> typeset = context_.formulas->find(formulaOf(formula));
  if (!typeset || !typeset->error.isEmpty()) {
    typeset ? writeError(formula.text.left(80) + " — " + typeset->error, format)
            : cursor_.insertText("…", format);
    return false;
  }
  const QTextCharFormat object =
      insets_.addFormula(typeset->svg, format.foreground().color(),
                         formula.kind == Node::Kind::DisplayedFormula, punctuation, format);
  writeObject(object, formula.text + punctuation);
  QTextBlockFormat block = cursor_.blockFormat();
  const double overhang = InsetPainter::depthOf(object) - (isInTable_ ? 0 : 0.25 * em_);
  block.setLineHeight(std::max(block.lineHeight(), overhang), QTextBlockFormat::LineDistanceHeight);
  cursor_.setBlockFormat(block);
  return true;
}

void TextWriter::writePicture(const Node& picture, const QTextCharFormat& format) {
  try {
    const std::optional<QImage> image = lessonPicture(context_.folder, picture.text, context_.mayWait);
    lacksPicture_ = lacksPicture_ || !image;
    if (image)
      writeObject(insets_.addPicture(*image, context_.tallestPicture, format), plainTextOf(picture.children));
    else
      cursor_.insertText("…", format);
  } catch (const InputError& error) {
    writeError(error.cause(), format);
  }
}

}  // namespace rebond
