#include "lessons/format/lesson_slips.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace rebond {
namespace {

struct SlipText {
  Q_DECLARE_TR_FUNCTIONS(SlipText)
};

/// `line` is the one that the node starts on.
QString slipOf(const Node& node, const QString& line) {
  static const QRegularExpression brokenLink(R"(\]\h*+\([^()]*\.json>?\h*+\))",
                                             QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression escapedAnswer(R"(^\h*\\?[-*+]\h*\\\[[ xX]?\\?\])");
  static const QRegularExpression bareAnswer(R"(^\h*(\[[xX]\]|[☒☑])\h+\S)");
  const bool isText = node.kind == Node::Kind::Text;
  if ((node.kind == Node::Kind::Link && node.text.endsWith(".json", Qt::CaseInsensitive)) ||
      (isText && node.text.contains(brokenLink)))
    return SlipText::tr(
        "This link opens no scene. Write [scene](file.json) once in a step, or [then](file.json), alone on its line.");
  if (isText && line.contains(escapedAnswer))
    return SlipText::tr("The backslashes make this answer plain text. Write - [ ] or - [x].");
  if (isText && line.contains(bareAnswer))
    return SlipText::tr("Students would see which answer is ticked. Start each answer with - [ ] or - [x].");
  if (isText && node.text.contains("<!--"))
    return SlipText::tr("Students would see this comment, since a lesson shows HTML as text. Remove it.");
  return {};
}

}  // namespace

bool isHashed(const QString& line) {
  static const QRegularExpression hashes(R"(^ {0,3}(##(?!#)|#([ \t]|$)))");
  return line.contains(hashes);
}

auto slipsIn(const Passage& tree, const QStringList& lines, const FencedCode& code)
    -> std::vector<InputError> {
  if (lines.size() > 1 && lines.first() == "---")
    return {InputError(
        SlipText::tr("Students would see this header of metadata. Start the file with “# Title”."), {}, 1)};
  std::vector<InputError> slips;
  for (const Node& node : tree) {
    if (node.kind == Node::Kind::Heading && node.number <= 2 && !isHashed(lines.value(node.line - 1)) &&
        (lines.value(node.line - 1) + ' ').at(0).isLetter())
      slips.emplace_back(
          SlipText::tr(
              "An underlined heading starts no step. Write “## Title”, or leave a blank line above a rule."),
          QString(), node.line + 1);
  }
  forEachNode(tree, [&](const Node& node) {
    if (const QString slip = slipOf(node, lines.value(node.line - 1)); !slip.isEmpty())
      slips.emplace_back(slip, QString(), node.line);
  });
  if (code.unclosed && code.unclosed->hidesTheRest)
    slips.emplace_back(SlipText::tr("This code is never closed, so it hides the rest. End it with %1.")
                           .arg(code.unclosed->fence),
                       QString(), code.unclosed->line);
  return slips;
}

}  // namespace rebond
