#pragma once

#include <optional>

#include "lessons/scene/lab_spec.h"
#include "views/figure/handle.h"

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

/// The scene as it was when the drag began, with the drag applied. Nothing if a shape would lose its area
/// or cross itself.
std::optional<Scene> dragged(Scene scene, const LabSpec& lab, const Drag& drag);

}  // namespace rebond
