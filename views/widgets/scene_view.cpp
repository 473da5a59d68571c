#include "views/widgets/scene_view.h"

#include <QMouseEvent>

#include "model/shapes/polygon.h"
#include "views/editing/body_handles.h"
#include "views/editing/joint_edits.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/registry.h"
#include "views/render/handle_painter.h"
#include "views/render/primitive_painter.h"
#include "views/render/scene_painter.h"
#include "views/render/stroking.h"

namespace rebond {
namespace {

using Kind = Handle::Kind;

constexpr double fingerRadius = 20;  // pixels
constexpr double pressSlop = 3;      // pixels that a click may wander

}  // namespace

SceneView::SceneView(const Appearance& appearance) : appearance_(appearance), camera_(appearance) {
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);

  connect(&camera_, &SceneCamera::moved, this, qOverload<>(&QWidget::update));
  appearance.follow(this, [this] {
    setAccessibleName(tr("Scene"));
    setMinimumSize(std::min(appearance_.theme().em(10.5), 260), 90);
  });
}

void SceneView::showFrame(std::shared_ptr<const Frame> frame, const Scene& scene) {
  if (scene.bodies.size() != scene_.bodies.size()) {  // the body in hand may be gone
    gesture_.reset();
    rodEnd_.reset();
  }
  hoveredContact_.reset();
  frame_ = std::move(frame);
  scene_ = scene;
  setAccessibleDescription(frame_->caption);
  followDrawing();
  update();
}

void SceneView::followDrawing() {
  if (frame_ && !gesture_)
    camera_.follow(frame_->drawing, rect(), level_);
}

void SceneView::keepLevelWith(const std::optional<Camera>& chart) {
  if (std::exchange(level_, chart) != chart)
    followDrawing();
}

void SceneView::reset(const std::optional<Framing>& framing) {
  hasPointerMoved_ = false;
  gesture_.reset();
  hover(std::nullopt);
  selected_.reset();
  grip_.reset();
  rodEnd_.reset();
  hand_ = {};
  camera_.reset(framing);
  emit selectionChanged();
}

void SceneView::fit() {
  camera_.reset(std::nullopt);
  followDrawing();
}

std::optional<std::size_t> SceneView::selectedBody() const {
  if (!frame_ || frame_->bodyTones.empty())
    return std::nullopt;
  return std::min(selected_.value_or(frame_->firstSelected), frame_->bodyTones.size() - 1);
}

void SceneView::select(std::size_t body) {
  selected_ = body;
  grip_.reset();
  update();
  emit selectionChanged();
}

std::vector<Handle> SceneView::handles() const {
  std::vector<Handle> handles = frame_ ? frame_->handles : std::vector<Handle>();
  const auto body = selectedBody();
  if (!body || frame_->grips == Grips::None || (frame_->grips == Grips::OnceSelected && !selected_))
    return handles;
  if (specOf(scene_).play == Play::Pulling && isPlaying_)
    return handles;
  if (const Body& moving = scene_.bodies[*body]; specOf(scene_).play != Play::None && !moving.isStatic)
    handles.push_back({.kind = Kind::Velocity,
                       .at = velocityTip(moving),
                       .tone = Role::Velocity,
                       .body = *body,
                       .metresPerUnit = arrowSeconds});
  std::ranges::copy_if(handlesOf(scene_.bodies[*body], *body, frame_->bodyTones[*body],
                                 stalkLength(appearance_.theme()) / camera().scale.x),
                       std::back_inserter(handles), [&](const Handle& handle) {
                         return frame_->grips != Grips::TurnOnly || handle.kind == Kind::Turn;
                       });
  return handles;
}

std::optional<Handle> SceneView::handleAt(QPointF pixel) const {
  if (!frame_)
    return std::nullopt;
  const Vec2 point = camera().toWorld(pixel);
  std::optional<Handle> found;
  double smallest = infinity;  // of bodies that lie on each other, the smaller can be reached nowhere else
  for (std::size_t i = 0; i < frame_->bodyTones.size(); ++i) {
    const Outline outline = scene_.bodies[i].outline();
    const Vec2 size = boundsOf(outline).size();
    if (contains(outline, point) && size.x * size.y <= smallest) {
      smallest = size.x * size.y;
      found = Handle{Kind::Move, point, frame_->bodyTones[i], {}, i};
    }
  }
  double nearest = found ? fingerRadius / 2 : fingerRadius;
  for (const Handle& handle : handles()) {
    if (const double distance = QLineF(pixel, camera().toPixels(handle.at)).length(); distance < nearest) {
      nearest = distance;
      found = handle;
    }
  }
  return found ? found : frame_->background;
}

std::optional<int> SceneView::partAt(QPointF pixel) const {
  std::optional<int> found;
  double nearest = fingerRadius / 2;
  const Vec2 point = toVec(pixel);
  for (const Pointable& line : frame_ ? std::span(frame_->pointables) : std::span<const Pointable>()) {
    const double distance = length(point - nearestOnSegment(toVec(camera().toPixels(line.from)),
                                                            toVec(camera().toPixels(line.to)), point));
    if (distance < nearest) {
      nearest = distance;
      found = line.part;
    }
  }
  return found;
}

void SceneView::hover(const std::optional<Handle>& handle) {
  if (handle.has_value() != hovered_.has_value() || (handle && hovered_ && !handle->sameAs(*hovered_)))
    update();
  hovered_ = handle;
  if (!handle)
    unsetCursor();
  else
    setCursor(handle->kind == Kind::Move ? Qt::OpenHandCursor : Qt::PointingHandCursor);
}

Snap SceneView::snapFor(Qt::KeyboardModifiers modifiers) const {
  const bool coarse = modifiers.testFlag(Qt::ShiftModifier);
  const auto step = [&](double pixelsPerMetre) {
    return coarse ? gridStep(pixelsPerMetre, appearance_.theme()) / 2
                  : std::pow(10.0, std::floor(std::log10(2 / pixelsPerMetre)));
  };
  return {{step(camera().scale.x), step(camera().scale.y)}, coarse ? 15 : 0.5};
}

void SceneView::applyDrag(const Scene& before, const Drag& drag) {
  std::optional<Scene> after = dragged(before, specOf(before), drag);
  if (after && drag.handle.editsBody() && specOf(before).play != Play::None) {
    // The other bodies have moved on since the drag began.
    const Body body = after->bodies[drag.handle.body];
    after = scene_;
    after->bodies.at(drag.handle.body) = body;
  }
  if (after)
    emit edited({*after, true});
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = appearance_.theme();
  QPainter painter(this);
  painter.fillRect(rect(), theme.page);
  if (!frame_)
    return;
  const std::vector<Handle> shown = handles();
  std::vector<QRectF> handleBoxes;
  handleBoxes.reserve(shown.size());
  for (const Handle& handle : shown)
    handleBoxes.push_back(handleBox(handle, camera(), theme));
  paintScene(painter, rect(), frame_->drawing, camera(), theme, Medium::Screen, handleBoxes);

  Items guides;
  const bool showsOutlines = frame_->grips <= Grips::OnceSelected;  // otherwise bodies only carry a figure
  if (showsOutlines && hovered_ && hovered_->kind == Kind::Move && hovered_->body < frame_->bodyTones.size())
    guides.emplace_back(
        Area{scene_.bodies[hovered_->body].outline(), {hovered_->tone, Stroke::None, Fill::Wash}});

  if (rodEnd_) {
    guides.emplace_back(Path{{selectedPoint(), *rodEnd_}, {Role::Ink, Stroke::Dashed}});
    guides.emplace_back(
        Label{*rodEnd_, tr("Click the rod's other end"), Role::Ink, {0, 1}, Label::Kind::Plain});
  }
  if (hoveredContact_) {
    guides.emplace_back(Mark{*hoveredContact_, Role::Overlap, Mark::Kind::Ball, 0.6});
    guides.emplace_back(
        Label{*hoveredContact_, tr("Click to see the test"), Role::Overlap, {0, -1}, Label::Kind::Plain});
  }
  for (const Handle& handle : shown) {
    if (handle.kind == Kind::Velocity && specOf(scene_).play != Play::None)
      guides.emplace_back(
          Arrow{centroidOf(scene_.bodies[handle.body].outline()), handle.at, {Role::Velocity, Stroke::Line}});
  }
  PrimitivePainter(painter, camera(), theme, Medium::Screen).paint(guides);
  if (areHandlesShy_ && !hasPointerMoved_ && !selected_)
    return;
  for (const Handle& handle : shown)
    paintHandle(painter, handle, camera(), theme, hovered_ && handle.sameAs(*hovered_));
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
  followDrawing();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
  if (const auto body = selectedBody();
      std::exchange(rodEnd_, std::nullopt) && body && event->button() == Qt::LeftButton) {
    emit edited({withRod(scene_, *body, selectedPoint(), camera().toWorld(event->position()))});
    return;
  }
  if (gesture_ || event->button() == Qt::RightButton)
    return;
  camera_.hold();
  const std::optional<Handle> handle =
      event->button() == Qt::LeftButton ? handleAt(event->position()) : std::nullopt;
  gesture_ = Gesture{handle, event->position(), camera(), scene_};
  if (event->button() == Qt::LeftButton)
    gesture_->contact = contactAt(event->position());
  hover(handle);
  setCursor(Qt::ClosedHandCursor);
  if (handle && handle->editsBody())
    select(handle->body);
  if (handle && handle->kind == Kind::Move) {
    grip_ = scene_.bodies[handle->body].placement().toLocal(handle->at);
    if (isPlaying_ && specOf(scene_).play == Play::Pulling && !scene_.bodies[handle->body].isStatic)
      pullTo(handle->body, event->position());
  }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
  if (!std::exchange(hasPointerMoved_, true))
    update();
  if (frame_ && frame_->watchesPointer)
    emit pointed(camera().toWorld(event->position()));
  emit partPointed(gesture_ ? std::nullopt : partAt(event->position()));
  if (!gesture_) {
    hover(handleAt(event->position()));
    const std::optional<ContactSpot> contact = contactAt(event->position());
    const auto place = contact ? std::optional(contact->at) : std::nullopt;
    if (rodEnd_)
      rodEnd_ = camera().toWorld(event->position());
    if (std::exchange(hoveredContact_, place) != place || rodEnd_)
      update();
    return;
  }
  const QPointF travel = event->position() - gesture_->pressedAt;
  gesture_->hasMoved = gesture_->hasMoved || travel.manhattanLength() > pressSlop;
  const Gesture gesture = *gesture_;  // the edit may end it
  if (!gesture.hasMoved)
    return;
  if (hand_.tug)
    pullTo(hand_.tug->body, event->position());
  else if (const std::optional<Handle> handle = gesture.handle)
    applyDrag(gesture.before, {*handle, gesture.camera.toWorld(gesture.pressedAt),
                               gesture.camera.toWorld(event->position()), snapFor(event->modifiers())});
  else
    camera_.take(gesture.camera.panned(travel));
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton)
    hold({hand_.keys});
  if (!gesture_ || event->button() == Qt::RightButton)
    return;
  const std::optional<ContactSpot> contact = gesture_->hasMoved ? std::nullopt : gesture_->contact;
  gesture_.reset();
  emit gestureEnded();
  followDrawing();
  hover(handleAt(event->position()));
  if (contact)
    emit contactChosen(*contact);
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
  const std::optional<Handle> handle = handleAt(event->position());
  const std::optional<Handle> background = frame_ ? frame_->background : std::nullopt;
  if (!handle || (background && handle->sameAs(*background)))
    fit();
  else if (handle->kind == Kind::Vertex)
    emit vertexDoubleClicked(static_cast<int>(handle->index));
  else
    mousePressEvent(event);
}

void SceneView::wheelEvent(QWheelEvent* event) {
  if (!frame_ || gesture_)
    return;
  const double factor = std::pow(1.2, event->angleDelta().y() / 120.0);
  const Drawing& drawing = frame_->drawing;
  camera_.take(
      camera().zoomed(event->position(), {drawing.toScale || !drawing.xTitle.isEmpty() ? factor : 1,
                                          drawing.toScale || !drawing.yTitle.isEmpty() ? factor : 1}));
}

void SceneView::leaveEvent(QEvent* /*event*/) {
  emit partPointed(std::nullopt);
  if (frame_ && frame_->watchesPointer)
    emit pointed(std::nullopt);
  if (!gesture_)
    hover(std::nullopt);
}

void SceneView::setHandlesShy(bool areShy) {
  if (std::exchange(areHandlesShy_, areShy) == areShy)
    return;
  hasPointerMoved_ = false;
  update();
}

void SceneView::dropPickedBody() {
  if (!std::exchange(selected_, std::nullopt))
    return;
  emit selectionChanged();
  update();
}

void SceneView::keyPressEvent(QKeyEvent* event) {
  if (steer(*event, true))
    return;
  if (event->key() == Qt::Key_Escape && std::exchange(rodEnd_, std::nullopt)) {
    update();
    return;
  }
  const auto body = selectedBody();
  if (!body || gesture_ || event->key() < Qt::Key_Left || event->key() > Qt::Key_Down) {
    event->ignore();
    return;
  }
  const Vec2 way = direction(pi - pi / 2 * (event->key() - Qt::Key_Left));  // left, up, right, down
  const bool coarse = event->modifiers().testFlag(Qt::ShiftModifier);
  const Vec2 centre = centroidOf(scene_.bodies[*body].outline());
  Drag drag{{Kind::Move, centre, Role::Ink, centre, *body}, centre, centre, snapFor(event->modifiers())};
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    drag.handle.kind = Kind::Turn;
    drag.from = centre + Vec2{1, 0};
    drag.to = centre + direction(toRadians(coarse ? 15 : 1) * (way.y - way.x));
  } else {
    drag.to = centre + (coarse ? 1 : 5) * drag.snap.metres.x * Transform({}, camera().turn).turnBack(way);
  }
  applyDrag(scene_, drag);
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
  if (!steer(*event, false) && !event->isAutoRepeat() && !gesture_)
    emit gestureEnded();
}

void SceneView::contextMenuEvent(QContextMenuEvent* event) {
  if (gesture_)
    return;
  const std::optional<Handle> handle =
      event->reason() == QContextMenuEvent::Mouse ? handleAt(event->pos()) : std::nullopt;
  if (handle && handle->editsBody())
    select(handle->body);
  if (handle && handle->kind == Kind::Move)
    grip_ = scene_.bodies[handle->body].placement().toLocal(handle->at);
  emit menuRequested(event->globalPos(),
                     handle && handle->kind == Kind::Vertex ? static_cast<int>(handle->index) : -1);
}

bool SceneView::focusNextPrevChild(bool next) {
  const auto body = selectedBody();
  if (!body || gesture_)
    return QWidget::focusNextPrevChild(next);
  // Tab goes through the bodies. Past the last it leaves the scene, ready to start again from the other end.
  const std::size_t count = frame_->bodyTones.size();
  const bool leaves = next ? *body + 1 == count : *body == 0;
  select((*body + (next ? 1 : count - 1)) % count);
  return !leaves || QWidget::focusNextPrevChild(next);
}

}  // namespace rebond
