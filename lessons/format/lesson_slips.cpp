#include "lessons/format/lesson_slips.h"

#include <QCoreApplication>

#include "lessons/format/lesson_text.h"
#include "lessons/format/verbatim_tracker.h"

namespace rebond {

namespace {

struct SlipText {
  Q_DECLARE_TR_FUNCTIONS(SlipText)
};

/// `above` is the line before, unless that is code.
QString slipOf(const QString& line, const QString& above) {
  static const QRegularExpression code("`[^`]*`");
  static const QRegularExpression sceneLink(R"((?<!!)\[[^\]\[]*+\]\h*+\([^()]*\.json>?\h*+\))",
                                            QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression underline(R"(^ {0,3}(-{2,}|={2,})\h*$)");
  static const QRegularExpression words(R"(^\p{L})");
  static const QRegularExpression escapedAnswer(R"(^\h*\\?[-*+]\h*\\\[[ xX]?\\?\])");
  const QString prose = QString(line).remove(code);
  if (prose.contains(sceneLink))
    return SlipText::tr("This link opens no scene. A step has one, alone on its line: [scene](file.json).");
  if (line.contains(underline) && above.contains(words))
    return SlipText::tr(
        "An underlined heading starts no step. Write “## Title”, or leave a blank line above a rule.");
  if (line.contains(escapedAnswer))
    return SlipText::tr("The backslashes make this answer plain text. Write - [ ] or - [x].");
  if (prose.contains("<!--"))
    return SlipText::tr("Students would see this comment, since a lesson shows HTML as text. Remove it.");
  return {};
}

}  // namespace

auto slipsIn(const QString& markdown, const QString& file) -> std::vector<InputError> {
  if (markdown.startsWith("---\n"))
    return {InputError(
        SlipText::tr("Students would see this header of metadata. Start the file with “# Title”."), file, 1)};
  QStringList lines = markdown.split('\n');
  for (const StepText& step : parseLessonText(markdown).steps) {
    if (step.sceneLine > 0)
      lines[step.sceneLine - 1].clear();
  }
  std::vector<InputError> slips;
  VerbatimTracker verbatim;
  QString above;
  int number = 0;
  int lastOutsideCode = 0;
  for (const QString& line : lines) {
    ++number;
    lastOutsideCode = verbatim.openFence().isEmpty() ? number : lastOutsideCode;
    const QString prose = verbatim.isCode(line) ? QString() : line;
    if (const QString slip = slipOf(prose, above); !slip.isEmpty())
      slips.emplace_back(slip, file, number);
    above = prose;
  }
  if (!verbatim.openFence().isEmpty())
    slips.emplace_back(SlipText::tr("This code is never closed, so it hides the rest. End it with %1.")
                           .arg(verbatim.openFence()),
                       file, lastOutsideCode);
  return slips;
}

}  // namespace rebond
