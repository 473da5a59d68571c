#pragma once

#include <QVariantAnimation>

#include "views/render/camera.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// Decides where a scene view looks: at the drawing's focus, unless the user or the file has chosen.
class SceneCamera : public QObject {
  Q_OBJECT

 public:
  explicit SceneCamera(const Appearance& appearance);

  const Camera& current() const { return current_; }
  const std::optional<Framing>& chosen() const { return chosen_; }

  /// The next `follow` frames the drawing anew, or shows this framing.
  void reset(const std::optional<Framing>& framing);
  /// Moves only if the drawing has outgrown the view or shrunk well inside it.
  void follow(const Drawing& drawing, const QRectF& page, const std::optional<Camera>& levelChart);
  /// The user zoomed or panned.
  void take(const Camera& camera);
  /// Ends any easing where it is, so that what was grabbed stays under the pointer.
  void hold() { easing_.stop(); }

 signals:
  void moved();

 private:
  bool stillSuits(const Drawing& drawing, const Camera& ideal) const;

  const Appearance& appearance_;
  Camera current_;
  Camera from_;
  Camera target_;
  std::optional<Framing> chosen_;
  bool mustFrame_ = true;
  QVariantAnimation easing_;
};

}  // namespace rebond
