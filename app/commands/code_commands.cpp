#include "app/commands/code_commands.h"

#include "app/coding/feedback.h"
#include "app/coding/starter.h"
#include "app/commands/terminal_progress.h"
#include "app/exercises/paper.h"
#include "app/handout/html_passage.h"
#include "lessons/scene/parameter_spec.h"

namespace rebond {

CodeLanguage codeLanguageOption(const Options& options, const Flag& option) {
  const std::optional<CodeLanguage> named = codeLanguageNamed(options.value(option));
  if (options.has(option) && !named)
    throw UsageError(
        CommandText::tr("Unknown language %1. Write python, js or cpp.").arg(quoted(options.value(option))));
  return named.value_or(currentCodeLanguage());
}

void taskCommand(const CommandLine& line, QTextStream& out) {
  out << writeTaskFolder(findCodeTask(line.operands.first()), codeLanguageOption(line, flag::in),
                         line.value(flag::output))
      << '\n';
}

int gradeCommand(const CommandLine& line, QTextStream& out, QTextStream& errors) {
  const CodeTask& task = findCodeTask(line.operands.first());
  int seed = 1;
  readEach(line, flag::seed, [&](const QString& text) { seed = readWholeNumber(text, {0, largestSeed}); });
  if (line.has(flag::output))
    checkReportName(line.value(flag::output));
  const QStringList files = codeFilesIn(line.operands.mid(1));
  if (!hasSandbox())
    errors << CommandText::tr("Warning: %1").arg(sandboxWarning()) << Qt::endl;
  const std::vector<Grade> grades = gradeFiles(task, files, seed, TerminalProgress().teller());
  for (const Grade& grade : grades) {
    QStringList lines{QString("%1: %2/%3 %4")
                          .arg(grade.file, QString::number(grade.passedGroups()),
                               QString::number(grade.groups.size()), summaryOf(grade))
                          .trimmed()};
    if (grades.size() == 1 && grade.shown() && grade.hasRun())
      lines << failureText(grade, *grade.shown()).remove('\n' + summaryOf(grade));
    if (grades.size() == 1)
      lines << (grade.printed +
                (grade.shown() ? grade.shown()->failure.value_or(Trial{}).reply.printed : QString()))
                   .trimmed();
    out << withoutControlCharacters(lines.join('\n').trimmed()) << '\n';  // which a terminal would obey
  }
  if (line.has(flag::output))
    writeReport(grades, line.value(flag::output), TerminalProgress().teller());
  return std::ranges::none_of(grades, &Grade::shown) ? 0 : 1;
}

}  // namespace rebond
