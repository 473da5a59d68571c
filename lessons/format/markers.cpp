#include "lessons/format/markers.h"

#include <utility>

#include <QHash>
#include <QRegularExpression>

namespace rebond {
namespace {

QRegularExpressionMatch matchMarker(const Node& node) {
  static const QRegularExpression marker(R"(\[\h*+!\h*+(\p{L}++)\h*+\]\h*+)");
  return marker.match(node.kind == Node::Kind::Text ? node.text : QString());
}

/// Takes it out of the words, if they start with one.
Marker takeMarker(Node& words) {
  static const QHash<QString, Marker> markers{{"MORE", Marker::More},         {"TEACHER", Marker::Teacher},
                                              {"SOLUTION", Marker::Solution}, {"SCREEN", Marker::Screen},
                                              {"PAPER", Marker::Paper},       {"FEEDBACK", Marker::Feedback},
                                              {"ANSWER", Marker::Answer},     {"MISTAKE", Marker::Mistake}};
  const QRegularExpressionMatch match = matchMarker(words);
  const Marker marker =
      match.capturedStart() == 0 ? markers.value(match.captured(1).toUpper(), Marker::None) : Marker::None;
  if (marker != Marker::None)
    words.text.remove(0, match.capturedEnd());
  return marker;
}

void splitParagraph(Node paragraph, std::vector<MarkedQuotation>& parts) {
  int line = 0;
  bool isBegun = false;
  for (Node& words : paragraph.children) {
    const bool startsLine = std::exchange(line, words.line) != words.line;
    if (const Marker marker = startsLine ? takeMarker(words) : Marker::None; marker != Marker::None) {
      parts.push_back({marker, words.line});
      isBegun = false;
    }
    const bool isBlank =
        words.kind == Node::Kind::LineBreak || (words.kind == Node::Kind::Text && words.text.isEmpty());
    if (isBlank && !isBegun)
      continue;
    if (!std::exchange(isBegun, true))
      parts.back().text.push_back({Node::Kind::Paragraph, words.line});
    parts.back().text.back().children.push_back(std::move(words));
  }
}

}  // namespace

std::vector<MarkedQuotation> splitAtMarkers(Node quotation) {
  std::vector<MarkedQuotation> parts{{Marker::None, quotation.line}};
  for (Node& block : quotation.children) {
    if (block.kind == Node::Kind::Paragraph)
      splitParagraph(std::move(block), parts);
    else
      parts.back().text.push_back(std::move(block));
  }
  if (parts.size() > 1 && parts.front().text.empty())
    parts.erase(parts.begin());
  return parts;
}

QString strayMarkerIn(const Node& node) {
  return matchMarker(node).captured().trimmed();
}

}  // namespace rebond
