#include "views/render/code_colours.h"

#include <QRegularExpression>

namespace rebond {

QList<QTextLayout::FormatRange> codeColours(const QString& line, const Theme& theme) {
  static const QRegularExpression token(
      R"((//.*|(?:^|\s)#\s.*)|("[^"]*"|'[^']*'|\b\d+(?:\.\d+)?\b)|\b(auto|bool|break|class|const|continue|def|double|elif|else|false|)"
      R"(float|for|function|if|import|in|int|let|new|of|return|struct|true|var|void|while)\b)");
  // Keywords go by weight, since the palette's colours already mean shapes and methods.
  QList<QTextLayout::FormatRange> ranges;
  for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
    QTextCharFormat format;
    format.setForeground(theme.textColour(match.hasCaptured(1) ? Tone(Role::Muted) : Look::Purple));
    if (match.hasCaptured(3)) {
      format.setForeground(theme.textColour());
      format.setFontWeight(QFont::ExtraBold);
    }
    ranges.append(
        {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format});
  }
  return ranges;
}

}  // namespace rebond
