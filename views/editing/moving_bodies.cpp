#include "views/editing/moving_bodies.h"

#include <QJsonArray>

#include "lessons/scene/body_json.h"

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

void drawContact(Drawing& drawing, Vec2 at, Vec2 normal, double length) {
  const AsAnswer answer(drawing);
  drawing.add(Arrow{at, at + length * normal, {Role::Ink, Stroke::Line}});
  drawing.add(Mark{at, Role::Overlap});
}

}  // namespace rebond
