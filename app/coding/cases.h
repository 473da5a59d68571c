#pragma once

#include "app/coding/code_task.h"

namespace rebond {

/// For each group, the simplest first. Half have whole numbers, and the others decimals where the group
/// allows it.
std::vector<std::vector<Case>> casesOf(const CodeTask& task, std::uint64_t seed);
bool hasDecimals(const Case& given);
/// Lower for fewer, smaller and whole numbers.
double intricacyOf(const Case& given);
/// The simplest case of the same group that it finds, of those for which `fails` holds.
Case shrunk(const CodeTask& task, Case given, const std::function<bool(const Case&)>& fails);

}  // namespace rebond
