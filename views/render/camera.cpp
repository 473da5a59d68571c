#include "views/render/camera.h"

namespace rebond {

Camera Camera::stretched(const QRectF& area, const Bounds& bounds) {
  return framed(area, {bounds.centre(), bounds.size()}, false);
}

Camera Camera::framed(const QRectF& area, const Framing& framing, bool toScale, double turn) {
  const auto scaleFor = [](double pixels, double size, double middle) {
    return std::max(pixels, 1.0) / std::max({size, 1e-12 * std::abs(middle), 1e-15});
  };
  Vec2 scale{scaleFor(area.width(), framing.size.x, framing.centre.x),
             scaleFor(area.height(), framing.size.y, framing.centre.y)};
  if (toScale)
    scale.x = scale.y = std::min(scale.x, scale.y);
  return {area, framing.centre, scale, turn};
}

Camera Camera::between(const Camera& from, const Camera& to, double fraction) {
  if (fraction >= 1)
    return to;
  const auto zoom = [&](double a, double b) { return a * std::pow(b / a, fraction); };
  return {to.area,
          lerp(from.centre, to.centre, fraction),
          {zoom(from.scale.x, to.scale.x), zoom(from.scale.y, to.scale.y)},
          from.turn + fraction * std::remainder(to.turn - from.turn, 2 * pi)};
}

Vec2 Camera::toWorld(QPointF pixel) const {
  const QPointF offset = pixel - area.center();
  return centre + Transform({}, turn).turnBack({offset.x() / scale.x, -offset.y() / scale.y});
}

QPointF Camera::toPage(Vec2 direction) const {
  const Vec2 turned = Transform({}, turn).turn(normalized(direction));
  return {turned.x, -turned.y};
}

Bounds Camera::visible() const {
  Bounds bounds;
  for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()})
    bounds.include(toWorld(corner));
  return bounds;
}

Camera Camera::zoomed(QPointF pixel, Vec2 factor) const {
  Camera camera = *this;
  camera.scale = {scale.x * factor.x, scale.y * factor.y};
  // Closer than this, neighbouring pixels would be the same double; farther, nothing is left to see.
  const auto isUsable = [](double pixels, double middle) {
    return pixels * std::max(std::abs(middle), 1.0) < 1e13 && pixels > 1e-30;
  };
  if (!isUsable(camera.scale.x, centre.x) || !isUsable(camera.scale.y, centre.y))
    return *this;
  camera.centre = camera.centre + (toWorld(pixel) - camera.toWorld(pixel));
  return camera;
}

Camera Camera::panned(QPointF pixels) const {
  Camera camera = *this;
  camera.centre = toWorld(area.center() - pixels);
  return camera;
}

}  // namespace rebond
