#pragma once

#include "app/export/job.h"
#include "lessons/format/lesson.h"
#include "views/render/formula_cache.h"

namespace rebond {

struct HandoutKind {
  bool hasAnswers = false;
  bool isSlides = false;
};

/// A lesson as A4 pages, or as one 16:9 page a step, in the current language. Throws InputError.
std::vector<Artwork> handoutPages(const Lesson& lesson, HandoutKind kind, FormulaCache& formulas,
                                  const Progress& progress);

}  // namespace rebond
