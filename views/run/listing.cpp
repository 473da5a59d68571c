#include "views/run/listing.h"

#include <QHash>

#include "lessons/text/files.h"

namespace rebond {
namespace {

const QStringList& linesOf(const QString& file) {
  thread_local QHash<QString, QStringList> cache;
  if (!cache.contains(file))
    cache.insert(file, readTextFile(":/source/" + file).split('\n'));
  return cache[file];
}

bool isTrace(const QString& line) {
  const QString code = line.trimmed();
  return code.startsWith("trace(") || code.startsWith("trace.upcoming(");
}

}  // namespace

Listing listingAt(SourceLine source) {
  const QString path = QString::fromUtf8(source.file);
  if (source.line <= 0 || !path.contains("model/"))
    return {};
  Listing listing;
  listing.file = path.mid(path.lastIndexOf("model/"));
  const QStringList& lines = linesOf(listing.file);
  const QString opening = "// show: ";
  const QString closing = "// end show";

  qsizetype first = source.line - 1;
  for (; first >= 0 && !lines[first].contains(opening); --first) {
    if (lines[first].contains(closing))
      return {};
  }
  if (first < 0)
    return {};
  const qsizetype indent = lines[first].indexOf(opening);
  listing.name = lines[first].mid(indent + opening.size());
  for (qsizetype i = first + 1; i < lines.size() && !lines[i].contains(closing); ++i) {
    if (i == source.line - 1)
      listing.running =
          static_cast<int>(listing.lines.size()) + (isTrace(lines[i]) && source.direction < 0 ? -1 : 0);
    if (!isTrace(lines[i]))
      listing.lines << lines[i].mid(indent).replace(", trace)", ")").replace("(trace)", "()");
  }
  return listing;
}

}  // namespace rebond
