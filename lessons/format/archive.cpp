#include "lessons/format/archive.h"

#include <algorithm>
#include <utility>

#include <QFileInfo>

#include <zip.h>

#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"

namespace rebond {
namespace {

struct ArchiveText {
  Q_DECLARE_TR_FUNCTIONS(ArchiveText)
};

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ArchiveEntry {
  QString name;
  zip_uint64_t index = 0;
  qsizetype bytes = 0;
};

void checkArchiveSize(qint64 files, double bytes, const QString& path) {
  if (files > limits::archiveFiles || bytes > limits::archiveBytes)
    throw InputError(ArchiveText::tr("A lesson in one file holds at most %1 MB once unpacked, in %L2 files.")
                         .arg(limits::archiveBytes / 1'000'000)
                         .arg(limits::archiveFiles),
                     path);
}

bool isLink(zip_t* zip, zip_uint64_t index) {
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;
  zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
  return system == ZIP_OPSYS_UNIX && ((attributes >> 16) & 0170000) == 0120000;
}

/// Its files, from its index alone, so that a harmful archive is refused before anything is unpacked.
std::vector<ArchiveEntry> entriesOf(zip_t* zip, const QString& path) {
  std::vector<ArchiveEntry> entries;
  const zip_int64_t count = zip_get_num_entries(zip, 0);
  double bytes = 0;
  for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
    zip_stat_t entry;
    zip_stat_init(&entry);
    zip_stat_index(zip, index, 0, &entry);
    checkArchiveSize(count, bytes += static_cast<double>(entry.size), path);
    const QString given = QString::fromUtf8(entry.name).replace('\\', '/');
    const std::optional<QString> name = pathInsideFolder(given);
    if (!name || isLink(zip, index))
      throw InputError(ArchiveText::tr("The archive is refused: %1 leads outside it.").arg(quoted(given)),
                       path);
    if (!given.endsWith('/') && !name->startsWith("__MACOSX/"))
      entries.push_back({*name, index, static_cast<qsizetype>(entry.size)});
  }
  return entries;
}

/// People zip a folder as often as its files.
QString lessonRootOf(const std::vector<ArchiveEntry>& entries, const QString& path) {
  QStringList roots;
  for (const ArchiveEntry& entry : entries) {
    if (const QString file = entry.name.section('/', -1);
        QStringList{"en.md", "fr.md"}.contains(file, Qt::CaseInsensitive))
      roots << entry.name.chopped(file.size());
  }
  if (roots.isEmpty())
    throw InputError(ArchiveText::tr("This archive holds no lesson: it needs en.md or fr.md."), path);
  QString root = std::ranges::min(roots, {}, [](const QString& folder) { return folder.count('/'); });
  if (!std::ranges::all_of(roots, [&](const QString& other) { return other.startsWith(root); }))
    throw InputError(
        ArchiveText::tr("This archive holds several lessons. Unpack it, and open one of its folders."), path);
  return root;
}

QByteArray unpacked(zip_t* zip, const ArchiveEntry& entry, const QString& path) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, entry.index, 0),
                                                                zip_fclose);
  if (!file && zip_error_code_zip(zip_get_error(zip)) == ZIP_ER_NOPASSWD)
    throw InputError(ArchiveText::tr("This archive has a password. Unpack it, and open its folder."), path);
  // One byte more than it claims is asked for, which shows a false size, and makes the library check its sum.
  QByteArray bytes(entry.bytes + 1, Qt::Uninitialized);
  char further = 0;
  if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != entry.bytes ||
      zip_fread(file.get(), &further, 1) != 0)
    throw InputError(
        ArchiveText::tr("The archive is damaged at %1. Download or copy it again.").arg(quoted(entry.name)),
        path);
  bytes.chop(1);
  return bytes;
}

}  // namespace

bool isArchiveName(const QString& path) {
  return QStringList{"rebond", "zip"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

FolderFiles unpackLesson(const QByteArray& archive, const QString& path) {
  zip_source_t* source = zip_source_buffer_create(archive.constData(), archive.size(), 0, nullptr);
  const Zip zip(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
  if (!zip) {
    zip_source_free(source);
    throw InputError(
        ArchiveText::tr("This is not a zip archive, or it is damaged. Download or copy it again."), path);
  }
  const std::vector<ArchiveEntry> entries = entriesOf(zip.get(), path);
  const QString root = lessonRootOf(entries, path);
  FolderFiles files;
  for (const ArchiveEntry& entry : entries) {
    if (entry.name.startsWith(root))
      files[entry.name.mid(root.size())] = unpacked(zip.get(), entry, path);
  }
  return files;
}

QByteArray packFiles(const FolderFiles& files, const QString& path) {
  double bytes = 0;
  for (const auto& [name, content] : files)
    bytes += static_cast<double>(content.size());
  checkArchiveSize(std::ssize(files), bytes, path);

  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> buffer(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_source_keep(buffer.get());  // it must outlive the archive
  Zip zip(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  const auto require = [&](bool succeeded) {
    if (!succeeded)
      throw InputError(ArchiveText::tr("The archive cannot be made: %1.").arg(zip_strerror(zip.get())), path);
  };
  constexpr zip_uint16_t firstOfJanuary1980 = (1 << 5) | 1;
  for (const auto& [name, content] : files) {
    const zip_int64_t index =
        zip_file_add(zip.get(), name.toUtf8().constData(),
                     zip_source_buffer(zip.get(), content.constData(), content.size(), 0), ZIP_FL_ENC_UTF_8);
    require(index >= 0 && zip_file_set_dostime(zip.get(), index, 0, firstOfJanuary1980, 0) == 0);
  }
  require(zip_close(zip.get()) == 0);
  std::ignore = zip.release();

  zip_stat_t made;
  zip_source_stat(buffer.get(), &made);
  QByteArray archive(static_cast<qsizetype>(made.size), Qt::Uninitialized);
  zip_source_open(buffer.get());
  zip_source_read(buffer.get(), archive.data(), made.size);
  zip_source_close(buffer.get());
  checkArchiveSize(0, static_cast<double>(archive.size()), path);
  return archive;
}

}  // namespace rebond
