#include "app/preferences.h"

#include <QDir>

#include "lessons/text/user_files.h"

namespace rebond {

Preferences::Preferences() : settings_(settingsFile(), QSettings::IniFormat) {
  if (!settings_.contains("format"))
    settings_.setValue("format", 1);
}

Language Preferences::language() const {
  return languageFromCode(settings_.value("language").toString()).value_or(systemLanguage());
}

Appearance::Skin Preferences::skin(bool whenPresenting) const {
  const QString group = whenPresenting ? "presenting/" : "look/";
  const QString theme = settings_.value(group + "theme").toString();
  const QString usual = whenPresenting ? "projector" : "light";
  return {themeIds().contains(theme) ? theme : usual, settings_.value(group + "textSteps").toInt()};
}

void Preferences::setSkin(const Appearance::Skin& skin, bool whenPresenting) {
  if (!whenPresenting)  // a presentation always starts in the projector theme
    settings_.setValue("look/theme", skin.theme);
  settings_.setValue(whenPresenting ? "presenting/textSteps" : "look/textSteps", skin.textSteps);
}

void Preferences::pushFront(const QString& key, const QString& item, int most) {
  QStringList items = settings_.value(key).toStringList();
  items.removeAll(item);
  items.prepend(item);
  settings_.setValue(key, items.mid(0, most));
}

void Preferences::forgetOwnLesson(const QString& folder) {
  QStringList folders = ownLessons();
  folders.removeAll(folder);
  settings_.setValue("recent/lessons", folders);
}

void Preferences::recordVisit(const Place& place) {
  QVariantMap all = progress();
  QStringList seen = all.value(place.lesson).toStringList() << QString::number(place.step);
  seen.removeDuplicates();
  all[place.lesson] = seen;
  settings_.setValue("progress", all);
  settings_.setValue("resume/lesson", place.lesson);
  settings_.setValue("resume/step", place.step);
}

QString Preferences::exportFolder() const {
  const QString folder = layout("export/folder").toString();
  return folder.isEmpty() ? QDir::homePath() : folder;
}

}  // namespace rebond
