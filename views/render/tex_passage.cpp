#include "views/render/tex_passage.h"

#include <numeric>

#include <QRegularExpression>

#include "views/render/tex_text.h"

namespace rebond {
namespace {

constexpr int deepestTexList = 2;  // Beamer stops at three, and a callout may be one

QString verbatimOf(const QString& code) {
  QString kept;
  for (const char32_t letter : QString(code).replace('\t', "    ").toUcs4()) {
    const QString sign = QString::fromUcs4(&letter, 1);
    kept += letter == '\n' || (letter >= ' ' && letter < 0x7f) || toTexText(sign) == sign ||
                    QString("°²³×·«»’").contains(sign)
                ? sign
                : QString::asprintf("[U+%04X]", static_cast<unsigned>(letter));
  }
  // Either would end the listing.
  kept.replace(R"(\end{verbatim})", R"(\end {verbatim})").replace(R"(\end{frame})", R"(\end {frame})");
  return "\\begin{code}\n\\begin{verbatim}\n" + kept + "\n\\end{verbatim}\n\\end{code}\n\n";
}

}  // namespace

QString texProse(const QString& text) {
  static const QRegularExpression loneSign(R"(([-`',])\{\}(?![-`',]))");
  return toTexText(text)
      .replace(loneSign, "\\1")
      .replace(R"({\fontencoding{T1}\selectfont\guillemotleft})", "«")
      .replace(R"({\fontencoding{T1}\selectfont\guillemotright})", "»")
      .replace(R"(\texttt{\char34})", R"(\textquotedbl{})");
}

// MathJax has read it, so it holds only commands of mathematics, unless it defines its own.
QString TexPassage::formula(const Node& node) const {
  static const QRegularExpression beyondMathematics(
      R"(\\([egx]?def|let|(re)?new(command|environment)|DeclareMathOperator|label|(eq)?ref|mmlToken|input|include|write|open|read|csname|catcode)(?![a-zA-Z])|\^\^|@\{|[<>]\{.*\\begin|\\begin\{array\}\{[^}]*\{)");
  static const QRegularExpression wordsOrSign(R"((\\(?:text[a-z]*|mbox)\s*\{)([^{}\\$]*)\}|[^\x00-\x7f])");
  static const QRegularExpression display(
      R"(\\(begin|end)\s*\{(align|gather|equation|multline|eqnarray)\*?\})");
  const TexFormula source = formulaOf(node);
  if (source.tex.contains(beyondMathematics) || !formulas.await(source, progress).error.isEmpty())
    return "\\texttt{" + texProse(node.text.simplified()) + '}';
  QString tex;
  qsizetype copied = 0;
  for (const QRegularExpressionMatch& match : wordsOrSign.globalMatch(source.tex)) {
    tex += source.tex.mid(copied, match.capturedStart() - copied) +
           (match.hasCaptured(1) ? match.captured(1) + texProse(match.captured(2))
                                 : "\\text{" + texProse(match.captured())) +
           '}';
    copied = match.capturedEnd();
  }
  tex += source.tex.mid(copied);
  tex.replace(QRegularExpression(R"(\n\s*)"), "\n").replace(display, "\\\\1{aligned}");
  return source.isDisplayed ? "\\fitted{" + tex + "}" : '$' + (tex.isEmpty() ? "{}" : tex) + '$';
}

QString TexPassage::words(std::span<const Node> nodes) const {
  QString tex;
  for (const Node& node : nodes) {
    switch (node.kind) {
      case Node::Kind::Text: tex += texProse(node.text); break;
      case Node::Kind::Code:
      case Node::Kind::CodeSpan: tex += "\\texttt{" + texProse(node.text.simplified()) + '}'; break;
      case Node::Kind::LineBreak: tex += "\\leavevmode\\newline{}"; break;
      case Node::Kind::Emphasis: tex += "\\emph{" + words(node.children) + '}'; break;
      case Node::Kind::Strong: tex += "\\textbf{" + words(node.children) + '}'; break;
      case Node::Kind::Struck: tex += "\\struck{" + words(node.children) + '}'; break;
      case Node::Kind::Formula:
      case Node::Kind::DisplayedFormula: tex += formula(node); break;
      case Node::Kind::LiveValue: tex += texProse("{{" + node.text + "}}"); break;
      case Node::Kind::Picture: tex += includePicture(node.text); break;
      case Node::Kind::AnswerBox: tex += node.number == 1 ? "$\\boxtimes$ " : "$\\square$ "; break;
      default: tex += words(node.children);
    }
  }
  return tex;
}

QString TexPassage::list(const Node& node, int depth) const {
  const bool isNumbered = node.kind == Node::Kind::NumberedList;
  QString items;
  for (int i = 0; i < std::ssize(node.children); ++i) {
    const QString label = isNumbered && node.number != 1 ? QString("[%1.]").arg(node.number + i) : QString();
    const QString item = blocks(node.children[i].children, depth + 1).trimmed();
    items += depth < deepestTexList
                 ? "\\item" + label + (item.startsWith('[') ? "\\relax " : " ") + item + '\n'
                 : "-- " + item + "\n\n";
  }
  return depth < deepestTexList
             ? QString("\\begin{%1}\n%2\\end{%1}\n\n").arg(isNumbered ? "enumerate" : "itemize", items)
             : items;
}

QString TexPassage::table(const Node& node, int depth) const {
  constexpr qsizetype widestLine = 80;  // characters
  const Passage& header = node.children.front().children;
  std::vector<qsizetype> lengths(header.size(), 3);
  std::vector<bool> hasBlank(header.size());
  QString rows;
  for (const Node& row : node.children) {
    QStringList cells;
    for (std::size_t i = 0; i < std::min(row.children.size(), header.size()); ++i) {
      const QString cell = words(row.children[i].children).replace("\\fitted{", "\\ensuremath{");
      const bool isHeader = &row == node.children.data();
      cells << (isHeader ? "\\textbf{" + cell + '}' : cell);
      hasBlank[i] = hasBlank[i] || (cell.isEmpty() && !isHeader);
      lengths[i] = std::max(
          {lengths[i], plainTextOf(row.children[i].children).size(), hasBlank[i] ? 10 : qsizetype{}});
    }
    rows += cells.join(" & ") + " \\tabularnewline \\hline\n";
  }
  const qsizetype total = std::reduce(lengths.begin(), lengths.end()) + 3 * std::ssize(lengths);
  QString columns = "|";
  for (std::size_t i = 0; i < header.size(); ++i) {
    const double share =
        0.98 * static_cast<double>(lengths[i] + 3) / static_cast<double>(std::max(total, widestLine));
    columns +=
        (total > widestLine || hasBlank[i] ? QString("P{%1}").arg(share, 0, 'f', 3)
                                           : QString(QChar(header[i].number == 0 ? 'l' : header[i].number))) +
        '|';
  }
  if (mayBreakTables && depth == 0 && node.children.size() > 20)
    return "\\begin{longtable}{" + columns + "}\\hline\n" + rows + "\\end{longtable}\n\n";
  return "\\narrowed{\\begin{tabular}{" + columns + "}\\hline\n" + rows + "\\end{tabular}}\n\n";
}

QString TexPassage::blocks(const Passage& passage, int depth) const {
  QString tex;
  for (auto node = passage.begin(); node != passage.end();) {
    if (node->isInline()) {
      const auto end = std::find_if_not(node, passage.end(), std::mem_fn(&Node::isInline));
      tex += words({std::exchange(node, end), end}) + "\n\n";
      continue;
    }
    switch (node->kind) {
      case Node::Kind::Heading: tex += "\\textbf{" + words(node->children) + "}\n\n"; break;
      case Node::Kind::Bullets:
      case Node::Kind::NumberedList: tex += list(*node, depth); break;
      case Node::Kind::Code: tex += verbatimOf(node->text); break;
      case Node::Kind::Table: tex += table(*node, depth); break;
      case Node::Kind::Rule: tex += "\\hrulefill\n\n"; break;
      default: tex += blocks(node->children, depth);
    }
    ++node;
  }
  return tex;
}

}  // namespace rebond
