#include "views/render/primitive_painter.h"

#include "model/core/overloaded.h"
#include "model/core/pulse.h"
#include "views/render/clipping.h"
#include "views/render/crowd_painter.h"
#include "views/render/plain_text.h"
#include "views/render/sprite_painter.h"

namespace rebond {

QFont labelFont(Label::Kind kind, const Theme& theme) {
  switch (kind) {
    case Label::Kind::Name: return theme.font(TextSize::Large, QFont::Bold);
    case Label::Kind::Strong: return theme.font(TextSize::Normal, QFont::DemiBold);
    default: return theme.font(TextSize::Small, QFont::DemiBold);
  }
}

bool isHeavy(const Items& items) {
  std::size_t points = 0;
  for (const auto& [primitive, tag] : items) {
    points += std::visit(Overloaded{[](const Area& area) { return 4 + area.outline.vertices.size(); },
                                    [](const Crowd& crowd) { return crowd.specks.size(); },
                                    [](const auto&) { return std::size_t{4}; }},
                         primitive);
  }
  return points > 2'000;
}

double labelClearance(const Theme& theme) {
  return 6.2 * theme.linePixels;
}

PrimitivePainter::PrimitivePainter(QPainter& painter, const Camera& camera, const Theme& theme, Medium medium)
    : painter_(painter),
      camera_(camera),
      theme_(theme),
      medium_(medium),
      placer_(camera.area.adjusted(3, 2, -3, -2), labelClearance(theme)) {}

std::vector<QRectF> PrimitivePainter::paint(const Items& items) {
  painter_.setRenderHint(QPainter::Antialiasing);
  std::vector<const Label*> labels;
  if (medium_ == Medium::Screen && isHeavy(items)) {
    inFull_.setRemainingTime(150);
    inOutline_.setRemainingTime(230);
  }
  for (const auto& [primitive, tag] : items) {
    pulse();
    if (inFull_.hasExpired() && !std::holds_alternative<Label>(primitive))
      drawInHaste(primitive);
    else
      std::visit(Overloaded{[&](const Label& label) { labels.push_back(&label); },
                            [&](const auto& figure) { draw(figure); }},
                 primitive);
  }
  painter_.setRenderHint(QPainter::Antialiasing);
  std::ranges::sort(labels, {},
                    [](const Label* label) { return std::pair(label->kind, label); });  // then in their order
  std::vector<QRectF> boxes;
  for (const Label* label : labels) {
    pulse();
    if (inOutline_.hasExpired() && (label->kind == Label::Kind::Optional || boxes.size() > 20)) {
      hasHurried_ = true;
      break;
    }
    const QFont font = labelFont(label->kind, theme_);
    const QPointF towards = label->towards == Vec2{} ? QPointF() : camera_.toPage(label->towards);
    if (const auto box = placer_.place(camera_.toPixels(label->at), textSize(label->text, font), towards,
                                       label->kind == Label::Kind::Optional)) {
      draw(*label, *box);
      boxes.push_back(*box);
    }
  }
  return boxes;
}

void PrimitivePainter::drawInHaste(const Primitive& primitive) {
  hasHurried_ = true;
  painter_.setRenderHint(QPainter::Antialiasing, false);
  const auto sketch = [this](const std::vector<Vec2>& points, const Style& style) {
    painter_.setPen(QPen(theme_.colour(style.tone), 0));
    for (const QPolygonF& run : visibleRuns(points, camera_, 1))
      painter_.drawPolyline(run);
  };
  std::visit(Overloaded{[&](const Area& area) {
                          if (!inOutline_.hasExpired() || area.outline.vertices.empty())
                            sketch(boundaryOf(area.outline, 24), area.style);
                          else if (const QPointF at = camera_.toPixels(area.outline.vertices.front());
                                   camera_.area.contains(at))
                            painter_.fillRect(QRectF(at, QSizeF(2, 2)), theme_.colour(area.style.tone));
                        },
                        [&](const Path& path) { sketch(path.points, path.style); }, [](const Label&) {},
                        [&](const auto& figure) { draw(figure); }},
             primitive);
}

void PrimitivePainter::draw(const Label& label, const QRectF& box) {
  const QPointF anchor = camera_.toPixels(label.at);
  const QPointF nearest(std::clamp(anchor.x(), box.left() - 2, box.right() + 2),
                        std::clamp(anchor.y(), box.top(), box.bottom()));
  if (QLineF(anchor, nearest).length() > 1.7 * labelClearance(theme_) && label.kind != Label::Kind::Name &&
      camera_.area.contains(anchor)) {
    painter_.setPen(QPen(theme_.textColour(label.tone), 0.4 * theme_.linePixels));
    painter_.drawLine(anchor, nearest);
  }
  if (placer_.clutterIn(box) > 0 && label.kind != Label::Kind::Name) {
    QColor backing = theme_.page;
    backing.setAlphaF(0.88F);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(backing);
    painter_.drawRoundedRect(box.adjusted(-2, 0, 2, 0), 3, 3);
  }
  paintText(painter_, box, Qt::AlignHCenter, label.text, labelFont(label.kind, theme_),
            theme_.textColour(label.tone));
}

void PrimitivePainter::stroke(const QPolygonF& run, const Style& style) {
  if (style.stroke == Stroke::None)
    return;
  const QPen pen = theme_.pen(style);
  strokeRun(painter_, run, pen, medium_);
  placer_.avoid(run, pen.widthF(),
                style.stroke == Stroke::Dotted ? 1.1 : 2 + pen.widthF() / theme_.linePixels);
}

void PrimitivePainter::draw(const Area& area) {
  const double arcSteps = std::clamp(8 * std::sqrt(area.outline.radius * camera_.scale.x), 12.0, 4000.0);
  const std::vector<Vec2> boundary = boundaryOf(area.outline, static_cast<int>(arcSteps));
  if (area.style.fill != Fill::None) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.brush(area.style));
    painter_.drawPolygon(visibleArea(boundary, camera_));
  }
  for (const QPolygonF& run : visibleRuns(boundary, camera_, toleranceFor(medium_) / 3)) {
    stroke(run, area.style);
    if (medium_ == Medium::File || area.outline.radius > 0 ||
        (area.style.stroke != Stroke::Line && area.style.stroke != Stroke::Bold))
      continue;
    const QPen pen = theme_.pen(area.style);  // on screen, sides are separate lines: round their corners
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.brush());
    for (const QPointF corner : run)
      painter_.drawEllipse(corner, pen.widthF() / 2, pen.widthF() / 2);
  }
}

void PrimitivePainter::draw(const Path& path) {
  QPointF shift;
  if (path.shift != 0)
    shift = path.shift * theme_.pen(path.style).widthF() *
            camera_.toPage(perpendicular(path.points.back() - path.points.front()));
  for (const QPolygonF& run : visibleRuns(path.points, camera_, toleranceFor(medium_)))
    stroke(run.translated(shift), path.style);
}

void PrimitivePainter::draw(const Arrow& arrow) {
  for (QPolygonF run : visibleRuns(std::array{arrow.from, arrow.to}, camera_, 0)) {
    const Vec2 tip = toVec(run.last());
    const Vec2 shaft = tip - toVec(run.first());
    const QPen pen = theme_.pen(arrow.style);
    const double head = camera_.area.contains(camera_.toPixels(arrow.to))
                            ? std::min(3.2 * theme_.linePixels + 2.2 * pen.widthF(), length(shaft))
                            : 0;
    const Vec2 back = -head * normalized(shaft);
    run.last() = toPoint(tip + 0.8 * back);
    stroke(run, arrow.style);
    const QPolygonF point{toPoint(tip), toPoint(tip + back + 0.4 * perpendicular(back)),
                          toPoint(tip + back - 0.4 * perpendicular(back))};
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(pen.brush());
    painter_.drawPolygon(point);
    placer_.avoid(point, 0, 2);
  }
}

void PrimitivePainter::draw(const Crowd& crowd) {
  paintCrowd(painter_, crowd, camera_, theme_, medium_, inFull_);
  hasHurried_ = hasHurried_ || inFull_.hasExpired();
}

void PrimitivePainter::draw(const Sprite& sprite) {
  paintSprite(painter_, sprite, camera_);
}

void PrimitivePainter::draw(const Mark& mark) {
  const QPointF at = camera_.toPixels(mark.at);
  if (!isFinite(toVec(at)) || !camera_.area.adjusted(-1, -1, 1, 1).contains(at))
    return;
  constexpr std::array radii{2.0, 2.8, 4.6, 7.0};  // in line widths, by kind
  double radius = radii.at(static_cast<std::size_t>(mark.kind)) * theme_.linePixels;
  if (mark.kind == Mark::Kind::Mass) {
    radius = std::min(radius, 0.4 * camera_.scale.y);  // it must fit its lane
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.colour(mark.tone));
    painter_.drawRoundedRect(QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius), radius / 4,
                             radius / 4);
  } else {
    paintMarker(painter_, at, radius, mark.tone, theme_, mark.opacity);
  }
  placer_.avoid({at, at}, 2 * radius, 3);
}

}  // namespace rebond
