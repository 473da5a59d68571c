#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "views/widgets/code_editor.h"

namespace rebond {

/// Keeps an editor and a file the same: what is typed is saved at once, and what another program saves is
/// taken in.
class WorkFile : public QObject {
  Q_OBJECT

 public:
  explicit WorkFile(CodeEditor& editor);

  /// A file that does not exist is only made once something is typed. Throws InputError, and then changes
  /// nothing.
  void open(const QString& path, const QString& ifMissing);
  const QString& path() const { return path_; }
  /// False if it could not be written.
  bool save();

 signals:
  void changedOutside();
  void failed(const QString& reason);

 private:
  void watch();
  void takeIn();

  CodeEditor& editor_;
  QString path_;
  QString saved_;  ///< As the editor gives it.
  QTimer saving_;
  QTimer settling_;
  std::unique_ptr<QFileSystemWatcher> watcher_;
};

}  // namespace rebond
