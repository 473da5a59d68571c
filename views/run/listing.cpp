#include "views/run/listing.h"

#include <QHash>
#include <QRegularExpression>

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

/// Without its trace, and folded after commas to the width of a listing.
QStringList signatureLines(QString signature) {
  signature = signature.simplified()
                  .remove(QRegularExpression(R"(^inline |(, )?Trace&& trace = \{\})"))
                  .replace("( ", "(");
  QStringList pieces = signature.replace('(', "(\n").split(QRegularExpression(R"(\n|(?<=,)(?= \D))"));
  QStringList lines{pieces.takeFirst()};
  for (const QString& piece : pieces) {
    if (lines.last().size() + piece.size() <= Listing::mostColumns)
      lines.last() += piece;
    else
      lines << "    " + piece.trimmed();
  }
  return lines;
}

}  // namespace

Listing listingAt(SourceLine source) {
  const QString path = QString::fromUtf8(source.file).replace('\\', '/');
  if (source.line <= 0 || !path.contains("model/"))
    return {};
  Listing listing;
  listing.file = path.mid(path.lastIndexOf("model/"));
  const QStringList& lines = linesOf(listing.file);

  const QString heading = "template <class Trace = NoTrace>";
  qsizetype at = source.line - 1;
  while (at >= 0 && !lines[at].endsWith(heading))
    --at;
  if (at < 0)
    return {};
  const qsizetype indent = lines[at].indexOf(heading);
  QString signature;
  while (!signature.endsWith('{'))
    signature += ' ' + lines[++at];
  listing.name = signature.section('(', 0, 0).section(' ', -1);
  listing.lines = signatureLines(signature);
  while (listing.lines.last() != "}") {
    const QString& line = lines[++at];
    if (at == source.line - 1)
      listing.running =
          static_cast<int>(listing.lines.size()) + (isTrace(line) && source.direction < 0 ? -1 : 0);
    if (!isTrace(line))
      listing.lines << line.mid(indent).replace(", trace)", ")").replace("(trace)", "()");
  }
  return listing.running < 0 ? Listing{} : listing;
}

}  // namespace rebond
