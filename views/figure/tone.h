#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace rebond {

/// What a thing means. A theme gives each role its colour.
enum class Role : std::uint8_t {
  Ink,
  Muted,
  ShapeA,
  ShapeB,
  Gap,
  Overlap,
  Velocity,
  Acceleration,
  Glow,
  Earth
};

/// A slot of the palette for series: a colour, with its dashes and its marker. It means nothing by itself.
/// The last three are kept for overlays, which must differ from any lab's curves.
enum class Look : std::uint8_t { Thin, Brown, Vermilion, Blue, Green, Orange, Purple, Sky, Sand, Grey };

/// How a thing is coloured: by what it means, or as the series that it belongs to.
class Tone {
  static constexpr std::size_t roleCount = static_cast<std::size_t>(Role::Earth) + 1;

 public:
  static constexpr std::size_t count = roleCount + static_cast<std::size_t>(Look::Grey) + 1;

  constexpr Tone() = default;
  constexpr Tone(Role role) : index_(static_cast<std::uint8_t>(role)) {}
  constexpr Tone(Look look) : index_(roleCount + static_cast<std::uint8_t>(look)) {}
  auto operator<=>(const Tone&) const = default;
  /// The same colour with other dashes and another marker, from 1, for a series of a kept run.
  constexpr Tone inVariant(std::size_t number) const {
    Tone tone = *this;
    tone.variant_ = static_cast<std::uint8_t>(number);
    return tone;
  }
  constexpr std::size_t variant() const { return variant_; }

  /// The roles come first, then the looks.
  constexpr std::size_t index() const { return index_; }
  constexpr std::optional<Look> look() const {
    return index_ < roleCount ? std::nullopt : std::optional(static_cast<Look>(index_ - roleCount));
  }

 private:
  std::uint8_t index_ = 0;
  std::uint8_t variant_ = 0;
};

}  // namespace rebond
