#pragma once

namespace rebond {

/// Adds rows of test data, each with one Scene: every lab's default scene and presets, and that scene with
/// each switch and choice changed in turn.
void addLabVariants();

}  // namespace rebond
