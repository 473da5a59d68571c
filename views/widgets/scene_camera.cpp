#include "views/widgets/scene_camera.h"

#include "views/render/division.h"
#include "views/render/scene_painter.h"

namespace rebond {

SceneCamera::SceneCamera(const Appearance& appearance) : appearance_(appearance) {
  easing_.setStartValue(0.0);
  easing_.setEndValue(1.0);
  easing_.setDuration(transitionMilliseconds);
  easing_.setEasingCurve(QEasingCurve::InOutQuad);
  connect(&easing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& fraction) {
    current_ = Camera::between(from_, target_, fraction.toDouble());
    emit moved();
  });
}

void SceneCamera::reset(const std::optional<Framing>& framing) {
  chosen_ = framing;
  mustFrame_ = true;
}

bool SceneCamera::stillSuits(const Drawing& drawing, const Camera& ideal) const {
  const Camera& resting = easing_.state() == QAbstractAnimation::Running ? target_ : current_;
  if (ideal == resting)
    return true;
  const int margin = appearance_.theme().em(0.8);
  const QRectF safe = resting.area.adjusted(margin, margin, -margin, -margin);
  return !chosen_ && drawing.toScale && resting.scale.x == resting.scale.y && ideal.area == resting.area &&
         ideal.turn == resting.turn && Interval{0.93, 1.4}.contains(ideal.scale.x / resting.scale.x) &&
         std::ranges::all_of(drawing.focus, [&](const Tagged<Vec2>& point) {
           return safe.contains(resting.toPixels(point.content));
         });
}

void SceneCamera::follow(const Drawing& drawing, const QRectF& page,
                         const std::optional<Camera>& levelChart) {
  const Camera own = cameraFor(drawing, page, appearance_.theme(), chosen_);
  const std::optional<Camera> level =
      levelChart && !chosen_ ? levelWith(*levelChart, own, drawing) : std::nullopt;
  const Camera ideal = level.value_or(own);
  if (!std::exchange(mustFrame_, false) && (level ? ideal == current_ : stillSuits(drawing, ideal)))
    return;
  const bool eases = appearance_.animates() && ideal.area == current_.area && drawing.toScale && !level;
  easing_.stop();
  from_ = current_;
  target_ = ideal;
  if (eases)
    easing_.start();
  else
    current_ = ideal;
  emit moved();
}

void SceneCamera::take(const Camera& camera) {
  easing_.stop();
  current_ = camera;
  chosen_ = camera.framing();
  emit moved();
}

}  // namespace rebond
