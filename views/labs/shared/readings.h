#pragma once

#include "lessons/scene/lab_spec.h"
#include "views/labs/shared/shape_pair.h"

namespace rebond {

struct ReadingKey {
  static constexpr SwitchKey screen{"screen"};
  static constexpr NumberKey pixelsPerMetre{"pixels_per_metre"};
  static constexpr NumberKey screenHeight{"screen_height"};
};

/// The numbers that a lab shows of a pair: in metres with y up, or in the pixels of a screen, from its top
/// left corner with y down. The picture is the same either way.
class Readings {
 public:
  /// `screen`, `pixels_per_metre` and `screen_height`.
  static std::vector<ParameterSpec> parameters();

  explicit Readings(const ShapePair& pair);

  bool onScreen() const { return onScreen_; }
  QString unit() const { return onScreen_ ? "px" : "m"; }
  double ofLength(double metres) const { return scale_ * metres; }
  Vec2 ofDirection(Vec2 way) const { return {way.x, onScreen_ ? -way.y : way.y}; }
  Vec2 ofPoint(Vec2 point) const { return scale_ * ofDirection(point - origin_); }
  Vec2 toWorld(Vec2 reading) const { return origin_ + ofDirection(reading) / scale_; }

  // These take what is already a reading.
  QString number(double reading) const;
  QString text(double reading) const;
  NamedValue value(const char* id, double reading) const { return {id, reading, text(reading)}; }

 private:
  bool onScreen_;
  double scale_;
  Vec2 origin_;
  double tolerance_;
  int decimals_;
};

}  // namespace rebond
