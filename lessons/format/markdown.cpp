#include "lessons/format/markdown.h"

#include <memory>
#include <mutex>

#include <QHash>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

namespace rebond {
namespace {

using CmarkTree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

CmarkTree cmarkTreeOf(const QString& markdown) {
  [[maybe_unused]] static const bool isRegistered = (cmark_gfm_core_extensions_ensure_registered(), true);
  // The library keeps the signs of its extensions in a table of its own, which each parse rewrites.
  static std::mutex oneAtATime;
  const std::scoped_lock lock(oneAtATime);
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
  for (const char* extension : {"table", "strikethrough"})
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
  const QByteArray utf8 = markdown.toUtf8();
  cmark_parser_feed(parser.get(), utf8.constData(), utf8.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

void forEachCmarkNode(cmark_node* root, const auto& visit) {
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(root), cmark_iter_free);
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER)
      visit(cmark_iter_get_node(walk.get()));
  }
}

class TreeReader {
 public:
  explicit TreeReader(const MarkedText& marked) : marked_(marked) {}

  Passage childrenOf(cmark_node* parent, int depth) {
    Passage nodes;
    for (cmark_node* child = cmark_node_first_child(parent); child; child = cmark_node_next(child))
      read(child, depth, nodes);
    return nodes;
  }

 private:
  using Kind = Node::Kind;

  /// Deeper than this, only the words are kept, so that no walk of the tree can run out of stack.
  static constexpr int deepest = 40;

  void appendWords(const QString& words, Passage& nodes) const {
    for (Node& node : marked_.expanded(words, marked_.sourceLine(line_))) {
      if (node.kind == Kind::Text && !nodes.empty() && nodes.back().kind == Kind::Text &&
          nodes.back().line == node.line)
        nodes.back().text += node.text;
      else
        nodes.push_back(std::move(node));
    }
  }

  void read(cmark_node* from, int depth, Passage& nodes) {
    static const QHash<QByteArray, Kind> kinds{
        {"paragraph", Kind::Paragraph}, {"heading", Kind::Heading},      {"block_quote", Kind::Quotation},
        {"list", Kind::Bullets},        {"item", Kind::ListItem},        {"code_block", Kind::Code},
        {"html_block", Kind::Code},     {"thematic_break", Kind::Rule},  {"table", Kind::Table},
        {"table_header", Kind::Row},    {"table_row", Kind::Row},        {"table_cell", Kind::Cell},
        {"code", Kind::CodeSpan},       {"linebreak", Kind::LineBreak},  {"emph", Kind::Emphasis},
        {"strong", Kind::Strong},       {"strikethrough", Kind::Struck}, {"link", Kind::Link},
        {"image", Kind::Picture}};
    Node node{kinds.value(cmark_node_get_type_string(from), Kind::Text)};
    const bool endsLine = cmark_node_get_type(from) == CMARK_NODE_SOFTBREAK || node.kind == Kind::LineBreak;
    if (!node.isInline())
      line_ = std::max(line_, cmark_node_get_start_line(from));
    node.line = marked_.sourceLine(line_);
    if (depth > deepest && node.kind != Kind::Row && node.kind != Kind::Cell && node.kind != Kind::ListItem) {
      forEachCmarkNode(from, [&](cmark_node* inner) { appendWords(cmark_node_get_literal(inner), nodes); });
    } else if (node.kind == Kind::Text) {
      appendWords(endsLine ? " " : cmark_node_get_literal(from), nodes);
    } else {
      describe(from, node);
      node.children = childrenOf(from, depth + 1);
      for (std::size_t i = 0; node.kind == Kind::Row && i < node.children.size(); ++i)
        node.children[i].number = cmark_gfm_extensions_get_table_alignments(cmark_node_parent(from))[i];
      const bool standsForCode =
          node.kind == Kind::Heading && !node.children.empty() && node.children[0].kind == Kind::Code;
      nodes.push_back(std::move(standsForCode ? node.children[0] : node));
    }
    line_ += endsLine ? 1 : 0;
  }

  void describe(cmark_node* from, Node& node) const {
    if (node.kind == Kind::Heading) {
      node.number = cmark_node_get_heading_level(from);
    } else if (cmark_node_get_list_type(from) == CMARK_ORDERED_LIST) {
      node.kind = Kind::NumberedList;
      node.number = cmark_node_get_list_start(from);
    } else if (node.kind == Kind::Link || node.kind == Kind::Picture) {
      node.text = linkTarget(marked_.restored(cmark_node_get_url(from)));
    } else if (node.kind == Kind::Code || node.kind == Kind::CodeSpan) {
      node.text = marked_.restored(cmark_node_get_literal(from));
      node.text.chop(node.text.endsWith('\n') ? 1 : 0);
    }
  }

  const MarkedText& marked_;
  int line_ = 1;  ///< Of the marked text. The library gives none within a paragraph.
};

}  // namespace

FencedCode fencedCodeOf(const QStringList& lines) {
  constexpr QChar hiddenBracket{0xe002};  // HTML would hide a fence
  FencedCode code;
  const CmarkTree tree = cmarkTreeOf(lines.join('\n').replace('<', hiddenBracket) + '\n');
  std::set<int> starts;
  forEachCmarkNode(tree.get(), [&](cmark_node* node) { starts.insert(cmark_node_get_start_line(node)); });
  forEachCmarkNode(tree.get(), [&](cmark_node* node) {
    int length = 0;
    int offset = 0;
    char sign = 0;
    if (cmark_node_get_fenced(node, &length, &offset, &sign) == 0)
      return;
    const int first = cmark_node_get_start_line(node);
    const QString literal = QString(cmark_node_get_literal(node)).replace(hiddenBracket, '<');
    const int closing = first + static_cast<int>(literal.count('\n')) + 1;
    const bool isClosed =
        !starts.contains(closing) && lines.value(closing - 1).contains(QString(length, QChar(sign)));
    const int last = closing - (isClosed ? 0 : 1);
    code.blocks[first] = {lines[first - 1].indexOf(QChar(sign)), last,
                          literal.chopped(literal.isEmpty() ? 0 : 1)};
    for (int line = first; line <= last; ++line)
      code.lines.insert(line);
    if (!isClosed)
      code.unclosed = {first, QString(length, QChar(sign)), cmark_node_parent(node) == tree.get()};
  });
  return code;
}

Passage parseMarkdown(const QStringList& lines, const FencedCode& code) {
  const MarkedText marked(lines, code.blocks);
  return TreeReader(marked).childrenOf(cmarkTreeOf(marked.markdown()).get(), 0);
}

Passage parseMarkdown(const QString& text) {
  const QStringList lines = text.split('\n');
  return parseMarkdown(lines, fencedCodeOf(lines));
}

}  // namespace rebond
