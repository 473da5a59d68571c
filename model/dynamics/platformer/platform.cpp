#include "model/dynamics/platformer/platform.h"

#include <string_view>

namespace rebond {

bool isPlayer(const Body& body) {
  return std::ranges::equal(body.name, std::string_view("player"), {},
                            [](char letter) { return letter | 0x20; });
}

Platform::Platform(const Body& body, double way) : angle_(body.angle) {
  Form form{body, isPlayer(body), isPlayer(body) ? std::vector{hullOf(body.shape)} : piecesOf(body.shape)};
  form.body.velocity = way * body.velocity;
  for (const Convex& piece : form.pieces) {
    for (const Vec2 vertex : piece.vertices)
      form.topSpeed = std::max(form.topSpeed,
                               length(body.velocity) + std::abs(body.spin) * (length(vertex) + piece.radius));
  }
  pieces_ = form.pieces;
  form_ = std::make_shared<const Form>(std::move(form));
  moveTo(body.position);
}

void Platform::moveTo(double travelled, double turned) {
  if (topSpeed() == 0 || form_->isPlayer)
    return;
  angle_ = given().angle + turned * given().spin;
  moveTo(given().position + travelled * given().velocity);
}

void Platform::moveTo(Vec2 position) {
  position_ = position;
  bounds_ = {};
  const Transform now = placement();
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    place(pieces_[i], form_->pieces[i], now);
    bounds_ = united(bounds_, boundsOf(pieces_[i]));
  }
}

Body Platform::bodyNow(double way) const {
  Body body = given();
  body.position = position_;
  body.angle = angle_;
  body.velocity = way * body.velocity;
  return body;
}

}  // namespace rebond
