#pragma once

#include "lessons/format/markdown.h"
#include "lessons/text/input_error.h"

namespace rebond {

/// Whether a heading's line has # signs. One that is underlined instead starts no step.
bool isHashed(const QString& line);

/// What its author meant one way, and a lesson would show in another. `tree` is that of `lines`.
std::vector<InputError> slipsIn(const Passage& tree, const QStringList& lines, const FencedCode& code);

}  // namespace rebond
