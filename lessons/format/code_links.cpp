#include "lessons/format/code_links.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/format/code_listing.h"

namespace rebond {

void resolveCodeLinks(Passage& passage, QStringList& offered, std::vector<InputError>& slips) {
  static const QRegularExpression keyword("^(code|task|tâche)$", QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression bareName(R"(^[\w-]+(#[\w,]+)?$)");
  const auto isCodeLink = [](const Node& node) {
    return node.kind == Node::Kind::Link && node.text.contains(bareName) &&
           plainTextOf(node.children).contains(keyword);
  };
  Passage resolved;
  for (Node& node : passage) {
    const bool isLinksOnly =
        node.kind == Node::Kind::Paragraph && std::ranges::any_of(node.children, isCodeLink) &&
        std::ranges::all_of(node.children, [&](const Node& one) {
          return isCodeLink(one) || (one.kind == Node::Kind::Text && one.text.trimmed().isEmpty());
        });
    if (!isLinksOnly) {
      resolveCodeLinks(node.children, offered, slips);
      resolved.push_back(std::move(node));
      continue;
    }
    for (const Node& link : node.children) {
      const QString listing =
          isCodeLink(link) ? listingNamed(link.text.toLower(), currentCodeLanguage()) : QString();
      if (!listing.isEmpty())
        offered << link.text.toLower().section('#', 0, 0);
      if (!listing.isEmpty() && plainTextOf(link.children).toLower() == "code")
        resolved.push_back({Node::Kind::Code, link.line, listing});
      if (listing.isEmpty() && isCodeLink(link)) {
        slips.emplace_back(QCoreApplication::translate(
                               "CodeLinks", "No task or program is named %1. “rebond list” has the tasks.")
                               .arg(quoted(link.text)),
                           QString(), link.line);
        resolved.push_back(paragraphOf({link}));
      }
    }
  }
  passage = std::move(resolved);
  offered.removeDuplicates();
}

}  // namespace rebond
