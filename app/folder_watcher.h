#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace rebond {

/// Tells when the files of a lesson folder have changed and settled.
class FolderWatcher : public QObject {
  Q_OBJECT

 public:
  FolderWatcher();
  /// An empty path stops watching.
  void watch(const QString& folder);
  /// For a listener that cannot act just now.
  void tellAgain() { settling_.start(); }

 signals:
  void changed();

 private:
  QString folder_;
  std::unique_ptr<QFileSystemWatcher> watcher_;
  QTimer settling_;
};

}  // namespace rebond
