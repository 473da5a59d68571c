#include "app/window/blackboard.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace rebond {

Blackboard::Blackboard(const Appearance& appearance, QWidget& figures)
    : QWidget(figures.parentWidget()), appearance_(appearance), figures_(figures) {
  setCursor(Qt::CrossCursor);
  figures.installEventFilter(this);
  settle();
}

void Blackboard::settle() {
  setAttribute(Qt::WA_TransparentForMouseEvents, !hasPen_);
  setGeometry(figures_.geometry());
  setVisible(hasPen_ || spotlight_ || !strokes_.empty());
  raise();
  update();
}

void Blackboard::setPen(bool on) {
  hasPen_ = on;
  settle();
}

void Blackboard::setSpotlight(bool on) {
  spotlight_ = on ? std::optional<QPointF>(mapFromGlobal(QCursor::pos())) : std::nullopt;
  if (spotlight_ && !figures_.rect().contains(spotlight_->toPoint()))
    spotlight_ = figures_.rect().center();
  // The pointer's moves go to the views underneath, so that shapes stay draggable.
  if (on)
    qApp->installEventFilter(this);
  else
    qApp->removeEventFilter(this);
  settle();
}

void Blackboard::erase() {
  strokes_.clear();
  settle();
}

bool Blackboard::eventFilter(QObject* watched, QEvent* event) {
  if (watched == &figures_ && (event->type() == QEvent::Resize || event->type() == QEvent::Move))
    setGeometry(figures_.geometry());
  if (spotlight_ && event->type() == QEvent::MouseMove) {
    spotlight_ = mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition());
    update();
  }
  return false;
}

void Blackboard::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = appearance_.theme();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  if (spotlight_) {
    QPainterPath shade;
    shade.addRect(rect());
    shade.addEllipse(*spotlight_, theme.em(5.5), theme.em(5.5));
    painter.fillPath(shade, QColor(0, 0, 0, 140));
  }
  painter.setPen(QPen(theme.textColour(Look::Purple), 1.6 * theme.linePixels, Qt::SolidLine, Qt::RoundCap,
                      Qt::RoundJoin));
  for (const QPolygonF& stroke : strokes_)
    painter.drawPolyline(stroke);
}

void Blackboard::mousePressEvent(QMouseEvent* event) {
  strokes_.push_back({event->position(), event->position() + QPointF(0.1, 0)});
  update();
}

void Blackboard::mouseMoveEvent(QMouseEvent* event) {
  if (!strokes_.empty())
    strokes_.back() << event->position();
  update();
}

}  // namespace rebond
