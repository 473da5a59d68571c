#pragma once

#include "app/coding/code_task.h"
#include "views/run/task.h"

namespace rebond {

struct GroupResult {
  QString name;
  int cases = 0;
  int passed = 0;
  std::optional<Trial> failure = {};  ///< The simplest. It has no arguments if the file could not be run.

  bool hasPassed() const { return !failure; }
};

/// What a file's code made of a task's cases.
struct Grade {
  const CodeTask* task = nullptr;
  QString file = {};
  CodeLanguage language = CodeLanguage::Python;
  std::vector<GroupResult> groups = {};
  std::vector<Mistake> mistakes = {};
  QString printed = {};                  ///< While the file loaded.
  bool isConstant = false;               ///< It gave one answer to everything, which earns nothing.
  std::optional<StudentView> view = {};  ///< On the scene of the failure that is shown.

  int passedGroups() const {
    return static_cast<int>(std::ranges::count_if(groups, &GroupResult::hasPassed));
  }
  double score() const { return static_cast<double>(passedGroups()) / static_cast<double>(groups.size()); }
  /// The group whose failure is shown. Null if all pass.
  const GroupResult* shown() const;
  /// False if the file could not be read, compiled or loaded.
  bool hasRun() const { return groups.front().cases > 0; }
};

using CaseGroups = std::vector<std::vector<Case>>;

Grade gradeProgram(const CodeTask& task, const StudentProgram& program, const CaseGroups& cases);

/// A folder stands for the Python, JavaScript and C++ files under it. Throws InputError if it has none.
QStringList codeFilesIn(const QStringList& paths);
/// Several at a time. A file that cannot be read fails alone. Throws InputError if a language cannot be run
/// here.
std::vector<Grade> gradeFiles(const CodeTask& task, const QStringList& files, std::uint64_t seed,
                              const Progress& progress);
/// Comments in an old encoding do not spoil it. Throws InputError.
QString readSourceFile(const QString& path);

}  // namespace rebond
