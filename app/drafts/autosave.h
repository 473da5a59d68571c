#pragma once

#include <QObject>

#include "app/drafts/draft_folder.h"
#include "views/run/task.h"

namespace rebond {

/// Keeps a draft folder up to date, off the window's thread.
class Autosave : public QObject {
  Q_OBJECT

 public:
  /// Runs in a task, so it must own what it uses. It may throw InputError.
  using Keeping = std::function<void(DraftFolder&)>;

  ~Autosave() override {
    const QSignalBlocker silence(this);
    settle();
  }

  /// Carries on in a recovered folder.
  void adopt(std::unique_ptr<DraftFolder> folder);
  void markOpened();
  /// Of those that wait for their turn, only the last is done.
  void keep(Keeping keeping);
  void clear();
  /// Returns once all that was asked for is done.
  void settle();

 signals:
  /// Once, and not again until a draft has been kept.
  void failed(const QString& message);

 private:
  void startNext();
  void finish();

  std::unique_ptr<DraftFolder> folder_;
  Keeping next_;
  bool isFailing_ = false;
  std::optional<Task> task_;
};

}  // namespace rebond
