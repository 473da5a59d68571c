#include "views/render/sprite_painter.h"

#include <QPaintEngine>

#include "views/render/clipping.h"

namespace rebond {

void paintSprite(QPainter& painter, const Sprite& sprite, const Camera& camera) {
  const Picture& picture = *sprite.picture;
  const auto corner = [&](int column, int row) {
    return sprite.topLeft + column * sprite.across + row * sprite.down;
  };
  const QPointF origin = camera.toPixels(sprite.topLeft);
  const QPointF across = camera.toPixels(corner(1, 0)) - origin;
  const QPointF down = camera.toPixels(corner(0, 1)) - origin;
  painter.save();
  painter.setOpacity(sprite.opacity);
  if (painter.paintEngine()->type() == QPaintEngine::Raster && across.manhattanLength() < 500) {
    painter.setClipRect(camera.area, Qt::IntersectClip);
    painter.setTransform({across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()}, true);
    painter.drawImage(QPointF(), QImage(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width,
                                        picture.height, QImage::Format_ARGB32));
    painter.restore();
    return;
  }
  for (int row = 0; row < picture.height; ++row) {
    for (int from = 0, to = 0; from < picture.width; from = to) {
      while (to < picture.width && picture.at(to, row) == picture.at(from, row))
        ++to;
      const QColor colour = QColor::fromRgba(picture.at(from, row));
      if (colour.alpha() == 0)
        continue;
      // An edge of the same colour hides the seams between opaque runs.
      painter.setPen(colour.alpha() == 255 && sprite.opacity == 1 ? QPen(colour, 0.4) : Qt::NoPen);
      painter.setBrush(colour);
      painter.drawPolygon(visibleArea(
          std::array{corner(from, row), corner(to, row), corner(to, row + 1), corner(from, row + 1)},
          camera));
    }
  }
  painter.restore();
}

}  // namespace rebond
