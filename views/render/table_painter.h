#pragma once

#include <QPainter>

#include "views/figure/frame.h"
#include "views/render/theme.h"

namespace rebond {

/// With ruled cells, whose widths do not depend on what they hold, so that a blank one can be filled in. A
/// long table goes on in further blocks to the right. Throws InputError if it does not fit.
void paintTable(QPainter& painter, const QRectF& page, const Table& table, const Theme& theme);

/// The least that it needs, at this width or more.
QSizeF tableSize(const Table& table, double width, const Theme& theme);

}  // namespace rebond
