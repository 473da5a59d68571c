#pragma once

#include <QJsonObject>

#include "app/authoring/manuscript.h"

namespace rebond {

/// A lesson being written: its manuscript with the undo history, and what it has to do with its folder on
/// disk, which is its origin. All of it is in memory, so it can be saved anywhere whatever becomes of that
/// folder.
class Draft {
 public:
  explicit Draft(const QByteArray& firstScene);
  /// A built-in lesson or an archive is copied: saving asks for a folder.
  explicit Draft(const Lesson& lesson);
  /// From the `files` and the `state` of an earlier one.
  Draft(const Lesson& kept, const QJsonObject& state);

  const Manuscript& now() const { return history_[at_].manuscript; }
  /// In the language being written, even if that is blank.
  Lesson preview() const;
  /// The ordinary lesson folder that saving makes. A language with no text is left out.
  const FolderFiles& files() const { return files_; }
  QJsonObject state() const;
  bool isModified() const;
  /// Where it is saved. Empty until it is.
  const QString& origin() const { return origin_; }
  /// For a new scene or picture.
  QString freeName(const QString& stem, const QString& extension) const {
    return freeName(stem, extension, now());
  }
  /// The same, while a change is being made to this manuscript.
  QString freeName(const QString& stem, const QString& extension, const Manuscript& manuscript) const;
  /// It only counts once the text names it.
  void addFile(const QString& name, const QByteArray& bytes) { current().files[name] = bytes; }

  /// No edit, and so not undone.
  void goTo(int step, Language language);
  /// `joinsLast` makes one undo take back this change and the one before.
  void change(const std::function<void(Manuscript&)>& edit, bool joinsLast = false);
  bool canUndo() const { return at_ > 0; }
  bool canRedo() const { return at_ + 1 < history_.size(); }
  /// Both go to the step and the language where the change was made.
  void undo();
  void redo();

  /// Takes what another program has changed in the origin, where it was not changed here. True if there was
  /// any. Throws InputError if the texts there cannot be read.
  bool followOrigin();
  /// The files that saving in this folder would replace or bring back, though another program wrote or
  /// deleted them.
  QStringList conflictsIn(const QString& folder) const;
  /// Throws InputError, and then no file has been replaced.
  void saveTo(const QString& folder);

 private:
  /// A file when it was last read from the origin, or saved there.
  struct Baseline {
    QByteArray ours;  ///< As we would write it.
    QString digest;   ///< Of the file, which may have other line endings or spacing.
  };

  Manuscript& current() { return history_[at_].manuscript; }
  void readTexts(const Lesson& lesson);
  void takeFile(const QString& name, const QByteArray& bytes);
  /// Works out the files again, with any of the folder that the text has come to name.
  void compile(const LessonFolder& source);
  void compile();
  bool isEdited(const QString& name) const;
  bool hasChangedOutside(const QString& name) const;
  bool isOrigin(const QString& folder) const;
  FolderFiles filesToWriteIn(const QString& folder) const;

  struct Version {
    Manuscript manuscript;
    int stepBefore;  ///< Where the change that made it began,
    int stepAfter;   ///< and where it ended.
    Language language;
  };

  std::vector<Version> history_{Version()};
  std::size_t at_ = 0;
  std::map<Language, LessonText> parsed_;
  FolderFiles files_;
  QString origin_;
  std::map<QString, Baseline> baselines_;
};

}  // namespace rebond
