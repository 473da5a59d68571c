#pragma once

#include <QList>

#include "views/figure/tone.h"

namespace rebond {

/// The Okabe-Ito colours, which people with any common colour blindness can tell apart. As 0xRRGGBB.
constexpr std::uint32_t okabeBlue = 0x0072b2;
constexpr std::uint32_t okabeOrange = 0xe69f00;
constexpr std::uint32_t okabeGreen = 0x009e73;
constexpr std::uint32_t okabeVermilion = 0xd55e00;
constexpr std::uint32_t okabePurple = 0xcc79a7;

enum class Marker : std::uint8_t {
  Disc,
  Square,
  Diamond,
  TriangleUp,
  TriangleDown,
  Star,
  Cross,
  Plus,
  TriangleLeft
};

/// What tells a series from the others without its colour, as on a photocopy.
struct LinePattern {
  double width = 1.15;       ///< In line widths of the theme.
  QList<qreal> dashes = {};  ///< In its own widths. Empty for a plain line.
  Marker marker = Marker::Disc;
};

LinePattern patternOf(Tone tone);
/// On a white page, for where there is no theme. Black for any but the five Okabe-Ito looks.
std::uint32_t colourOnWhite(Tone tone);

}  // namespace rebond
