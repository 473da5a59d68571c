#pragma once

#include <QLineEdit>
#include <QMenu>

#include "lessons/scene/lab_spec.h"
#include "views/figure/frame.h"

namespace rebond {

/// Lists a scene's named values by what they mean, each with what it is now. Those of one method or shape
/// share a sub-menu, and so do the parameters.
void fillWithValues(QMenu& menu, const LabSpec& lab, const std::vector<NamedValue>& values,
                    const std::function<void(const NamedValue&)>& choose);

/// A formula's field, with a menu that writes a value into it: its name, then whatever `follow` gives.
QLayout* withValueMenu(QLineEdit* field, const LabSpec& lab, const Frame& frame,
                       const std::function<QString(const NamedValue&)>& follow = {});

}  // namespace rebond
