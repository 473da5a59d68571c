#pragma once

#include "views/render/figure.h"

namespace rebond {

/// Sets a figure's title, centred at the top of `room` and in three tenths of it at most. Gives the height
/// that it takes, and only that if there is no painter. Throws InputError for a formula that cannot be read.
double paintTitle(QPainter* painter, const QRectF& room, const Figure& figure, const QFont& font,
                  const Theme& theme);

/// An axis is labelled in plain type, so its formulas come as near as that can.
QString withPlainFormulas(const QString& label);

}  // namespace rebond
