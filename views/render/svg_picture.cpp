#include "views/render/svg_picture.h"

#include <memory>

#include "lessons/text/input_error.h"

// GLib has a field with the name of one of Qt's keywords.
#pragma push_macro("signals")
#undef signals
#include <librsvg/rsvg.h>
#pragma pop_macro("signals")

namespace rebond {
namespace {

/// As it states it, or else that of its view box, or else as far as it draws.
QSizeF ownSizeOf(RsvgHandle* handle) {
  QSizeF size;
  if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.rwidth(), &size.rheight()) != 0)
    return size;
  gboolean hasBox = 0;
  RsvgRectangle box{};
  rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &hasBox, &box);
  if (hasBox != 0)
    return {box.width, box.height};
  const RsvgRectangle usual{0, 0, 300, 150};
  rsvg_handle_get_geometry_for_layer(handle, nullptr, &usual, &box, nullptr, nullptr);
  return {box.x + box.width, box.y + box.height};
}

}  // namespace

QImage drawSvg(const QByteArray& svg, const QString& name) {
  GError* error = nullptr;
  const auto refuse = [&] {
    const std::unique_ptr<GError, decltype(&g_error_free)> owned(error, g_error_free);
    return InputError(PictureText::tr("The picture %1 cannot be read: %2.")
                          .arg(quoted(name), error ? QString::fromUtf8(error->message).simplified()
                                                   : PictureText::tr("it has no size")));
  };
  // With no address of its own, it can only refer to data that it holds.
  const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> handle(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.constData()), svg.size(), &error),
      g_object_unref);
  if (!handle)
    throw refuse();
  rsvg_handle_set_dpi(handle.get(), 96);
  const QSizeF size = ownSizeOf(handle.get());
  if (size.isEmpty() || !std::isfinite(size.width() + size.height()))
    throw refuse();

  constexpr double longestSide = 2'400;  // pixels: over 300 to the inch across a page
  const double ratio = std::min(8.0, longestSide / std::max(size.width(), size.height()));
  QImage picture((size * ratio).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      cairo_image_surface_create_for_data(picture.bits(), CAIRO_FORMAT_ARGB32, picture.width(),
                                          picture.height(), static_cast<int>(picture.bytesPerLine())),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                   cairo_destroy);
  cairo_scale(context.get(), ratio, ratio);
  const RsvgRectangle viewport{0, 0, size.width(), size.height()};
  if (rsvg_handle_render_document(handle.get(), context.get(), &viewport, &error) == 0)
    throw refuse();
  cairo_surface_flush(surface.get());
  picture.setDevicePixelRatio(std::max(1.0, ratio));
  return picture;
}

}  // namespace rebond
