#pragma once

#include <QLockFile>

#include "lessons/format/lesson.h"

namespace rebond {

/// A lesson being written. It lives in a folder of its own, kept up to date at each change, so that it
/// survives a crash. Both languages always have the same steps. Anything that writes throws InputError.
class Draft {
 public:
  static std::unique_ptr<Draft> blank(const SavedScene& firstScene);
  /// A built-in lesson is copied: saving asks for a folder.
  static std::unique_ptr<Draft> of(const Lesson& lesson);
  /// An unsaved draft that no running Rebond holds, if there is one.
  static std::unique_ptr<Draft> orphan();

  /// With one language only, for the preview.
  Lesson lesson(Language language) const {
    return {lesson_.folder, {{language, text(language)}}, lesson_.files};
  }
  const LessonText& text(Language language) const { return lesson_.texts.at(language); }
  int stepCount() const { return lesson_.stepCount(); }
  const QString& folder() const { return lesson_.folder; }
  /// Where it is saved. Empty until it is.
  const QString& origin() const { return origin_; }
  bool isModified() const { return isModified_; }
  /// True if another program has changed the origin's files since they were read or saved.
  bool hasOriginChanged() const { return !origin_.isEmpty() && fingerprintOf(origin_) != fingerprint_; }

  void setTitle(Language language, const QString& title);
  void setStepText(Language language, int step, const QString& title, const QString& body);
  /// Without a scene, the step keeps the one before it.
  void setScene(int step, const std::optional<SavedScene>& scene);
  void insertStep(int index, const SavedScene& scene);
  void removeStep(int step);
  void swapSteps(int first, int second);
  /// Copies a picture in, and gives the name to link it by.
  QString addPicture(const QString& path);

  /// Writes an ordinary lesson folder. A language with no text is left out.
  void writeTo(const QString& target) const;
  void saveTo(const QString& target);
  /// Deletes the draft's own folder.
  void discard();

 private:
  explicit Draft(const QString& folder);
  static QString newFolder();
  static QByteArray fingerprintOf(const QString& folder);
  void adopt(const Lesson& lesson);
  void changed();

  QString freeName(const QString& stem, const QString& extension) const;
  void copyFiles(const QString& from, const QString& to, bool replaces) const;
  bool isWritten(Language language) const;

  Lesson lesson_;
  QString origin_;
  QByteArray fingerprint_;
  bool isModified_ = false;
  QLockFile lock_;
};

}  // namespace rebond
