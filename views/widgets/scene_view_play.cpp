#include <QKeyEvent>

#include "lessons/text/limits.h"
#include "views/labs/registry.h"
#include "views/widgets/scene_view.h"

// What the scene view adds for labs whose bodies move by themselves: held keys, pulls, rods and contacts.

namespace rebond {
namespace {

constexpr double contactRadius = 9;  // pixels

}  // namespace

Vec2 SceneView::selectedPoint() const {
  const Body& body = scene_.bodies.at(selectedBody().value_or(0));
  return grip_ ? body.placement().toWorld(*grip_) : centroidOf(body.outline());
}

void SceneView::startRod() {
  rodEnd_ = selectedPoint();
  update();
}

std::optional<ContactSpot> SceneView::contactAt(QPointF pixel) const {
  if (!frame_ || frame_->contacts.empty() || isPlaying_)
    return std::nullopt;
  const auto distance = [&](const ContactSpot& spot) {
    return QLineF(pixel, camera().toPixels(spot.at)).length();
  };
  const ContactSpot& nearest = *std::ranges::min_element(frame_->contacts, {}, distance);
  return distance(nearest) <= contactRadius ? std::optional(nearest) : std::nullopt;
}

void SceneView::hold(const Hand& hand) {
  if (std::exchange(hand_, hand) != hand)
    emit handChanged(hand);
}

void SceneView::pullTo(std::size_t body, QPointF pixel) {
  const Vec2 to = camera().toWorld(pixel);
  if (length(to) < limits::coordinate)
    hold({hand_.keys, MouseJoint{body, grip_.value_or(Vec2{}), to}});
}

bool SceneView::steer(const QKeyEvent& event, bool isDown) {
  const bool edits = isDown && (event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) != 0;
  if (!frame_ || specOf(scene_).play != Play::Keys || event.key() < Qt::Key_Left ||
      event.key() > Qt::Key_Down || edits)
    return false;
  constexpr std::array<bool Keys::*, 4> keys{&Keys::left, &Keys::jump, &Keys::right, nullptr};
  if (const auto key = keys.at(event.key() - Qt::Key_Left); key && !event.isAutoRepeat()) {
    Hand hand = hand_;
    hand.keys.*key = isDown;
    hold(hand);
  }
  return true;
}

void SceneView::focusOutEvent(QFocusEvent* event) {
  hold({});  // the release would go elsewhere
  QWidget::focusOutEvent(event);
}

}  // namespace rebond
