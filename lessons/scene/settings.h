#pragma once

#include "lessons/scene/lab_spec.h"

namespace rebond {

/// A value for a parameter, as a file or a command line gives it.
struct Setting {
  QString name;
  QJsonValue value;
};

/// The scene with these values, whose order does not matter. Throws InputError, with the setting's name for
/// its file. A formula that cannot be read is taken as it is if `keepsFaultyFormulas`, since it is only a
/// fault in a scene that uses it.
Scene withSettings(Scene scene, const LabSpec& lab, const std::vector<Setting>& settings,
                   bool keepsFaultyFormulas = false);

}  // namespace rebond
