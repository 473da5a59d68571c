#pragma once

#include "app/export/job.h"
#include "lessons/text/files.h"

namespace rebond {

enum class Format : std::uint8_t { Pdf, Svg, Png, Csv, Tex, Gif, Python };

constexpr bool isData(Format format) {
  return format == Format::Csv || format == Format::Python;
}

/// The file extensions, in the order of Format.
QStringList formatNames();
// These throw InputError.
Format formatOfFile(const QString& path);

/// The one path from a lab to a file, for the dialog and the command line alike. If it fails or is stopped,
/// any earlier file is left as it was. Numbered files are all made before the first is written.
void exportFile(const ExportJob& job, const QString& path);
void exportTo(const ExportJob& job, Format format, const ByteSink& sink);
/// The files that `exportFile` would write.
QStringList filesOf(const ExportJob& job, const QString& path);
/// The page of a picture format. For numbered files, the job's own step.
std::vector<Artwork> pagesOf(const ExportJob& job);
/// With "key", paper.pdf gives paper-key.pdf.
QString withNameEnding(const QString& path, const QString& ending);

}  // namespace rebond
