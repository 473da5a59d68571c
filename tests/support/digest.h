#pragma once

#include "views/figure/frame.h"

namespace rebond {

/// All that a frame shows, in lists that can be compared apart.
struct Digest {
  QStringList forms;  ///< The kind and the style of each thing.
  QStringList texts;
  std::vector<double> numbers;  ///< Where things are.
  std::vector<double> ranges;   ///< Of the axes and the camera.

  /// Every bit of it.
  QString whole() const;
};

/// The picture, the charts, the tables and the caption.
Digest digestOf(const Frame& frame);

}  // namespace rebond
