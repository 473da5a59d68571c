#pragma once

#include "app/flags.h"
#include "lessons/scene/lab_spec.h"

namespace rebond {

/// The measurements of --data, as the options that go with it say. Throws InputError, which tells what to
/// pass where the table is unclear.
Measurements readDataOptions(const Options& options, const Scene& scene, const LabSpec& lab);

/// For a legend: the name of their file.
QString measurementsName(const QString& path);

}  // namespace rebond
