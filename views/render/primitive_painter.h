#pragma once

#include <QDeadlineTimer>

#include "views/render/camera.h"
#include "views/render/label_placer.h"
#include "views/render/stroking.h"
#include "views/render/theme.h"

namespace rebond {

/// Paints primitives through a camera. It serves the screen, PNG, PDF and SVG alike.
class PrimitivePainter {
 public:
  PrimitivePainter(QPainter& painter, const Camera& camera, const Theme& theme, Medium medium);

  /// Keeps labels off something that is painted by other means.
  void reserve(const QRectF& box) { placer_.reserve(box); }
  /// Labels go last, so that they can avoid the rest. Gives the boxes that they took.
  std::vector<QRectF> paint(const Items& items);
  /// True if, on screen, the rest of a heavy drawing was given mere outlines or dots so as to be in time.
  bool hasHurried() const { return hasHurried_; }

 private:
  void drawInHaste(const Primitive& primitive);
  void draw(const Area& area);
  void draw(const Path& path);
  void draw(const Arrow& arrow);
  void draw(const Mark& mark);
  void draw(const Crowd& crowd);
  void draw(const Sprite& sprite);
  void draw(const Label& label, const QRectF& box);
  void stroke(const QPolygonF& run, const Style& style);

  QPainter& painter_;
  const Camera& camera_;
  const Theme& theme_;
  Medium medium_;
  LabelPlacer placer_;
  QDeadlineTimer inFull_{QDeadlineTimer::Forever};
  QDeadlineTimer inOutline_{QDeadlineTimer::Forever};
  bool hasHurried_ = false;
};

/// Of so many points that painting could be slow. Any other drawing is always painted in full.
bool isHeavy(const Items& items);

QFont labelFont(Label::Kind kind, const Theme& theme);
/// From a label's anchor to its box, in pixels.
double labelClearance(const Theme& theme);

}  // namespace rebond
