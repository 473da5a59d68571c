#pragma once

#include "lessons/format/lesson_folder.h"

namespace rebond {

/// Whether the name is that of a lesson in one file: a zip, called .rebond or .zip.
bool isArchiveName(const QString& path);

// These throw InputError. `path` only names the archive in messages.

/// The lesson's folder, wherever it lies in the archive. Nothing is written to disk.
FolderFiles unpackLesson(const QByteArray& archive, const QString& path);
/// The same files always give the same bytes.
QByteArray packFiles(const FolderFiles& files, const QString& path);

}  // namespace rebond
