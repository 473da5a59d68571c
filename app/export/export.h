#pragma once

#include "app/export/csv.h"
#include "views/render/figure.h"

namespace rebond {

enum class Format : std::uint8_t { Pdf, Svg, Png, Csv };

/// The file extensions, in the order of Format.
QStringList formatNames();

// These throw InputError.

Format formatOfFile(const QString& path);
/// The id of one of a lab's views, whatever the letter case.
QString findView(const LabSpec& lab, const QString& name);
/// Reads sizes such as 16x10cm, 16,5 x 10 or 160x100mm, and gives centimetres.
QSizeF parseFigureSize(const QString& text);

/// The one path from a moment of a lab to a file, for the dialog and the command line alike. If it fails
/// or is stopped, any earlier file is left as it was.
void exportFile(Timeline& timeline, Moment moment, const Figure& figure, const QString& path,
                const Progress& progress = {});
void exportTo(Timeline& timeline, Moment moment, const Figure& figure, Format format, const ByteSink& sink,
              const Progress& progress = {});

}  // namespace rebond
