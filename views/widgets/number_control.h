#pragma once

#include "lessons/scene/parameter_spec.h"
#include "views/widgets/controls.h"

namespace rebond {

/// A parameter's slider and its field, side by side.
class NumberControl : public QWidget {
  Q_OBJECT

 public:
  explicit NumberControl(const ParameterSpec& spec);

  /// A value that the slider did not give takes this range, or one around the value if it lies far outside.
  void showValue(double stored, const QString& text, Interval usualRange);
  NumberField& field() const { return *field_; }

 signals:
  void changed(double stored, bool isContinuous);
  void released();

 private:
  NumberKind kind_;
  Slider* slider_ = new Slider;
  NumberField* field_;
};

}  // namespace rebond
