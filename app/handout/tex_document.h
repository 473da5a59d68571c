#pragma once

#include "app/handout/booklet.h"
#include "views/render/formula_cache.h"

namespace rebond {

enum class TexClass : std::uint8_t { Article, Beamer };

/// Writes NAME.tex, and its figures into NAME-figures beside it, so that its text is easy to edit. Throws
/// InputError.
void writeTexDocument(const QString& path, std::span<const Booklet> booklets, TexClass kind,
                      FormulaCache& formulas, const Progress& progress);

}  // namespace rebond
