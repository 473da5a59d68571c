#pragma once

#include "app/export/job.h"
#include "lessons/text/files.h"

namespace rebond {

/// Writes a lab's measurements in full, in the current language: all of them, or those of the job's charts.
void writeCsv(const ExportJob& job, const ByteSink& sink);

}  // namespace rebond
