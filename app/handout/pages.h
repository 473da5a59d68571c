#pragma once

#include "app/handout/booklet.h"
#include "views/render/formula_cache.h"

namespace rebond {

// These throw InputError.

std::vector<Artwork> paperPages(std::span<const Booklet> booklets, FormulaCache& formulas,
                                const Progress& progress);
/// One 16:9 page a section, with the last of its panels.
std::vector<Artwork> slidePages(const Booklet& deck, FormulaCache& formulas, const Progress& progress);

}  // namespace rebond
