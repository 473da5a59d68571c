#pragma once

#include <optional>

#include "lessons/format/lab_spec.h"
#include "views/frame/handle.h"

namespace rebond {

/// What dragged values are rounded to.
struct Snap {
  Vec2 metres;
  double degrees = 1;
};

struct Drag {
  Handle handle;
  Vec2 from;  ///< Where the pointer went down, in metres.
  Vec2 to;
  Snap snap;
};

/// The handles of a body, but for its whole surface, which moves it. `stalk` is how far the turning and
/// scaling handles stand off, in metres.
std::vector<Handle> handlesOf(const Body& body, std::size_t index, Role role, double stalk);

/// The scene as it was when the drag began, with the drag applied. Nothing if a shape would lose its area
/// or cross itself.
std::optional<Scene> dragged(Scene scene, const LabSpec& lab, const Drag& drag);

/// The nearest multiple of a step, as the tidy decimal that a person would type.
double rounded(double value, double step);

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
double roundStep(double size);

}  // namespace rebond
