#include "views/figure/look.h"

#include <array>

namespace rebond {

namespace {

/// Each has its own count of dots or dashes, so that no two are alike on a photocopy.
LinePattern variantPattern(std::size_t number) {
  constexpr std::size_t markers = static_cast<std::size_t>(Marker::TriangleLeft) + 1;
  constexpr std::array longDashes{9.0, 3.4, 15.0};
  LinePattern pattern{.dashes = {longDashes.at(number % longDashes.size()), 2.4},
                      .marker = static_cast<Marker>((number + 3) % markers)};
  for (std::size_t dot = 0; dot < (number + 1) / 2 % 5; ++dot)
    pattern.dashes << 1 << 2.4;
  return pattern;
}

}  // namespace

LinePattern patternOf(Tone tone) {
  if (tone.variant() > 0)
    return variantPattern(tone.variant() - 1);
  const std::optional<Look> look = tone.look();
  if (!look)
    return {};
  switch (*look) {
    case Look::Thin: return {.width = 0.8};
    case Look::Brown: return {.width = 2.2, .dashes = {0.8, 3.2}};  // to be seen on top of a thin line
    case Look::Vermilion: return {.dashes = {5.5, 2.2}, .marker = Marker::Square};
    case Look::Blue: return {.dashes = {2.6, 2.2}, .marker = Marker::Diamond};
    case Look::Green: return {.dashes = {6, 2, 1.2, 2}, .marker = Marker::TriangleUp};
    case Look::Orange: return {.dashes = {11, 4}, .marker = Marker::TriangleDown};
    case Look::Purple: return {.dashes = {1.1, 1.1}, .marker = Marker::Star};
    case Look::Sky: return {.width = 1.5, .marker = Marker::Cross};
    case Look::Sand: return {.width = 1.5, .dashes = {5, 1.5, 1, 1.5, 1, 1.5}, .marker = Marker::Plus};
    case Look::Grey: break;
  }
  return {.width = 1.5, .dashes = {7, 1.5, 3, 1.5}, .marker = Marker::TriangleLeft};
}

std::uint32_t colourOnWhite(Tone tone) {
  switch (tone.look().value_or(Look::Thin)) {
    case Look::Vermilion: return okabeVermilion;
    case Look::Blue: return okabeBlue;
    case Look::Green: return okabeGreen;
    case Look::Orange: return okabeOrange;
    case Look::Purple: return okabePurple;
    default: return 0;
  }
}

}  // namespace rebond
