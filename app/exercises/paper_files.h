#pragma once

#include "app/exercises/paper.h"

namespace rebond {

/// As PDF, LaTeX, Moodle XML or JSON, by the file's extension. The last two always hold the answers. Throws
/// InputError.
void writePaper(const Paper& paper, bool isKey, const QString& path, const Progress& progress);
/// Throws InputError for any other extension.
void checkPaperName(const QString& path);

}  // namespace rebond
