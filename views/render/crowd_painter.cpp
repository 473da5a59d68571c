#include "views/render/crowd_painter.h"

#include <unordered_map>

#include <QPaintEngine>

#include "views/render/tikz_device.h"

namespace rebond {
namespace {

constexpr int shades = 8;
constexpr int opacities = 16;
constexpr double largestStamp = 48;     // radius in pixels
constexpr double smallestRadius = 0.9;  // pixels, so that a speck never vanishes
constexpr std::size_t fewestForHalfSize = 1'000;
constexpr std::size_t mostTexSpecks = 2'500;  // of one crowd; TeX keeps a whole picture in its memory
constexpr std::size_t mostStampBytes = 32'000'000;

QColor speckColour(const QColor& young, const QColor& old, double age, double opacity) {
  const auto mix = [&](int from, int to) { return qRound(std::lerp(from, to, age)); };
  return {mix(young.red(), old.red()), mix(young.green(), old.green()), mix(young.blue(), old.blue()),
          qRound(255 * opacity)};
}

void drawDisc(QPainter& painter, QPointF centre, double radius, QColor colour, bool isSoft) {
  painter.setBrush(colour);
  if (isSoft) {
    QRadialGradient glow(centre, radius);
    const float alpha = colour.alphaF();
    for (const float out : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
      colour.setAlphaF(alpha * (1 - out * out) * (1 - out * out));
      glow.setColorAt(out, colour);
    }
    painter.setBrush(glow);
  }
  painter.drawEllipse(centre, radius, radius);
}

class Stamps {
 public:
  /// Radii are rounded to a quarter of a pixel, and to a whole one when they are large.
  const QImage& of(double radius, const QColor& colour, bool isSoft) {
    const int quarters = radius < 6 ? qRound(4 * radius) : 4 * qRound(radius);
    const std::uint64_t key = std::uint64_t{colour.rgba()} << 16 | quarters << 1 | (isSoft ? 1 : 0);
    if (bytes_ > mostStampBytes)
      *this = {};
    QImage& stamp = images_[key];
    if (stamp.isNull()) {
      const int side = 2 * ((quarters + 3) / 4);
      stamp = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
      stamp.fill(Qt::transparent);
      bytes_ += stamp.sizeInBytes();
      QPainter painter(&stamp);
      painter.setRenderHint(QPainter::Antialiasing);
      painter.setPen(Qt::NoPen);
      drawDisc(painter, QRectF(stamp.rect()).center(), quarters / 4.0, colour, isSoft);
    }
    return stamp;
  }

 private:
  std::unordered_map<std::uint64_t, QImage> images_;
  std::size_t bytes_ = 0;
};

void paintSpecks(QPainter& painter, const Crowd& crowd, const Camera& camera, const Theme& theme,
                 QDeadlineTimer inFull) {
  thread_local Stamps stamps;
  std::array<std::array<QColor, opacities + 1>, shades + 1> colours;
  for (int shade = 0; shade <= shades; ++shade) {
    for (int opacity = 0; opacity <= opacities; ++opacity)
      colours.at(shade).at(opacity) =
          speckColour(theme.colour(crowd.young), theme.colour(crowd.old), static_cast<double>(shade) / shades,
                      crowd.opacity * opacity / opacities);
  }
  const bool isPicture = painter.paintEngine()->type() == QPaintEngine::Raster;
  painter.save();
  painter.setClipRect(camera.area, Qt::IntersectClip);
  painter.setPen(Qt::NoPen);
  // Stamps are only fast pixel for pixel, so the painter's own scale is taken out.
  const double zoom = isPicture ? painter.deviceTransform().m11() : 1;
  painter.scale(1 / zoom, 1 / zoom);
  const std::size_t stride = TikzDevice::of(painter) ? 1 + crowd.specks.size() / mostTexSpecks : 1;
  double largest = 1e4;
  for (std::size_t i = 0; i < crowd.specks.size(); i += stride) {
    if ((i % 256 == 0 || crowd.specks[i].radius * camera.scale.x > largestStamp) && inFull.hasExpired())
      largest = 1.5;
    const Speck& speck = crowd.specks[i];
    const QPointF at = camera.toPixels(speck.at);
    const double radius = std::clamp(speck.radius * camera.scale.x, smallestRadius, largest);
    const double reach = isPicture ? radius : 0;  // SVG output ignores the clip
    if (!isFinite(toVec(at)) || !camera.area.adjusted(-reach, -reach, reach, reach).contains(at))
      continue;
    QColor colour = colours.at(qRound(speck.age * shades)).at(qRound(speck.opacity * opacities));
    if (isPicture && zoom * radius <= largestStamp) {
      const QImage& stamp = stamps.of(zoom * radius, colour, crowd.isSoft);
      painter.drawImage(
          QPoint(qRound(zoom * at.x()) - stamp.width() / 2, qRound(zoom * at.y()) - stamp.width() / 2),
          stamp);
    } else if (crowd.isSoft &&
               !isPicture) {  // a gradient each would swell the file: two flat discs of the same weight
      colour.setAlphaF(0.38F * colour.alphaF());
      drawDisc(painter, at, 0.8 * radius, colour, false);
      drawDisc(painter, at, 0.5 * radius, colour, false);
    } else {
      drawDisc(painter, zoom * at, zoom * radius, colour, crowd.isSoft);
    }
  }
  painter.restore();
}

}  // namespace

void paintCrowd(QPainter& painter, const Crowd& crowd, const Camera& camera, const Theme& theme,
                Medium medium, QDeadlineTimer inFull) {
  if (medium == Medium::File || !crowd.isSoft || crowd.specks.size() < fewestForHalfSize) {
    paintSpecks(painter, crowd, camera, theme, inFull);
    return;
  }
  // A thick cloud has no edge to lose. At half the size it has a quarter of the pixels to blend.
  Bounds cloud;
  for (const Speck& speck : crowd.specks)
    cloud = united(cloud, boundsAround(speck.at, {speck.radius, speck.radius}));
  const QRectF area =
      QRectF(camera.toPixels({cloud.x.min, cloud.y.max}), camera.toPixels({cloud.x.max, cloud.y.min})) &
      camera.area;
  QImage layer((area.size() / 2).toSize(), QImage::Format_ARGB32_Premultiplied);
  if (layer.isNull())
    return;
  layer.fill(Qt::transparent);
  QPainter onLayer(&layer);
  paintSpecks(onLayer, crowd, {layer.rect(), camera.toWorld(area.center()), camera.scale / 2}, theme, inFull);
  painter.save();
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(area, layer);
  painter.restore();
}

}  // namespace rebond
