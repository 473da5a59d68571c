#include "lessons/text/user_files.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace rebond {
namespace {

QString inChosenHome(const QString& name, const QString& usual) {
  const QString home = qEnvironmentVariable("REBOND_HOME");
  return home.isEmpty() ? usual : QDir(home).absoluteFilePath(name);
}

}  // namespace

QString settingsFile() {
  return inChosenHome("rebond.ini",
                      QSettings(QSettings::IniFormat, QSettings::UserScope, "rebond", "rebond").fileName());
}

QString draftsFolder() {
  return inChosenHome("drafts",
                      QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts");
}

QString studentCodeFolder() {
  return inChosenHome("code", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/code");
}

QString formulaCacheFolder() {
  return inChosenHome("formulas",
                      QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/formulas");
}

}  // namespace rebond
