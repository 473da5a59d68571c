#include "views/frame/readings.h"

#include <QCoreApplication>

#include "lessons/format/numbers.h"
#include "model/core/rounding.h"

namespace rebond {
namespace {

struct ReadingText {
  Q_DECLARE_TR_FUNCTIONS(ReadingText)
};

}  // namespace

auto Readings::parameters() -> std::vector<ParameterSpec> {
  return {{"screen", ReadingText::tr("Screen coordinates"), SwitchKind{}, false, true},
          {"pixels_per_metre", ReadingText::tr("Scale"), NumberKind{"px/m", {0.01, 1e5}, {10, 500}, true},
           100.0, false, when("screen")},
          {"screen_height", ReadingText::tr("Screen height"), NumberKind{"m", {0, 1e6}, {0, 12}}, 4.0, false,
           when("screen")}};
}

Readings::Readings(const ShapePair& pair)
    : onScreen_(pair.scene.isOn("screen")),
      scale_(onScreen_ ? pair.scene.number("pixels_per_metre") : 1),
      origin_{0, onScreen_ ? pair.scene.number("screen_height") : 0},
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
