#pragma once

#include <QWidget>

#include "app/authoring/draft.h"
#include "app/preferences.h"

namespace rebond {

/// Saves in the draft's own folder, or in one that is asked for. It asks before replacing another program's
/// changes, and offers another place if writing fails. False if the user gives up.
bool saveLesson(QWidget* parent, Draft& draft, bool asksFolder);

/// Asks where, and writes the lesson as one file. Gives its path, or nothing.
QString shareLesson(QWidget* parent, const Lesson& lesson, Preferences& preferences);

}  // namespace rebond
