#pragma once

#include "lessons/scene/lab_spec.h"
#include "views/figure/frame.h"

namespace rebond {

/// A parameter's value as people read it, with its unit.
QString shownValue(const ParameterSpec& spec, const Value& value);

/// Makes each parameter a named value of the frame too.
void addParameterValues(const LabSpec& lab, const Parameters& parameters, Frame& frame);

}  // namespace rebond
