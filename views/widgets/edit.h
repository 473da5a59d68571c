#pragma once

#include "model/scene/scene.h"

namespace rebond {

/// A widget's wish to change the scene.
struct Edit {
  Scene after;

  bool isContinuous = false;  ///< Part of a drag, which is undone as one.
  bool restarts = false;  ///< Replaces the whole of an open-ended run, rather than acts at its current tick.
  bool rewinds = false;   ///< Goes back to the start too, if bodies move by themselves.
};

}  // namespace rebond
