#pragma once

#include <QJsonObject>
#include <QLockFile>

#include "lessons/format/lesson_folder.h"

namespace rebond {

/// Unsaved work on disk, so that it survives a crash: its files, and what its owner needs to carry on. The
/// folder is locked for as long as this lives. What writes or reads throws InputError.
class DraftFolder {
 public:
  /// Nothing is written until `keep`.
  DraftFolder();
  ~DraftFolder();
  /// The latest one that no running Rebond holds, if there is any.
  static std::unique_ptr<DraftFolder> orphan();

  const QString& path() const { return path_; }
  QJsonObject state() const;

  void keep(FolderFiles files, const QJsonObject& state);
  /// Deletes it, once nothing is unsaved.
  void clear();

  // A mark stands while a draft is being opened, so that the next start knows if that ended in a crash.
  void markOpening(bool isOpening);
  bool hasFailedToOpen() const;
  /// Moves it where no start looks, and says where.
  QString setAside();

 private:
  explicit DraftFolder(QString path);

  QString path_;
  QLockFile lock_;
  FolderFiles kept_;
};

/// Tells a file's content from any other. Empty if there is no such file.
QString digestOfFile(const QString& path);
QString digestOf(const QByteArray& bytes);

/// Makes the folders that are needed. No file is replaced until all are written, and `last` come after the
/// others.
void writeIntoFolder(const QString& folder, const FolderFiles& files, const QStringList& last);

}  // namespace rebond
