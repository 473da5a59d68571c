#include "app/coding/code_run.h"

#include "app/coding/cases.h"
#include "lessons/text/input_error.h"

namespace rebond {

void CodeRun::start(const CodeTask& task, CodeLanguage language, const QString& source, const Scene& scene) {
  stop();
  task_ = &task;
  waiting_ = scene;
  launch(
      [=, this](const Progress& /*progress*/) {
        program_ = std::make_unique<StudentProgram>(task_->signature(), language, source);
        grade_ = gradeProgram(*task_, *program_, casesOf(*task_, 1));
      },
      [this] {
        if (!grade_.hasRun())
          program_.reset();
        emit graded(grade_);
      });
}

void CodeRun::stop() {
  work_.reset();
  program_.reset();
  task_ = nullptr;
  ++launches_;
}

void CodeRun::follow(const Scene& scene) {
  waiting_ = scene;
  viewNext();
}

void CodeRun::viewNext() {
  if (isBusy() || !program_ || !waiting_)
    return;
  launch(
      [this, scene = *waiting_](const Progress& /*progress*/) {
        try {
          StudentProcess student(*program_);
          view_ = task_->viewOf(scene, student);
        } catch (const InputError& unfit) {
          view_ = {.remark = unfit.cause()};
        }
      },
      [this] { emit viewed(view_); });
  waiting_.reset();
}

void CodeRun::launch(const Task::Work& work, const std::function<void()>& then) {
  work_ = std::make_unique<Task>(work, this, [=, this, launch = ++launches_] {
    if (launch != launches_)
      return;
    try {
      std::exchange(work_, nullptr)->wait();
      then();
      viewNext();
    } catch (const InputError& error) {
      stop();
      emit failed(error.message());
    }
  });
}

}  // namespace rebond
