#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <QStringList>

namespace rebond {

/// A piece of a lesson's text. The window, handouts and `check` all work from one tree of these.
struct Node {
  enum class Kind : std::uint8_t {
    Paragraph,
    Heading,  ///< `number` is its level.
    Quotation,
    Bullets,
    NumberedList,  ///< From `number`.
    ListItem,
    Code,
    Rule,
    Table,  ///< Its first row is the header.
    Row,
    Cell,  ///< `number` is 'l', 'c', 'r' or 0.

    Text,
    CodeSpan,
    LineBreak,
    Emphasis,
    Strong,
    Struck,
    Link,  ///< To `text`.
    Formula,
    DisplayedFormula,
    LiveValue,  ///< `text` is its name.
    Picture,    ///< `text` is its file, and its children describe it.
    AnswerBox,  ///< `number` is 1 if it is ticked.
  };

  Kind kind = Kind::Text;
  int line = 0;  ///< In its file, from 1.
  QString text = {};
  int number = 0;
  std::vector<Node> children = {};

  bool isFormula() const { return kind == Kind::Formula || kind == Kind::DisplayedFormula; }
  bool isInline() const { return kind >= Kind::Text; }
  bool operator==(const Node&) const;
};

using Passage = std::vector<Node>;

/// Words that are not Markdown.
Passage plainPassage(const QString& text);
Node paragraphOf(Passage words);
/// The first row is the header.
Node tableOf(const std::vector<QStringList>& rows);

/// In reading order, parents first.
void forEachNode(const Passage& passage, const std::function<void(const Node&)>& visit);

/// On one line, for a list or a window's title. Formulas come as near as plain text can.
QString plainTextOf(const Passage& passage);

}  // namespace rebond
