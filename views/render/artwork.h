#pragma once

#include <functional>
#include <span>

#include <QImage>

#include "views/render/chart_painter.h"

class QPagedPaintDevice;

namespace rebond {

constexpr double centimetresPerInch = 2.54;
constexpr int logicalDpi = 96;
constexpr double pixelsPerCentimetre = logicalDpi / centimetresPerInch;

/// A page, and how to paint it in pixels of 1/96 inch. Every picture format starts from one.
struct Artwork {
  QSizeF centimetres;
  std::function<void(Canvas&)> paint;
  QColor background = Qt::white;  ///< May be transparent.
  QString title = {};
  QString description = {};
  QByteArray scene = {};  ///< As a scene file. PNG and SVG carry it.

  QRectF page() const { return {{}, centimetres * pixelsPerCentimetre}; }
};

QSize pixelsOf(QSizeF centimetres, int dpi);
// These throw InputError for a size that cannot be drawn.
void checkPageSize(QSizeF centimetres, std::optional<int> dpi = {});
QImage toImage(const Artwork& artwork, int dpi);
QByteArray toPng(const Artwork& artwork, int dpi);
QByteArray toSvg(const Artwork& artwork);
/// Several become Beamer's overlays.
QByteArray toTex(std::span<const Artwork> overlays);
/// The pages are all of one size.
QByteArray toPdf(std::span<const Artwork> pages);
/// At true size, unless the paper is smaller.
void print(std::span<const Artwork> pages, QPagedPaintDevice& printer);

/// The scene that an exported PNG or SVG file carries. Throws InputError if it has none.
QString sceneInFigure(const QString& path);

}  // namespace rebond
