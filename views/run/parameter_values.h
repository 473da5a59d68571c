#pragma once

#include "lessons/scene/lab_spec.h"
#include "views/figure/frame.h"

namespace rebond {

/// A parameter's value as people read it, with its unit.
QString shownValue(const ParameterSpec& spec, const Value& value);
/// Such as "h = 0.1 s" or "System: Spring".
QString statedValue(const QString& name, const ParameterSpec& spec, const Value& value);

/// Makes each parameter a named value of the frame too.
void addParameterValues(const LabSpec& lab, const Scene& scene, Frame& frame);

}  // namespace rebond
