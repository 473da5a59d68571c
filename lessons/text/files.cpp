#include "lessons/text/files.h"

#include <filesystem>

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <QTemporaryDir>

#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"

namespace rebond {
namespace {

struct FileText {
  Q_DECLARE_TR_FUNCTIONS(FileText)
};

[[noreturn]] void failToWrite(const QString& path, const QString& cause) {
  throw InputError(FileText::tr("The file cannot be written: %1.").arg(cause), path);
}

void requirePlaceFor(const QString& path) {
  const QFileInfo target(path);
  if (!target.dir().exists())
    throw InputError(FileText::tr("The file cannot be written: its folder does not exist."), path);
  if (target.exists() && !target.isFile())
    throw InputError(FileText::tr("The file cannot be written: a folder or a device has this name."), path);
  if (target.exists() && !target.isWritable())
    throw InputError(FileText::tr("The file cannot be written: it is read-only."), path);
}

/// `name` is what messages call it.
void writeAs(const QString& path, const QString& name, const std::function<void(const ByteSink&)>& produce) {
  QSaveFile file(path);
  const auto require = [&](bool succeeded) {
    if (!succeeded)
      failToWrite(name, file.errorString());
  };
  require(file.open(QIODevice::WriteOnly));
  produce([&](const QByteArray& bytes) { require(file.write(bytes) == bytes.size()); });
  require(file.flush());  // on a full disk, commit() alone reports success and leaves a cut file
  require(file.commit());
}

}  // namespace

void checkFileSize(qint64 bytes, const QString& path, qint64 limit) {
  if (bytes > limit)
    throw InputError(FileText::tr("The file is larger than the limit of %1 MB.").arg(limit / 1'000'000),
                     path);
}

QByteArray readFile(const QString& path, qint64 limit) {
  QFile file(path);
  if (!file.exists())
    throw InputError(FileText::tr("There is no such file."), path);
  if (QFileInfo(path).isDir())
    throw InputError(FileText::tr("This is a folder, not a file."), path);
  if (!file.open(QIODevice::ReadOnly))
    throw InputError(FileText::tr("The file cannot be read: %1.").arg(file.errorString()), path);
  checkFileSize(file.size(), path, limit);
  QByteArray bytes = file.read(file.size() > 0 ? file.size() : limit + 1);  // a pipe has no size
  checkFileSize(bytes.size(), path, limit);
  return bytes;
}

QString readTextFile(const QString& path) {
  return decodeText(readFile(path), path);
}

QString decodeText(const QByteArray& bytes, const QString& path) {
  checkFileSize(bytes.size(), path);
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                         QStringConverter::Flag::Stateless);
  QString text = decoder(bytes);
  if (decoder.hasError() || text.contains(QChar::Null)) {
    const auto line =
        text.left(std::max(qsizetype{0}, text.indexOf(QChar::ReplacementCharacter))).count('\n') + 1;
    throw InputError(FileText::tr("The text is not in UTF-8. Save the file again with that encoding."), path,
                     static_cast<int>(line));
  }
  return text.replace("\r\n", "\n").replace('\r', '\n');
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
  requirePlaceFor(path);
  writeAs(path, path, produce);
}

// A QSaveFile stays open until it replaces its file, and a system may allow only 256 open files.
void writeFiles(const QStringList& paths, const std::function<void(qsizetype, const ByteSink&)>& produce) {
  std::ranges::for_each(paths, requirePlaceFor);
  const QTemporaryDir waiting(QFileInfo(paths.first()).dir().filePath(".rebond"));
  if (!waiting.isValid())
    failToWrite(paths.first(), waiting.errorString());
  const auto waitingFile = [&](qsizetype i) { return waiting.filePath(QString::number(i)); };
  for (qsizetype i = 0; i < paths.size(); ++i)
    writeAs(waitingFile(i), paths[i], [&](const ByteSink& sink) { produce(i, sink); });
  for (qsizetype i = 0; i < paths.size(); ++i) {
    std::error_code error;
    const QFileInfo target(paths[i]);
    if (target.exists())
      QFile::setPermissions(waitingFile(i), target.permissions());
    std::filesystem::rename(
        QFile(waitingFile(i)).filesystemFileName(),
        target.exists() ? target.filesystemCanonicalFilePath() : target.filesystemFilePath(), error);
    if (error)
      failToWrite(paths[i], QString::fromStdString(error.message()));
  }
}

void writeFile(const QString& path, const QByteArray& bytes) {
  writeFile(path, [&](const ByteSink& sink) { sink(bytes); });
}

}  // namespace rebond
