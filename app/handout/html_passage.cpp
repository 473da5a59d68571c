#include "app/handout/html_passage.h"

#include <map>

#include <QRegularExpression>

namespace rebond {

QString withoutControlCharacters(QString text) {
  return text.removeIf([](QChar c) { return (c < ' ' && c != '\n' && c != '\t') || c.unicode() >= 0xfffe; });
}

QString htmlText(const QString& text) {
  // Moodle would take these for a gap, for the path of a file, or for the start of a formula.
  static const QRegularExpression formulaStart(R"((\\(?=[(\[])|\$(?=\$)))");
  static const QRegularExpression frenchSpace(" (?=[:;?!»])|(?<=«) ");
  return withoutControlCharacters(text)
      .replace(frenchSpace, QChar(0xa0))
      .toHtmlEscaped()
      .replace('{', "&#123;")
      .replace('@', "&#64;")
      .replace(formulaStart, "\\1&#8288;");
}

QString HtmlPassage::of(std::span<const Node> nodes) const {
  using Kind = Node::Kind;
  static const std::map<Kind, QString> tags{
      {Kind::Paragraph, "p"}, {Kind::Heading, "h3"},  {Kind::Quotation, "blockquote"}, {Kind::Bullets, "ul"},
      {Kind::ListItem, "li"}, {Kind::Emphasis, "em"}, {Kind::Strong, "strong"},        {Kind::Struck, "s"}};
  const auto rowOf = [this](const Node& row, const char* tag) {
    QString html = "<tr>";
    for (const Node& cell : row.children) {
      const char* side = cell.number == 'r' ? "right" : (cell.number == 'c' ? "center" : "left");
      html += QString(R"(<%1 style="text-align:%2">%3</%1>)").arg(tag, side, of(cell.children));
    }
    return html + "</tr>";
  };
  const auto plain = [](const QString& code) {
    return htmlText(code).replace(QChar(0xa0), ' ').replace("&#8288;", "<span></span>");
  };
  QString html;
  for (const Node& node : nodes) {
    switch (node.kind) {
      case Kind::Text: html += htmlText(node.text); break;
      case Kind::CodeSpan: html += "<code>" + plain(node.text) + "</code>"; break;
      case Kind::Code: html += R"(<pre tabindex="0"><code>)" + plain(node.text) + "</code></pre>"; break;
      case Kind::LineBreak: html += "<br>"; break;
      case Kind::Rule: html += "<hr>"; break;
      case Kind::AnswerBox: html += node.number == 1 ? "☒ " : "☐ "; break;
      case Kind::NumberedList:
        html += QString(R"(<ol start="%1">)").arg(node.number) + of(node.children) + "</ol>";
        break;
      case Kind::Formula:
      case Kind::DisplayedFormula:
      case Kind::LiveValue:
      case Kind::Picture: html += inset(node); break;
      case Kind::Table:
        html += R"(<div class="wide" tabindex="0"><table border="1" cellpadding="4">)";
        for (const Node& row : node.children)
          html += rowOf(row, &row == node.children.data() ? "th" : "td");
        html += "</table></div>";
        break;
      default:
        html += tags.contains(node.kind) ? QString("<%1>%2</%1>").arg(tags.at(node.kind), of(node.children))
                                         : of(node.children);
    }
  }
  return html;
}

}  // namespace rebond
