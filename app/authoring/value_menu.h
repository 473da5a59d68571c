#pragma once

#include <QMenu>

#include "lessons/scene/lab_spec.h"
#include "views/figure/frame.h"

namespace rebond {

/// Lists a scene's named values by what they mean, each with what it is now. Those of one method or shape
/// share a sub-menu, and so do the parameters.
void fillWithValues(QMenu& menu, const LabSpec& lab, const std::vector<NamedValue>& values,
                    const std::function<void(const NamedValue&)>& choose);

}  // namespace rebond
