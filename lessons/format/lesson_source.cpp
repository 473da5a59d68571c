#include "lessons/format/lesson_source.h"

#include <QRegularExpression>
#include <QUrl>

#include "lessons/format/markdown.h"

namespace rebond {
namespace {

std::pair<qsizetype, qsizetype> inkedSpan(const QString& text) {
  const auto isBlank = [&](qsizetype i) { return text[i] == ' ' || text[i] == '\t' || text[i] == '\n'; };
  qsizetype first = 0;
  qsizetype end = text.size();
  while (first < end && isBlank(first))
    ++first;
  while (first < end && isBlank(end - 1))
    --end;
  return {first, end};
}

/// Pasted text may hold what no text file can.
QString asInAFile(QString text) {
  return text.remove(QChar::Null).replace("\r\n", "\n").replace('\r', '\n');
}

QString onOneLine(const QString& title) {
  return withoutEndSpaces(asInAFile(title).replace('\n', ' '));
}

/// A body as it may stand under its heading: it starts no step of its own, and swallows none.
QString confined(const QString& body) {
  static const QRegularExpression stepHeading("^ {0,3}##(?!#)");
  QStringList lines = withoutEndLines(asInAFile(body)).split('\n');
  const FencedCode code = fencedCodeOf(lines);
  for (int i = 0; i < lines.size(); ++i) {
    if (!code.lines.contains(i + 1))
      lines[i].replace(stepHeading, "###");
  }
  if (code.unclosed && code.unclosed->hidesTheRest)
    lines << code.unclosed->fence;
  return lines.join('\n');
}

}  // namespace

QString withoutEndSpaces(const QString& text) {
  const auto [first, end] = inkedSpan(text);
  return text.mid(first, end - first);
}

QString withoutEndLines(const QString& text) {
  const auto [first, end] = inkedSpan(text);
  return first == end ? QString() : text.first(end).mid(text.lastIndexOf('\n', first) + 1);
}

QString toMarkdown(const LessonSource& source) {
  QStringList parts{"# " + onOneLine(source.title), confined(source.introduction)};
  for (const StepSource& step : source.steps) {
    const QString link = QString::fromUtf8(QUrl::toPercentEncoding(step.sceneFile, "/"));
    parts << "## " + onOneLine(step.title) + (link.isEmpty() ? QString() : "\n[scene](" + link + ')')
          << confined(step.body);
  }
  parts.removeAll(QString());
  return parts.join("\n\n") + '\n';
}

}  // namespace rebond
