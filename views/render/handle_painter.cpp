#include "views/render/handle_painter.h"

namespace rebond {
namespace {

/// In line widths.
double radiusOf(Handle::Kind kind) {
  switch (kind) {
    case Handle::Kind::Turn:
    case Handle::Kind::Dial: return 5;
    case Handle::Kind::Velocity:
    case Handle::Kind::Slide: return 6;
    case Handle::Kind::NewVertex: return 1.7;
    default: return 2.6;
  }
}

void paintTurningArrow(QPainter& painter, const QRectF& box, const QColor& colour) {
  const double radius = 0.26 * box.width();
  const QPointF tip = box.center() + QPointF(0, -radius);
  painter.setPen(QPen(colour, 0.36 * radius));
  painter.drawArc(QRectF(box.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), 90 * 16,
                  270 * 16);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(QPolygonF{tip + radius * QPointF(-0.1, -0.62), tip + radius * QPointF(0.8, 0.05),
                                tip + radius * QPointF(-0.1, 0.62)});
}

}  // namespace

double stalkLength(const Theme& theme) {
  return theme.em(2);
}

QRectF handleBox(const Handle& handle, const Camera& camera, const Theme& theme) {
  const double radius = radiusOf(handle.kind) * theme.linePixels;
  return {camera.toPixels(handle.at) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

void paintHandle(QPainter& painter, const Handle& handle, const Camera& camera, const Theme& theme,
                 bool isHot) {
  const double swell = isHot ? 1.5 : 0;
  const QRectF box = handleBox(handle, camera, theme).adjusted(-swell, -swell, swell, swell);
  if (!box.intersects(camera.area))
    return;
  const QColor colour = theme.colour(handle.tone);
  const bool turns = handle.kind == Handle::Kind::Turn || handle.kind == Handle::Kind::Dial;
  painter.setPen(QPen(colour, 0.75 * theme.linePixels));
  if (handle.kind == Handle::Kind::Turn || handle.kind == Handle::Kind::Scale)
    painter.drawLine(box.center(),
                     box.center() + stalkLength(theme) * camera.toPage(handle.anchor - handle.at));
  painter.setBrush(turns ? colour : theme.wash(colour, isHot ? 0.35 : 0));
  if (handle.kind == Handle::Kind::Slide ||
      handle.kind ==
          Handle::Kind::Velocity) {  // a ring around what it moves, dotted so as not to pass for a ball
    painter.setPen(QPen(isHot ? colour : theme.colour(Role::Muted), 0.7 * theme.linePixels, Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
  }
  if (handle.kind == Handle::Kind::Scale || handle.kind == Handle::Kind::Radius)
    painter.drawRect(box);
  else
    painter.drawEllipse(box);
  if (turns)
    paintTurningArrow(painter, box, theme.page);
}

}  // namespace rebond
