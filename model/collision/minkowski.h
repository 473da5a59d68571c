#pragma once

#include "model/shapes/shape.h"

namespace rebond {

/// Every point of convex a less every point of convex b. It holds the origin when the shapes meet.
Outline minkowskiDifference(const Outline& a, const Outline& b);

}  // namespace rebond
