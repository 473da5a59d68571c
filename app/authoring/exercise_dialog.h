#pragma once

#include <QWidget>

#include "lessons/format/lesson_text.h"
#include "lessons/scene/scene_file.h"
#include "views/figure/frame.h"

namespace rebond {

// Each gives nothing if the author gives up.

/// The values that a scene is to draw, and their condition. It shows what a few variants would be.
std::optional<Draw> askDraw(QWidget* parent, const SavedScene& scene, const Frame& frame);

/// The Markdown of a numeric question. `frame` has the values that its answer may use.
std::optional<QString> askNumericQuestion(QWidget* parent, const SavedScene& scene, const Frame& frame);

/// A sentence that states each value that is drawn at random, as Markdown.
QString givensOf(const SavedScene& scene);

}  // namespace rebond
