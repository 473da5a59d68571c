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

}  // namespace rebond
