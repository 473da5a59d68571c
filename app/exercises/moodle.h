#pragma once

#include "app/exercises/paper.h"

namespace rebond {

/// Each exercise's variants get a category of their own, from which a quiz can pick at random. Throws
/// InputError.
QByteArray moodleXmlOf(const Paper& paper, const Progress& progress);

}  // namespace rebond
