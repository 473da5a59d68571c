#include "views/frame/moving_bodies.h"

#include <QJsonArray>

#include "lessons/format/body_json.h"
#include "lessons/format/numbers.h"

namespace rebond {

Body savable(Body body) {
  for (double* angle : {&body.angle, &body.spin})
    *angle = toRadians(toDegrees(*angle));
  return body;
}

QJsonObject bodiesToResults(const std::vector<Body>& bodies) {
  QJsonArray list;
  for (const Body& body : bodies) {
    list << QJsonObject{{"name", QString::fromStdString(body.name)},
                        {"position", pointToJson(body.position)},
                        {"angle", toDegrees(body.angle)},
                        {"velocity", pointToJson(body.velocity)},
                        {"spin", toDegrees(body.spin)}};
  }
  return {{"bodies", list}};
}

NamedValue withDecimals(const QString& id, double number, int decimals, const QString& unit) {
  return {id, number, std::isfinite(number) ? withUnit(fixed(number, decimals), unit) : fixed(number, 0)};
}

void drawContact(Drawing& drawing, Vec2 at, Vec2 normal, double length) {
  drawing.add(Arrow{at, at + length * normal, {Role::Gap, Stroke::Line}});
  drawing.add(Mark{at, Role::Overlap});
}

}  // namespace rebond
