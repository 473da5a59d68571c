#pragma once

#include "lessons/format/lesson.h"
#include "views/widgets/step_page.h"

namespace rebond {

/// The page after a lesson's last step. `next` is the id of the lesson that the next press opens, if any.
StepContent closingCard(const Lesson& lesson, const QString& next);

}  // namespace rebond
