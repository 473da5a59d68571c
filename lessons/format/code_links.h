#pragma once

#include "lessons/format/passage.h"
#include "lessons/text/input_error.h"

namespace rebond {

/// Turns each paragraph that is just `[code](NAME)` into its listing, in the current language of code, and
/// takes out each `[task](NAME)`. Adds the tasks and programs that they name to `offered`, and a name that
/// means nothing to `slips`.
void resolveCodeLinks(Passage& passage, QStringList& offered, std::vector<InputError>& slips);

}  // namespace rebond
