#pragma once

#include <QWidget>

#include "lessons/format/lesson.h"

namespace rebond {

struct PickedStep {
  Lesson lesson;
  int step = 0;
};

/// Offers the steps of the course and of these other lessons. Gives those ticked, in the order of their
/// ticking.
std::vector<PickedStep> pickSteps(QWidget* parent, const QStringList& ownLessons);

}  // namespace rebond
