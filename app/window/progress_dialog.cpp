#include "app/window/progress_dialog.h"

#include <QApplication>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include "app/window/prompts.h"

namespace rebond {
namespace {

struct ProgressText {
  Q_DECLARE_TR_FUNCTIONS(ProgressText)
};

}  // namespace

Outcome withProgress(QWidget* parent, const Task::Work& work, std::optional<Language> language) {
  QProgressDialog dialog(ProgressText::tr("Working…"), QString(), 0, 100, parent);
  dialog.setCancelButtonText(ProgressText::tr("Cancel"));
  dialog.setWindowModality(Qt::WindowModal);
  dialog.setMinimumDuration(400);
  dialog.setValue(0);
  QTimer waking;
  waking.start(50);

  bool isDone = false;
  const bool isSound = attempt(parent, [&] {
    const QScopeGuard closing([&] { dialog.reset(); });
    const LanguageScope scope(language);
    Task task(work, &dialog, [] {});
    while (!task.hasEnded()) {
      QApplication::processEvents(
          QEventLoop::WaitForMoreEvents |
          (dialog.isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents));
      if (dialog.wasCanceled())
        task.askToStop();
      else
        dialog.setValue(qFloor(99 * task.progress()));
    }
    isDone = task.wait();
  });
  if (!isSound)
    return Outcome::Failed;
  return isDone ? Outcome::Done : Outcome::Cancelled;
}

}  // namespace rebond
