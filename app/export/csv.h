#pragma once

#include <functional>

#include "lessons/format/files.h"
#include "views/frame/timeline.h"

namespace rebond {

/// Told the fraction done. It may throw to stop the work.
using Progress = std::function<void(double)>;

/// Writes a lab's measurements in full, in the current language: all of them, or those of one chart.
void writeCsv(Timeline& timeline, const Chart* chart, const ByteSink& sink, const Progress& progress);

}  // namespace rebond
