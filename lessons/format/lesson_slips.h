#pragma once

#include <vector>

#include "lessons/text/input_error.h"

namespace rebond {

/// Markdown that a forge reads as its author meant, but that a lesson would show otherwise.
std::vector<InputError> slipsIn(const QString& markdown, const QString& file);

}  // namespace rebond
