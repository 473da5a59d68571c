#include "lessons/format/files.h"

#include <list>

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include "lessons/format/input_error.h"
#include "lessons/format/limits.h"

namespace rebond {
namespace {

struct FileText {
  Q_DECLARE_TR_FUNCTIONS(FileText)
};

}  // namespace

QByteArray readFile(const QString& path) {
  QFile file(path);
  if (!file.exists())
    throw InputError(FileText::tr("There is no such file."), path);
  if (QFileInfo(path).isDir())
    throw InputError(FileText::tr("This is a folder, not a file."), path);
  if (!file.open(QIODevice::ReadOnly))
    throw InputError(FileText::tr("The file cannot be read: %1.").arg(file.errorString()), path);
  QByteArray bytes = file.read(file.size() > 0 ? std::min<qint64>(file.size(), limits::fileBytes + 1)
                                               : limits::fileBytes + 1);
  if (bytes.size() > limits::fileBytes)
    throw InputError(
        FileText::tr("The file is larger than the limit of %1 MB.").arg(limits::fileBytes / 1'000'000), path);
  return bytes;
}

QString readTextFile(const QString& path) {
  const QByteArray bytes = readFile(path);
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

void writeFiles(const QStringList& paths, const std::function<void(qsizetype, const ByteSink&)>& produce) {
  const auto require = [](bool succeeded, const QSaveFile& file) {
    if (!succeeded)
      throw InputError(FileText::tr("The file cannot be written: %1.").arg(file.errorString()),
                       file.fileName());
  };
  std::list<QSaveFile> files;
  for (const QString& path : paths) {
    const QFileInfo target(path);
    if (!target.dir().exists())
      throw InputError(FileText::tr("The file cannot be written: its folder does not exist."), path);
    if (target.exists() && !target.isFile())
      throw InputError(FileText::tr("The file cannot be written: a folder or a device has this name."), path);
    QSaveFile& file = files.emplace_back(path);
    require(file.open(QIODevice::WriteOnly), file);
    produce(std::ssize(files) - 1,
            [&](const QByteArray& bytes) { require(file.write(bytes) == bytes.size(), file); });
    require(file.flush(), file);  // on a full disk, commit() alone reports success and leaves a cut file
  }
  for (QSaveFile& file : files)
    require(file.commit(), file);
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce) {
  writeFiles({path}, [&](qsizetype /*index*/, const ByteSink& sink) { produce(sink); });
}

void writeFile(const QString& path, const QByteArray& bytes) {
  writeFile(path, [&](const ByteSink& sink) { sink(bytes); });
}

}  // namespace rebond
