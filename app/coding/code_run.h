#pragma once

#include <QObject>

#include "app/coding/grading.h"

namespace rebond {

/// Runs a student's program in the background: through its task's cases, then on each scene that it is shown.
class CodeRun : public QObject {
  Q_OBJECT

 public:
  void start(const CodeTask& task, CodeLanguage language, const QString& source, const Scene& scene);
  /// Does nothing unless a program was started. Only the latest scene waits its turn.
  void follow(const Scene& scene);
  /// Forgets the program.
  void stop();
  bool isStarted() const { return task_ != nullptr; }
  bool isBusy() const { return work_ != nullptr; }

 signals:
  void graded(const rebond::Grade& grade);
  void viewed(const rebond::StudentView& view);
  /// Through no fault of the student's.
  void failed(const QString& reason);

 private:
  void launch(const Task::Work& work, const std::function<void()>& then);
  void viewNext();

  const CodeTask* task_ = nullptr;
  std::optional<Scene> waiting_;
  int launches_ = 0;
  // The work fills these in, and they are read once it has ended.
  std::unique_ptr<StudentProgram> program_;
  Grade grade_;
  StudentView view_;
  std::unique_ptr<Task> work_;
};

}  // namespace rebond
