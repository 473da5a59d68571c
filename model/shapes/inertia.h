#pragma once

#include "model/shapes/shape.h"

namespace rebond {

/// The moment of inertia about the centroid, for one kilogram spread evenly, in m².
double inertiaPerKilogram(const Outline& outline);

}  // namespace rebond
