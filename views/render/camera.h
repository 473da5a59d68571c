#pragma once

#include <QRectF>

#include "lessons/scene/scene_file.h"

namespace rebond {

/// Maps the world, with y up, to pixels, with y down. Nothing else knows pixels.
struct Camera {
  QRectF area;
  Vec2 centre;
  Vec2 scale{1, 1};  ///< Pixels to the unit, across and up the page.
  double turn = 0;   ///< Of the picture, in radians anticlockwise.
  bool operator==(const Camera&) const = default;

  /// Shows exactly these bounds, stretched to the area.
  static Camera stretched(const QRectF& area, const Bounds& bounds);
  /// Shows at least this framing.
  static Camera framed(const QRectF& area, const Framing& framing, bool toScale, double turn = 0);
  static Camera between(const Camera& from, const Camera& to, double fraction);

  QPointF toPixels(Vec2 world) const {
    const Vec2 offset = turn == 0 ? world - centre : Transform({}, turn).turn(world - centre);
    return area.center() + QPointF(offset.x * scale.x, -offset.y * scale.y);
  }
  Vec2 toWorld(QPointF pixel) const;
  /// A direction of the world as a unit vector of the page, whatever the stretch.
  QPointF toPage(Vec2 direction) const;
  Bounds visible() const;
  Framing framing() const { return {centre, {area.width() / scale.x, area.height() / scale.y}}; }

  /// Keeps what is under `pixel` in place.
  Camera zoomed(QPointF pixel, Vec2 factor) const;
  Camera panned(QPointF pixels) const;
};

inline Vec2 toVec(QPointF point) {
  return {point.x(), point.y()};
}
inline QPointF toPoint(Vec2 vector) {
  return {vector.x, vector.y};
}

}  // namespace rebond
