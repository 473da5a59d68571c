#include "app/window/progress_dialog.h"

#include <QApplication>
#include <QProgressDialog>
#include <QTimer>

#include "app/window/prompts.h"

namespace rebond {
namespace {

struct ProgressText {
  Q_DECLARE_TR_FUNCTIONS(ProgressText)
};

}  // namespace

void awaitTask(QWidget* parent, Task& task) {
  QProgressDialog dialog(ProgressText::tr("Working…"), ProgressText::tr("Stop"), 0, 100, parent);
  dialog.setWindowTitle("Rebond");
  dialog.setWindowModality(Qt::WindowModal);
  dialog.setMinimumDuration(250);
  dialog.setValue(0);
  QTimer waking;
  waking.start(10);
  while (!task.hasEnded()) {
    QApplication::processEvents(
        QEventLoop::WaitForMoreEvents |
        (dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents));
    if (dialog.wasCanceled()) {
      task.askToStop();
    } else if (dialog.isVisible()) {
      dialog.setMaximum(task.progress() > 0 ? 100 : 0);  // with no end in sight, the bar sweeps
      if (task.progress() > 0)
        dialog.setValue(qFloor(99 * task.progress()));
    }
  }
  dialog.reset();
}

Outcome withProgress(QWidget* parent, const Task::Work& work, std::optional<Language> language) {
  bool isDone = false;
  const bool isSound = attempt(parent, [&] {
    const LanguageScope scope(language);
    Task task(work);
    if (!task.endsBy(QDeadlineTimer(20)))
      awaitTask(parent, task);
    isDone = task.wait();
  });
  if (!isSound)
    return Outcome::Failed;
  return isDone ? Outcome::Done : Outcome::Cancelled;
}

}  // namespace rebond
