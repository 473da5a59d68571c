#pragma once

#include "lessons/format/lesson.h"
#include "views/render/formula_cache.h"

namespace rebond {

/// A lesson as one HTML file that needs no other, in the current language. With `hasNotes`, it holds the
/// teacher's too. Throws InputError.
QByteArray webPageOf(const Lesson& lesson, bool hasNotes, FormulaCache& formulas, const Progress& progress);

}  // namespace rebond
