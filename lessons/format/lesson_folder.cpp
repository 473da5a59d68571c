#include "lessons/format/lesson_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"

namespace rebond {
namespace {

std::optional<QString> spellingAmong(const QStringList& entries, const QString& name) {
  if (entries.contains(name))
    return name;
  const QString composed = name.normalized(QString::NormalizationForm_C);
  const auto alike = std::ranges::find_if(entries, [&](const QString& entry) {
    return entry.normalized(QString::NormalizationForm_C).compare(composed, Qt::CaseInsensitive) == 0;
  });
  return alike == entries.end() ? std::nullopt : std::optional(*alike);
}

}  // namespace

std::optional<QString> pathInsideFolder(const QString& name) {
  const QString relative = QDir::cleanPath(QString(name).replace('\\', '/'));
  const bool leadsOut =
      relative.contains(':') || relative.startsWith('/') || (relative + '/').startsWith("../");
  return leadsOut ? std::nullopt : std::optional(relative);
}

std::optional<QString> LessonFolder::spellingOf(const QString& relative) const {
  if (held_) {
    QStringList names;
    for (const auto& [name, bytes] : *held_)
      names << name;
    return spellingAmong(names, relative);
  }
  QStringList parts;
  for (const QString& part : relative.split('/')) {
    const std::optional<QString> spelt =
        spellingAmong(QDir(pathOf(parts.join('/'))).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), part);
    if (!spelt)
      return std::nullopt;
    parts << *spelt;
  }
  return parts.join('/');
}

QString LessonFolder::require(const QString& name) const {
  const std::optional<QString> relative = pathInsideFolder(name);
  const std::optional<QString> spelt = relative ? spellingOf(*relative) : std::nullopt;
  if (relative && !spelt) {
    const QStringList alike = fileNames().filter(
        QRegularExpression(QRegularExpression::escape('.' + QFileInfo(*relative).suffix()) + '$',
                           QRegularExpression::CaseInsensitiveOption));
    throw InputError((CourseText::tr("The lesson's folder has no file %1.").arg(quoted(name)) + ' ' +
                      suggestion(*relative, alike))
                         .trimmed());
  }
  if (!spelt ||
      (!held_ &&
       !QFileInfo(pathOf(*spelt)).canonicalFilePath().startsWith(QFileInfo(path_).canonicalFilePath() + '/')))
    throw InputError(
        CourseText::tr("%1 lies outside the lesson's folder. Copy it into the folder.").arg(quoted(name)));
  return *spelt;
}

std::optional<QString> LessonFolder::find(const QString& name) const {
  try {
    return require(name);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

QStringList LessonFolder::fileNames() const {
  if (!held_)
    return QDir(path_).entryList(QDir::Files);
  QStringList names;
  for (const auto& [name, bytes] : *held_) {
    if (!name.contains('/'))
      names << name;
  }
  return names;
}

QByteArray LessonFolder::read(const QString& name) const {
  const QString spelt = require(name);
  return held_ ? held_->at(spelt) : readFile(pathOf(spelt), limits::pictureBytes);
}

QString LessonFolder::readText(const QString& name) const {
  const QString spelt = require(name);
  return held_ ? decodeText(held_->at(spelt), pathOf(spelt)) : readTextFile(pathOf(spelt));
}

}  // namespace rebond
