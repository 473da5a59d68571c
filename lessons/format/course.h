#pragma once

#include <vector>

#include <QString>

namespace rebond {

/// A lesson of the built-in course. Numbers are places in the whole course.
struct CourseEntry {
  int number = 0;
  QString id;
  QString part;
  QString summary;  ///< What it teaches.
};
std::vector<CourseEntry> course();

}  // namespace rebond
