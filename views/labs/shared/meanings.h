#pragma once

#include "lessons/scene/lab_spec.h"

namespace rebond {

/// A lab's own meanings, then those of the values that several labs have.
std::vector<Meaning> withCommonMeanings(std::span<const Meaning> own);

}  // namespace rebond
