#pragma once

#include <QList>

#include "views/figure/drawing.h"

namespace rebond {

/// The Okabe-Ito colours, which people with any common colour blindness can tell apart. As 0xRRGGBB.
constexpr std::uint32_t okabeBlue = 0x0072b2;
constexpr std::uint32_t okabeOrange = 0xe69f00;
constexpr std::uint32_t okabeGreen = 0x009e73;
constexpr std::uint32_t okabeVermilion = 0xd55e00;
constexpr std::uint32_t okabePurple = 0xcc79a7;

/// On a white page, for where there is no theme. Black for a role that is not a method's.
std::uint32_t methodColour(Role role);
/// In line widths. Empty for a plain line.
QList<qreal> dashesOf(Role role);

}  // namespace rebond
