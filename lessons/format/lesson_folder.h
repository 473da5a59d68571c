#pragma once

#include <map>
#include <memory>
#include <optional>

#include <QByteArray>
#include <QCoreApplication>
#include <QStringList>

namespace rebond {

struct CourseText {
  Q_DECLARE_TR_FUNCTIONS(CourseText)
};

/// By their paths within a folder, with / between the parts.
using FolderFiles = std::map<QString, QByteArray>;

/// Where a lesson's files come from: a folder on disk, or memory, for an archive and for a lesson being
/// written. Letter case is ignored, as on the systems where many lessons are written.
class LessonFolder {
 public:
  LessonFolder() = default;
  explicit LessonFolder(QString path) : path_(std::move(path)) {}
  /// `path` only names them in messages.
  LessonFolder(QString path, FolderFiles files)
      : path_(std::move(path)), held_(std::make_shared<const FolderFiles>(std::move(files))) {}

  const QString& path() const { return path_; }
  QString pathOf(const QString& name) const { return path_.isEmpty() ? name : path_ + '/' + name; }
  bool isOnDisk() const { return !held_; }

  /// How the folder spells a file that a lesson names. Nothing if it is missing, or lies outside.
  std::optional<QString> find(const QString& name) const;
  /// The same, or else an InputError that says why.
  QString require(const QString& name) const;
  /// Those that lie in no sub-folder.
  QStringList fileNames() const;

  // These take a name as a lesson gives it, and throw InputError.
  QByteArray read(const QString& name) const;
  QString readText(const QString& name) const;

  bool operator==(const LessonFolder&) const = default;

 private:
  std::optional<QString> spellingOf(const QString& relative) const;

  QString path_;
  std::shared_ptr<const FolderFiles> held_;
};

/// With / between its parts and no detour. Nothing if it leads out of its folder.
std::optional<QString> pathInsideFolder(const QString& name);

}  // namespace rebond
