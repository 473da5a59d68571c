#pragma once

#include <QWidget>

#include "views/editing/dragging.h"
#include "views/figure/frame.h"
#include "views/widgets/edit.h"
#include "views/widgets/scene_camera.h"

namespace rebond {

/// Shows a frame's drawing, and turns the pointer and the keys into edits. It serves every lab.
class SceneView : public QWidget {
  Q_OBJECT

 public:
  explicit SceneView(const Appearance& appearance);

  void showFrame(std::shared_ptr<const Frame> frame, const Scene& scene);
  /// Another scene is coming: drops any drag, and frames it anew.
  void reset(const std::optional<Framing>& framing);
  void fit();
  /// See `levelWith`.
  void keepLevelWith(const std::optional<Camera>& chart);
  bool isDragging() const { return gesture_.has_value(); }

  const Camera& camera() const { return camera_.current(); }
  const std::optional<Framing>& chosenFraming() const { return camera_.chosen(); }
  std::optional<std::size_t> selectedBody() const;
  /// False where the body in hand is only a default, which nothing on screen marks.
  bool showsSelection() const {
    return selectedBody() && (selected_ || frame_->grips != Grips::OnceSelected);
  }
  void select(std::size_t body);
  /// By the user, rather than by default.
  bool hasPickedBody() const { return selected_ && selectedBody(); }
  void dropPickedBody();
  /// Where the selected body was last pressed, or else its centroid.
  Vec2 selectedPoint() const;
  /// The next click ends a rod that starts at the selected point.
  void startRod();

  /// For a class, which would take a handle for a part of the figure. They show once the pointer moves.
  void setHandlesShy(bool areShy);
  /// During play, a drag pulls a free body rather than places it.
  void setPlaying(bool isPlaying) { isPlaying_ = isPlaying; }
  /// What can be grabbed now, but for the bodies themselves.
  std::vector<Handle> handles() const;

 signals:
  void edited(const rebond::Edit& edit);
  void gestureEnded();
  void handChanged(const rebond::Hand& hand);
  void contactChosen(const rebond::ContactSpot& contact);
  void selectionChanged();
  /// In metres, and only for a frame that watches the pointer.
  void pointed(std::optional<rebond::Vec2> place);
  void partPointed(std::optional<int> part);
  /// `vertex` is the polygon's vertex under the pointer, or -1.
  void menuRequested(QPoint globalPosition, int vertex);
  void vertexDoubleClicked(int vertex);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  struct Gesture {
    std::optional<Handle> handle;  ///< None when the background is panned.
    QPointF pressedAt;
    Camera camera;
    Scene before;
    bool hasMoved = false;
    std::optional<ContactSpot> contact = {};  ///< Chosen if the pointer goes up without moving.
  };

  std::optional<Handle> handleAt(QPointF pixel) const;
  std::optional<ContactSpot> contactAt(QPointF pixel) const;
  std::optional<int> partAt(QPointF pixel) const;
  /// True if the key is one that plays the lab.
  bool steer(const QKeyEvent& event, bool isDown);
  void hold(const Hand& hand);
  void pullTo(std::size_t body, QPointF pixel);
  void hover(const std::optional<Handle>& handle);
  Snap snapFor(Qt::KeyboardModifiers modifiers) const;
  void applyDrag(const Scene& before, const Drag& drag);
  void followDrawing();

  const Appearance& appearance_;
  SceneCamera camera_;
  std::optional<Camera> level_;
  std::shared_ptr<const Frame> frame_;
  Scene scene_;
  std::optional<std::size_t> selected_;  ///< By the user.
  std::optional<Handle> hovered_;
  std::optional<Gesture> gesture_;
  std::optional<Vec2> grip_;    ///< In the selected body's own frame.
  std::optional<Vec2> rodEnd_;  ///< While a rod is being drawn.
  std::optional<Vec2> hoveredContact_;
  Hand hand_;
  bool isPlaying_ = false;
  bool areHandlesShy_ = false;
  bool hasPointerMoved_ = false;  ///< Since this scene opened.
};

}  // namespace rebond
