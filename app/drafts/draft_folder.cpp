#include "app/drafts/draft_folder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QUuid>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"
#include "lessons/text/user_files.h"

namespace rebond {
namespace {

constexpr QLatin1StringView stateFile(".draft");
constexpr QLatin1StringView openingMark("/.opening");

}  // namespace

QString digestOf(const QByteArray& bytes) {
  return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QString digestOfFile(const QString& path) {
  QFile file(path);
  QCryptographicHash hash(QCryptographicHash::Sha1);
  return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
             ? hash.result().toHex()
             : QByteArray();
}

void writeIntoFolder(const QString& folder, const FolderFiles& files, const QStringList& last) {
  QStringList names;
  for (const auto& [name, bytes] : files)
    names << name;
  std::ranges::sort(names, {}, [&](const QString& name) {
    return std::pair(last.contains(name, Qt::CaseInsensitive), name);
  });
  QStringList paths;
  for (const QString& name : names) {
    paths << folder + '/' + name;
    if (const QString parent = QFileInfo(paths.last()).path(); !QDir().mkpath(parent))
      throw InputError(QCoreApplication::translate("DraftText", "This folder cannot be created."), parent);
  }
  if (!paths.isEmpty())
    writeFiles(paths, [&](qsizetype i, const ByteSink& sink) { sink(files.at(names[i])); });
}

DraftFolder::DraftFolder() : DraftFolder(draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

DraftFolder::DraftFolder(QString path) : path_(std::move(path)), lock_(path_ + "/.lock") {
  lock_.setStaleLockTime(0);
}

DraftFolder::~DraftFolder() {
  if (lock_.isLocked())
    markOpening(false);
}

std::unique_ptr<DraftFolder> DraftFolder::orphan() {
  for (const QFileInfo& entry :
       QDir(draftsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
    std::unique_ptr<DraftFolder> draft(new DraftFolder(entry.filePath()));
    if (!draft->lock_.tryLock())
      continue;
    if (QFile::exists(draft->path_ + '/' + stateFile))
      return draft;
    draft->clear();  // it held nothing unsaved
  }
  return nullptr;
}

QJsonObject DraftFolder::state() const {
  return QJsonDocument::fromJson(readFile(path_ + '/' + stateFile)).object();
}

void DraftFolder::keep(FolderFiles files, const QJsonObject& state) {
  if (!lock_.isLocked() && QDir().mkpath(path_))
    lock_.tryLock();
  files[stateFile] = QJsonDocument(state).toJson();
  FolderFiles changed = files;
  std::erase_if(changed, [&](const auto& file) {
    return kept_.contains(file.first) && kept_.at(file.first) == file.second;
  });
  writeIntoFolder(path_, changed, {"en.md", "fr.md", stateFile});
  for (const QString& name : QDir(path_).entryList({"*.md"}, QDir::Files)) {
    if (!files.contains(name))  // a language whose text was all taken back
      QFile::remove(path_ + '/' + name);
  }
  kept_ = std::move(files);
}

void DraftFolder::clear() {
  kept_.clear();
  QFile::remove(path_ + '/' + stateFile);  // first, so that a half-deleted draft is never opened
  lock_.unlock();
  QDir(path_).removeRecursively();
}

void DraftFolder::markOpening(bool isOpening) {
  QFile mark(path_ + openingMark);
  std::ignore = isOpening ? mark.open(QIODevice::WriteOnly) : mark.remove();
}

bool DraftFolder::hasFailedToOpen() const {
  return QFile::exists(path_ + openingMark);
}

QString DraftFolder::setAside() {
  const QString shelf = draftsFolder() + "-set-aside";
  const QString place = shelf + '/' + QFileInfo(path_).fileName();
  lock_.unlock();
  return QDir().mkpath(shelf) && QDir().rename(path_, place) ? place : path_;
}

}  // namespace rebond
