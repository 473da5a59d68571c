#include "views/widgets/number_control.h"

#include <QHBoxLayout>

#include "model/core/rounding.h"

namespace rebond {
namespace {

constexpr int sliderSteps = 200;

int sliderPosition(const NumberKind& kind, double shown) {
  const Interval range = kind.slider;
  const double value = range.clamp(shown);
  return qRound(sliderSteps * (kind.logarithmic
                                   ? std::log(value / range.min) / std::log(range.max / range.min)
                                   : (value - range.min) / range.size()));
}

/// Values that one would type: two significant digits on a logarithmic slider, round steps on the others.
double sliderValue(const NumberKind& kind, int position) {
  const double fraction = static_cast<double>(position) / sliderSteps;
  if (!kind.logarithmic)
    return rounded(kind.slider.at(fraction), roundStep(kind.slider.size() / sliderSteps / 2));
  return QString::number(kind.slider.min * std::pow(kind.slider.max / kind.slider.min, fraction), 'g', 2)
      .toDouble();
}

/// So that a slider still serves for the Earth's orbit, or for a marble of a few grams.
Interval sliderAround(const NumberKind& kind, double shown) {
  if (kind.slider.contains(shown) || shown == 0)
    return kind.slider;
  const double reach = roundStep(1.5 * std::abs(shown));
  return common(kind.allowed, kind.logarithmic
                                  ? Interval{reach / 100, reach * 10}
                                  : Interval{shown < 0 || kind.slider.min < 0 ? -reach : 0, reach});
}

}  // namespace

NumberControl::NumberControl(const ParameterSpec& spec)
    : kind_(std::get<NumberKind>(spec.kind)), field_(new NumberField(kind_.allowed, kind_.unit)) {
  slider_->setRange(0, sliderSteps);
  slider_->setSingleStep(2);
  slider_->setMinimumWidth(20);
  slider_->setObjectName(QString::fromStdString(spec.id));
  slider_->setAccessibleName(spec.label);
  field_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  auto* pair = new QHBoxLayout(this);  // so that a long value takes room from its own slider only
  pair->setContentsMargins({});
  pair->addWidget(slider_, 1);
  pair->addWidget(field_);
  const auto set = [this](double shown, bool isContinuous) {
    emit changed(kind_.isWhole ? std::round(shown) : kind_.toStored(shown), isContinuous);
  };
  connect(slider_, &QSlider::valueChanged, this,
          [=, this](int position) { set(sliderValue(kind_, position), slider_->isHeld()); });
  connect(slider_, &QSlider::sliderReleased, this, &NumberControl::released);
  connect(field_, &NumberField::entered, this, [=](double value) { set(value, false); });
}

void NumberControl::showValue(double stored, const QString& text, Interval usualRange) {
  field_->showValue(text);
  const double shown = kind_.toShown(stored);
  if (slider_->isHeld() || sliderValue(kind_, slider_->value()) == shown)
    return;
  kind_.slider = usualRange;
  kind_.slider = sliderAround(kind_, shown);
  const QSignalBlocker blocker(slider_);
  slider_->setValue(sliderPosition(kind_, shown));
}

}  // namespace rebond
