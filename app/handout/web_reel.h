#pragma once

#include <QJsonObject>

#include "app/handout/shown_step.h"

namespace rebond {

/// All the figures of a step, in the order of the clicker's presses, for the player of the web page.
///
/// `pictures` is a deflated JSON list of SVG texts, in base 64. Each of the `frames` has its `caption`, the
/// text of each of the `liveValues`, the question that must be answered `after`, or -1, and its `delay` in
/// milliseconds. One that is the `solution` of a challenge says so. Frames are left out until the pictures
/// take at most `mostBytes`.
QJsonObject reelOf(ShownStep& step, const QStringList& liveValues, qsizetype mostBytes,
                   const Progress& progress);

}  // namespace rebond
