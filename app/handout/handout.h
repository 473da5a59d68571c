#pragma once

#include "app/handout/callouts.h"
#include "lessons/format/lesson.h"
#include "views/render/formula_cache.h"

namespace rebond {

// A lesson in the current language. These throw InputError.

/// As A4 pages, or as one 16:9 page a scene.
std::vector<Artwork> handoutPages(const Lesson& lesson, Edition edition, FormulaCache& formulas,
                                  const Progress& progress);
/// As PDF, LaTeX or a web page, by the file's extension.
void writeHandout(const Lesson& lesson, Edition edition, const QString& path, const Progress& progress);

}  // namespace rebond
