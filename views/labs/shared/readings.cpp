#include "views/labs/shared/readings.h"

#include <QCoreApplication>

#include "lessons/text/numbers.h"
#include "model/core/rounding.h"

namespace rebond {
namespace {

struct ReadingText {
  Q_DECLARE_TR_FUNCTIONS(ReadingText)
};

}  // namespace

auto Readings::parameters() -> std::vector<ParameterSpec> {
  return {SwitchParameter{
              .key = ReadingKey::screen, .label = ReadingText::tr("Screen coordinates"), .rank = Rank::First},
          NumberParameter{
              .key = ReadingKey::pixelsPerMetre,
              .label = ReadingText::tr("Scale"),
              .kind = {.unit = "px/m", .allowed = {0.01, 1e5}, .slider = {10, 500}, .logarithmic = true},
              .byDefault = 100.0,
              .matters = when(ReadingKey::screen)},
          NumberParameter{.key = ReadingKey::screenHeight,
                          .label = ReadingText::tr("Screen height"),
                          .kind = {.unit = "m", .allowed = {0, 1e6}, .slider = {0, 12}},
                          .byDefault = 4.0,
                          .matters = when(ReadingKey::screen)}};
}

Readings::Readings(const ShapePair& pair)
    : onScreen_(pair.scene.get(ReadingKey::screen)),
      scale_(onScreen_ ? pair.scene.get(ReadingKey::pixelsPerMetre) : 1),
      origin_{0, onScreen_ ? pair.scene.get(ReadingKey::screenHeight) : 0},
      tolerance_(scale_ * pair.tolerance()),
      decimals_(std::max(0, pair.decimals + 1 - static_cast<int>(std::log10(scale_)))) {}

QString Readings::number(double reading) const {
  const double tidy = rounded(reading, std::pow(10.0, -decimals_));
  return tidy == 0 && std::abs(reading) > tolerance_ ? significant(reading, 1) : significant(tidy, 12);
}

QString Readings::text(double reading) const {
  return std::isfinite(reading) ? withUnit(number(reading), unit()) : fixed(reading, 0);
}

}  // namespace rebond
