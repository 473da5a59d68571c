#include "app/coding/grading.h"

#include <QDirIterator>
#include <QStringDecoder>

#include "app/coding/cases.h"
#include "lessons/text/files.h"
#include "lessons/text/input_error.h"

namespace rebond {

namespace {

constexpr int mostOverruns = 2;  // of the limits, after which the other groups are not tried

Grade failedWhole(const CodeTask& task, const Reply& reply) {
  Grade grade{&task};
  for (const QString& name : task.groups())
    grade.groups.push_back({name, 0, 0, Trial{{}, reply}});
  return grade;
}

bool hasFailed(const CodeTask& task, const Trial& trial) {
  return trial.reply.fault || !task.accepts(trial.arguments, trial.reply.answer);
}

/// It stops at a fault, which the next case would most likely repeat.
GroupResult tryGroup(const CodeTask& task, StudentProcess& student, const std::vector<Case>& cases,
                     std::vector<Trial>& answered) {
  GroupResult result{{}, static_cast<int>(cases.size())};
  for (const Case& given : cases) {
    const Trial trial{given, student.call(given)};
    if (!hasFailed(task, trial))
      ++result.passed;
    else if (!result.failure || trial.reply.fault)
      result.failure = trial;
    if (trial.reply.fault)
      break;
    answered.push_back(trial);
  }
  return result;
}

void shrinkFailure(const CodeTask& task, StudentProcess& student, Trial& failure) {
  int faultsLeft = 30;  // each may cost a new process
  const Reply first = failure.reply;
  shrunk(task, failure.arguments, [&](const Case& given) {
    if (faultsLeft <= 0)
      return false;
    const Trial trial{given, student.call(given)};
    if (trial.reply.fault)
      faultsLeft = trial.reply.fault->isOverLimit ? 0 : faultsLeft - 1;
    const bool failsAlike = hasFailed(task, trial) && trial.reply.fault.value_or(CodeFault{{}, -1}).line ==
                                                          first.fault.value_or(CodeFault{{}, -1}).line;
    if (failsAlike)
      failure = trial;
    return failsAlike;
  });
}

std::optional<CodeLanguage> codeLanguageOfFile(const QString& path) {
  return codeLanguageNamed(QFileInfo(path).suffix());
}

Grade gradeFile(const CodeTask& task, const QString& file, const CaseGroups& cases) {
  const std::optional<CodeLanguage> language = codeLanguageOfFile(file);
  QString source;
  try {
    source = readSourceFile(file);
  } catch (const InputError& error) {
    return failedWhole(task, {.fault = CodeFault{error.cause()}});
  }
  if (!language)
    return failedWhole(task,
                       {.fault = CodeFault{CodeText::tr("The file's name must end with .py, .js or .cpp.")}});
  return gradeProgram(task, StudentProgram(task.signature(), *language, source), cases);
}

}  // namespace

const GroupResult* Grade::shown() const {
  // An error comes before a wrong answer, and a case that was run before one that was not.
  const auto rank = [](const GroupResult& group) {
    const Trial trial = group.failure.value_or(Trial{});
    return std::tuple(group.hasPassed(), trial.arguments.empty(), !trial.reply.fault,
                      intricacyOf(trial.arguments));
  };
  const auto first = std::ranges::min_element(groups, {}, rank);
  return first->hasPassed() ? nullptr : &*first;
}

Grade gradeProgram(const CodeTask& task, const StudentProgram& program, const CaseGroups& cases) {
  StudentProcess student(program);
  const Reply loading = student.load();
  Grade grade = failedWhole(
      task,
      loading.fault
          ? loading
          : Reply{.fault = CodeFault{CodeText::tr("Not tried, since the program had been stopped twice.")}});
  grade.language = program.language();
  if (loading.fault)
    return grade;
  grade.printed = loading.printed;
  std::vector<Trial> answered;
  int overruns = 0;
  for (std::size_t i = 0; i < cases.size() && overruns < mostOverruns; ++i) {
    grade.groups[i] = tryGroup(task, student, cases[i], answered);
    grade.groups[i].name = task.groups()[static_cast<qsizetype>(i)];
    overruns +=
        grade.groups[i].failure.value_or(Trial{}).reply.fault.value_or(CodeFault{}).isOverLimit ? 1 : 0;
  }
  if (!grade.shown())
    return grade;

  const bool hasFault = grade.shown()->failure.value_or(Trial{}).reply.fault.has_value();
  grade.isConstant = !hasFault && std::ranges::all_of(answered, [&](const Trial& trial) {
    return trial.reply.answer == answered[0].reply.answer;
  });
  std::erase_if(answered, [](const Trial& trial) { return !hasDecimals(trial.arguments); });
  if (grade.isConstant)
    grade.mistakes = {
        {"constant",
         CodeText::tr(
             "Your function gives the same answer to every case. Does it return what it works out?")}};
  else if (!hasFault)
    grade.mistakes = task.mistakesIn(answered);
  for (GroupResult& group : grade.groups) {
    if (group.failure && overruns == 0 && (!hasFault || &group == grade.shown()))
      shrinkFailure(task, student, *group.failure);
    if (grade.isConstant && !group.failure)
      group.failure = Trial{{}, {.fault = CodeFault{grade.mistakes.front().advice}}};
  }
  if (const Trial failure = grade.shown()->failure.value_or(Trial{}); !failure.arguments.empty())
    grade.view = failure.reply.fault ? StudentView{} : task.viewOf(task.sceneOf(failure.arguments), student);
  return grade;
}

QString readSourceFile(const QString& path) {
  constexpr qint64 mostBytes = 1'000'000;
  const QByteArray bytes = readFile(path, mostBytes);
  QString text =
      QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
  return text.replace("\r\n", "\n").replace('\r', '\n');
}

QStringList codeFilesIn(const QStringList& paths) {
  QStringList files;
  for (const QString& path : paths) {
    QStringList found;
    for (QDirIterator entries(path, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         entries.hasNext();) {
      if (const QString file = entries.next(); codeLanguageOfFile(file))
        found << file;
    }
    if (found.isEmpty() && QFileInfo(path).isDir())
      throw InputError(CodeText::tr("This folder holds no .py, .js or .cpp file."), path);
    found.sort();
    files << (found.isEmpty() ? QStringList{path} : found);
  }
  return files;
}

auto gradeFiles(const CodeTask& task, const QStringList& files, std::uint64_t seed, const Progress& progress)
    -> std::vector<Grade> {
  for (const QString& file : files) {
    if (const std::optional<CodeLanguage> language = codeLanguageOfFile(file))
      requireToolsFor(*language);
  }
  const CaseGroups cases = casesOf(task, seed);
  std::vector<Grade> grades(files.size());
  std::atomic<qsizetype> next = 0;
  std::vector<std::unique_ptr<Task>> graders(std::clamp(QThread::idealThreadCount(), 2, 8));
  for (std::unique_ptr<Task>& grader : graders) {
    grader = std::make_unique<Task>([&](const Progress& /*progress*/) {
      for (qsizetype i = next++; i < files.size(); i = next++) {
        grades[i] = gradeFile(task, files[i], cases);
        grades[i].file = files[i];
      }
    });
  }
  for (const std::unique_ptr<Task>& grader : graders) {
    while (!grader->endsBy(QDeadlineTimer(50)))
      progress(static_cast<double>(next) / static_cast<double>(files.size() + std::ssize(graders)));
    grader->wait();
  }
  return grades;
}

}  // namespace rebond
