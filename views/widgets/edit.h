#pragma once

#include "model/scene/scene.h"

namespace rebond {

/// A widget's wish to change the scene.
struct Edit {
  Scene after;

  bool isContinuous = false;  ///< Part of a drag, which is undone as one.
};

}  // namespace rebond
