#pragma once

#include <vector>

#include <QString>

#include "model/core/interval.h"

namespace rebond {

/// Round values across a range, about `spacing` pixels apart, with labels that all differ. Three at least.
struct Graduation {
  double value = 0;
  QString label;
};
std::vector<Graduation> graduate(Interval range, double pixels, double spacing);

/// Where the lines of a fine grid go: at fifths of the graduations or, if those would be too close, halves.
std::vector<double> subdivisions(const std::vector<Graduation>& marks, Interval range, double pixels);

}  // namespace rebond
