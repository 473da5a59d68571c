#pragma once

#include "app/handout/callouts.h"
#include "app/handout/shown_step.h"
#include "lessons/format/lesson.h"
#include "views/run/task.h"

namespace rebond {

// A lesson in the current language. These throw InputError.

/// For paper, with a built-in lesson's exercises at its end.
Booklet chapterOf(const Lesson& lesson, bool hasAnswers, const Progress& progress);
/// A slide for each scene. `isStepped` gives each the steps of its algorithm, and code and tables slides of
/// their own.
Booklet deckOf(const Lesson& lesson, bool hasAnswers, bool isStepped, const Progress& progress);

/// Each step of the lesson, then its built-in exercises if they are wanted.
void forEachStep(const Lesson& lesson, bool withExercises, const Progress& progress,
                 const std::function<void(ShownStep&, const Lesson& owner, int number)>& visit);

}  // namespace rebond
