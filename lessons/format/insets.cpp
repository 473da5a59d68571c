#include "lessons/format/insets.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <QRegularExpression>
#include <QUrl>

namespace rebond {
namespace {

// From the private use area.
constexpr QChar markStart{0xe000};
constexpr QChar markEnd{0xe001};

/// No inset is looked for further, so that a text of nothing but openings is still read at once.
constexpr qsizetype longestInset = 8'000;

void forEachPart(const QString& marked, std::size_t insets, const auto& takeWords, const auto& takeInset) {
  bool followsMark = false;
  for (QString part : marked.split(markStart)) {
    const qsizetype end = std::exchange(followsMark, true) ? part.indexOf(markEnd) : -1;
    if (const std::size_t index = part.left(end).toUInt(); end > 0 && index < insets)
      takeInset(index);
    if (!part.remove(0, end + 1).isEmpty())
      takeWords(part);
  }
}

struct FoundInset {
  Node node;
  qsizetype length = 0;
};

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& prose, qsizetype at) {
  return pattern.match(prose.mid(at, longestInset), 0, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption);
}

/// An escape, a code span, or else one character.
qsizetype lengthToPassOver(const QString& prose, qsizetype at) {
  static const QRegularExpression span(R"((`++)(?:(?:[^`\n]|\n(?!\h*\n)|(?!\1(?!`))`++)*+\1)?)");
  if (prose[at] == '`')
    return matchAt(span, prose, at).capturedLength();
  return prose[at] == '\\' ? 2 : 1;
}

/// Whether it has a command, ^ or _, other than Markdown's own escapes and emphasis.
bool holdsTex(QString text) {
  static const QRegularExpression markdown(
      R"(\{\{\h*+\w++\h*+\}\}|\\[_*^$#\[\]]|(?<![^\s(])_++\w[^_]*+_++(?!\w))");
  static const QRegularExpression tex(R"(\\[a-zA-Z,;%]|[\^_])");
  return text.remove(markdown).contains(tex);
}

QStringView lineBefore(const QString& prose, qsizetype at) {
  const QStringView before = QStringView(prose).first(at).right(longestInset);
  return before.sliced(before.lastIndexOf('\n') + 1);
}

/// Within a quotation, each further line of a formula starts with its signs.
QString unquoted(QString tex, QStringView lineStart) {
  static const QRegularExpression signs(R"(^[\h>]*)");
  const qsizetype depth = tex.contains('\n') ? signs.match(lineStart.toString()).captured().count('>') : 0;
  return depth == 0 ? tex : tex.replace(QRegularExpression(QString(R"(\n(\h*>){1,%1})").arg(depth)), "\n");
}

std::optional<FoundInset> formulaAt(const QString& prose, qsizetype at) {
  struct Form {
    QRegularExpression pattern;
    Node::Kind kind;
    bool needsTex;
  };
  // The second is Pandoc's rule, by which "5 $ or 6 $" and "$5 and $6" stay prices.
  static const QString inLine = R"((?:\\.|(?!\n[\h>]*+\n)[^$`\\]))";
  static const std::array forms{
      Form{QRegularExpression(R"((?s)\$\$(.+?)\$\$)"), Node::Kind::DisplayedFormula, false},
      Form{QRegularExpression(R"((?s)\$(?!\s)()" + inLine + R"(++)(?<!\s)\$(?!\d))"), Node::Kind::Formula,
           false},
      Form{QRegularExpression(R"((?s)\$()" + inLine + R"(++)\$(?![\p{L}\d\\]))"), Node::Kind::Formula, true},
      Form{QRegularExpression(R"((?s)\\\(((?:(?!\\[()]))" + inLine + R"()++)\\\))"), Node::Kind::Formula,
           true},
      Form{QRegularExpression(R"((?s)\\\[((?:(?!\\[\[\]]))" + inLine + R"()++)\\\])"),
           Node::Kind::DisplayedFormula, true}};
  for (const Form& form : forms) {
    const QRegularExpressionMatch match = matchAt(form.pattern, prose, at);
    if (!match.hasMatch())
      continue;
    const QStringView lineStart = lineBefore(prose, at);
    const bool crossesCells = lineStart.trimmed().startsWith('|') && match.captured(1).contains(" | ");
    if (!form.needsTex || (holdsTex(match.captured(1)) && !crossesCells))
      return FoundInset{{form.kind, 0, unquoted(match.captured(1), lineStart).trimmed()},
                        match.capturedLength()};
  }
  return std::nullopt;
}

std::optional<FoundInset> insetAt(const QString& prose, qsizetype at) {
  static const QRegularExpression value(R"(\{\{\s*+([^{}\n]++)\}\})");
  static const QRegularExpression picture(R"(!\[([^\]\[]*+)\]\(((?:[^()\n]|\([^()\n]*+\))++)\))");
  static const QRegularExpression tag(R"(<(?![\w.+-]++[:@][^\s<>]*+>)[a-zA-Z/!?])");
  const QStringView next = QStringView(prose).mid(at, 2);
  if (next.startsWith('$') || next == u"\\(" || next == u"\\[")
    return formulaAt(prose, at);
  if (const auto match = next == u"{{" ? matchAt(value, prose, at) : QRegularExpressionMatch();
      match.hasMatch())
    return FoundInset{{Node::Kind::LiveValue, 0, match.captured(1).trimmed().toLower()},
                      match.capturedLength()};
  if (const auto match = next == u"![" ? matchAt(picture, prose, at) : QRegularExpressionMatch();
      match.hasMatch())
    return FoundInset{
        {Node::Kind::Picture, 0, linkTarget(match.captured(2)), 0, plainPassage(match.captured(1))},
        match.capturedLength()};
  // Three backticks that are not closed on their line would make a fence, once an inset has hidden a later
  // one.
  static const QRegularExpression run("```++");
  if (const auto signs = next == u"``" ? matchAt(run, prose, at) : QRegularExpressionMatch();
      signs.hasMatch()) {
    const QStringView span = QStringView(prose).mid(at, lengthToPassOver(prose, at));
    if (span.size() == signs.capturedLength() || span.contains('\n'))
      return FoundInset{{Node::Kind::Text, 0, signs.captured()}, signs.capturedLength()};
  }
  // HTML is text, so vector<Body> stays, and no tag switches Markdown off for the lines after it.
  if (const QStringView before = QStringView(prose).first(at);
      next.startsWith('<') && !before.endsWith(u"](") && !before.endsWith(u"]: ") &&
      matchAt(tag, prose, at).hasMatch())
    return FoundInset{{Node::Kind::Text, 0, "<"}, 1};
  return std::nullopt;
}

}  // namespace

QString linkTarget(QString target) {
  static const QRegularExpression title(R"(\s+"[^"]*"$)");
  target = target.trimmed().remove(title);
  if (target.startsWith('<') && target.endsWith('>'))
    target = target.mid(1).chopped(1);
  return QUrl::fromPercentEncoding(target.toUtf8());
}

MarkedText::MarkedText(const QStringList& lines, const std::map<int, CodeBlock>& fenced) {
  // Word processors turn the hyphen into a dash or a bullet, and indent it as they please.
  static const QRegularExpression answer(
      R"(^((?:\h*+>)*+)\h*+(?:[-*+–—−•·◦▪‣]|\d++[.)]|[a-zA-Z][.)])\h*+\[\h*+([xX]?)\h*+\](?!\()\h*+)");
  // The rest of such a line is a formula, in which * and _ are no emphasis.
  static const QRegularExpression numeric(R"(^((?:\h*+>)++\h*+\[\h*+!\h*+(?:ANSWER|MISTAKE)\h*+\])(.*))",
                                          QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression stepHeading("^ {0,3}##(?!#)");
  QStringList prose;
  int number = 0;
  const auto endProse = [&] {
    if (!prose.isEmpty())
      markProse(prose.join(QString()), number - static_cast<int>(prose.size()));
    prose.clear();
  };
  while (number < lines.size()) {
    QString line = lines[number++] + '\n';
    line.replace(markStart, QChar::ReplacementCharacter).replace(markEnd, QChar::ReplacementCharacter);
    if (const auto block = fenced.find(number); block != fenced.end()) {
      const auto& [column, lastLine, code] = block->second;
      endProse();
      markdown_ += line.first(column) + "# ";
      add({{Node::Kind::Code, number, code},
           lines.mid(number - 1, lastLine - number + 1).join('\n').mid(column),
           2});
      markdown_ += '\n';
      number = std::min(lastLine, static_cast<int>(lines.size()));
      sourceLines_.push_back(number + 1);
    } else if (line.contains(stepHeading)) {
      endProse();
      markProse(line.replace(stepHeading, "## "), number);
    } else if (const QRegularExpressionMatch box = answer.match(line); box.hasMatch()) {
      endProse();
      markdown_ += box.captured(1) + "- ";
      add({{Node::Kind::AnswerBox, number, {}, static_cast<int>(box.capturedLength(2))},
           box.captured().mid(box.capturedLength(1)),
           2});
      prose << line.mid(box.capturedLength());
    } else if (const QRegularExpressionMatch marked = numeric.match(line); marked.hasMatch()) {
      endProse();
      markdown_ += marked.captured(1);
      add({{Node::Kind::CodeSpan, number, marked.captured(2).trimmed()}, marked.captured(2)});
      prose << "\n";
    } else {
      prose << line;
    }
  }
  ++number;
  endProse();
}

void MarkedText::add(Inset inset) {
  markdown_ += markStart + QString::number(insets_.size()) + markEnd;
  insets_.push_back(std::move(inset));
}

void MarkedText::markProse(const QString& prose, int firstLine) {
  constexpr QStringView openings = u"$\\{!`<";  // of any inset
  int line = firstLine;
  qsizetype copied = 0;
  const auto copyUpTo = [&](qsizetype end) {
    const QStringView words = QStringView(prose).sliced(copied, end - copied);
    markdown_ += words;
    for (qsizetype count = words.count('\n'); count > 0; --count)
      sourceLines_.push_back(++line);
  };
  for (qsizetype at = 0; at < prose.size();) {
    const std::optional<FoundInset> found = openings.contains(prose[at]) ? insetAt(prose, at) : std::nullopt;
    if (!found) {
      at += lengthToPassOver(prose, at);
      continue;
    }
    copyUpTo(at);
    Inset inset{found->node, prose.mid(at, found->length)};
    inset.node.line = line;
    line += static_cast<int>(inset.source.count('\n'));
    add(std::move(inset));
    copied = at += found->length;
  }
  copyUpTo(prose.size());
}

int MarkedText::sourceLine(int markedLine) const {
  return sourceLines_[std::clamp<std::ptrdiff_t>(markedLine - 1, 0, std::ssize(sourceLines_) - 1)];
}

Passage MarkedText::expanded(const QString& marked, int line) const {
  Passage nodes;
  forEachPart(
      marked, insets_.size(), [&](const QString& words) { nodes.push_back({Node::Kind::Text, line, words}); },
      [&](std::size_t index) { nodes.push_back(insets_[index].node); });
  return nodes;
}

QString MarkedText::restored(const QString& marked) const {
  QString source;
  forEachPart(
      marked, insets_.size(), [&](const QString& words) { source += words; },
      [&](std::size_t index) {
        source.chop(insets_[index].lead);
        source += insets_[index].source;
      });
  return source;
}

}  // namespace rebond
