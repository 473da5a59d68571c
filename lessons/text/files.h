#pragma once

#include <functional>

#include <QByteArray>
#include <QStringList>

#include "lessons/text/limits.h"

namespace rebond {

// All of these throw InputError.

/// The text of a Unicode file, with every line ending in a plain line feed.
QString readTextFile(const QString& path);
/// The same for bytes that were read from `path`.
QString decodeText(const QByteArray& bytes, const QString& path);
QByteArray readFile(const QString& path, qint64 limit = limits::fileBytes);
void checkFileSize(qint64 bytes, const QString& path, qint64 limit = limits::fileBytes);

using ByteSink = std::function<void(const QByteArray&)>;

/// Replaces a file with what `produce` hands to its sink. If anything fails or throws, the earlier file
/// stays.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce);
void writeFile(const QString& path, const QByteArray& bytes);
/// The same for several of one folder. None is replaced until all are written.
void writeFiles(const QStringList& paths, const std::function<void(qsizetype, const ByteSink&)>& produce);

}  // namespace rebond
