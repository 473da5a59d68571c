#pragma once

#include <QSettings>

#include "lessons/format/code_listing.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// What is remembered from one launch to the next. A missing or damaged entry gives its default.
class Preferences {
 public:
  struct Place {
    QString lesson;  ///< A Lesson's key. Empty if none was opened yet.
    int step = 0;
  };

  Preferences();

  Language language() const;
  void setLanguage(Language language) { settings_.setValue("language", codeOf(language)); }
  CodeLanguage codeLanguage() const {
    return codeLanguageNamed(settings_.value("code").toString()).value_or(CodeLanguage::Python);
  }
  void setCodeLanguage(CodeLanguage language) { settings_.setValue("code", idOf(language)); }
  Appearance::Skin skin(bool whenPresenting) const;
  void setSkin(const Appearance::Skin& skin, bool whenPresenting);
  bool animates() const { return settings_.value("animations", true).toBool(); }
  void setAnimates(bool on) { settings_.setValue("animations", on); }

  QString exportFolder() const;
  void setExportFolder(const QString& folder) { setLayout("export/folder", folder); }
  QStringList recentScenes() const { return settings_.value("recent/scenes").toStringList(); }
  void addRecentScene(const QString& file) { pushFront("recent/scenes", file, 8); }
  QStringList ownLessons() const { return settings_.value("recent/lessons").toStringList(); }
  void addOwnLesson(const QString& folder) { pushFront("recent/lessons", folder, 60); }
  void forgetOwnLesson(const QString& folder);

  Place lastPlace() const {
    return {settings_.value("resume/lesson").toString(), settings_.value("resume/step").toInt()};
  }
  void recordVisit(const Place& place);
  /// How many different steps of a lesson have been opened.
  int stepsSeen(const QString& lesson) const {
    return static_cast<int>(progress().value(lesson).toStringList().size());
  }

  /// Window geometry, panels, folders and the like, which only their own widget understands.
  QVariant layout(const QString& key) const { return settings_.value("layout/" + key); }
  void setLayout(const QString& key, const QVariant& value) { settings_.setValue("layout/" + key, value); }

 private:
  QVariantMap progress() const { return settings_.value("progress").toMap(); }
  void pushFront(const QString& key, const QString& item, int most);

  QSettings settings_;
};

}  // namespace rebond
