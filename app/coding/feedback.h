#pragma once

#include "app/coding/grading.h"
#include "lessons/format/passage.h"

namespace rebond {

/// The call, what came back and what should have, as lines of plain text.
QString failureText(const Grade& grade, const GroupResult& group);
/// In a few words: the mistakes that were recognised, or the error, or the group that fails.
QString summaryOf(const Grade& grade);
/// For the student: the verdict, the mistakes, one failure, what was printed, and the groups.
Passage feedbackOf(const Grade& grade);

/// These throw InputError. The extension is csv, json or html.
void checkReportName(const QString& path);
void writeReport(const std::vector<Grade>& grades, const QString& path, const Progress& progress);

}  // namespace rebond
