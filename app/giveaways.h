#pragma once

#include "lessons/format/lesson_text.h"
#include "views/figure/frame.h"

namespace rebond {

/// How a class could read the answer to a question before it votes. Empty if no way is found. `frame` is what
/// the scene shows meanwhile, or null.
QString giveaway(const Question& question, const StepText& step, const Passage& introduction,
                 const Frame* frame);

}  // namespace rebond
