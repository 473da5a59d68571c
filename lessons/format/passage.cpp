#include "lessons/format/passage.h"

#include "lessons/format/tex_formula.h"

namespace rebond {

bool Node::operator==(const Node&) const = default;

Passage plainPassage(const QString& text) {
  return {{Node::Kind::Text, 0, text}};
}

Node paragraphOf(Passage words) {
  return {Node::Kind::Paragraph, 0, {}, 0, std::move(words)};
}

Node tableOf(const std::vector<QStringList>& rows) {
  Node table{Node::Kind::Table};
  for (const QStringList& cells : rows) {
    Node& row = table.children.emplace_back(Node{Node::Kind::Row});
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
      const QString text = cells.value(column);
      row.children.push_back({Node::Kind::Cell,
                              0,
                              {},
                              column == 0 ? 'l' : 'r',
                              text.isEmpty() ? Passage() : plainPassage(text)});
    }
  }
  return table;
}

void forEachNode(const Passage& passage, const std::function<void(const Node&)>& visit) {
  for (const Node& node : passage) {
    visit(node);
    forEachNode(node.children, visit);
  }
}

QString plainTextOf(const Passage& passage) {
  QString text;
  forEachNode(passage, [&](const Node& node) {
    if (node.isFormula())
      text += plainTextOfTex(node.text);
    else if (node.kind == Node::Kind::LiveValue)
      text += "{{" + node.text + "}}";
    else if (node.kind == Node::Kind::Text || node.kind == Node::Kind::CodeSpan ||
             node.kind == Node::Kind::Code)
      text += node.text;
    else if ((!node.isInline() || node.kind == Node::Kind::LineBreak) && !text.isEmpty() &&
             !text.endsWith(' '))
      text += ' ';
  });
  return text.replace('\n', ' ');
}

}  // namespace rebond
