#include "views/render/label_placer.h"

#include "views/render/clipping.h"

namespace rebond {
namespace {

/// A label on some lines, with a backing, says more than one that has wandered far from its subject.
constexpr double worstClutter = 3.2;

}  // namespace

void LabelPlacer::avoid(const QPolygonF& run, double width, double weight) {
  for (qsizetype i = 1; i < run.size(); ++i)
    obstacles_.push_back({{run[i - 1], run[i]}, width / 2, weight});
}

QRectF LabelPlacer::boxBeside(QPointF anchor, QSizeF size, QPointF towards, double distance) {
  // The box slides round the anchor as the direction turns, with its nearest edge or corner at the distance.
  const auto share = [](double component) { return std::clamp(2.2 * component, -1.0, 1.0) / 2; };
  QRectF box({}, size);
  box.moveCenter(anchor + distance * towards +
                 QPointF(share(towards.x()) * size.width(), share(towards.y()) * size.height()));
  return box;
}

double LabelPlacer::clutterIn(const QRectF& box) const {
  double clutter = 0;
  for (const auto& [line, halfWidth, weight] : obstacles_) {
    const QRectF reach = box.adjusted(-halfWidth, -halfWidth, halfWidth, halfWidth);
    const bool isBeside =
        std::max(line.x1(), line.x2()) < reach.left() || std::min(line.x1(), line.x2()) > reach.right();
    clutter += !isBeside && clipped(line, reach) ? weight : 0;
    if (clutter >= worstClutter)
      break;
  }
  return clutter;
}

std::optional<QRectF> LabelPlacer::place(QPointF anchor, QSizeF size, QPointF towards, bool optional) {
  if (!view_.adjusted(-clearance_, -clearance_, clearance_, clearance_).contains(anchor) ||
      size.width() > view_.width() || size.height() > view_.height())
    return std::nullopt;
  std::optional<QRectF> best;
  double bestCost = optional ? 1 : infinity;
  const auto consider = [&](QRectF box, double cost) {
    const QPointF wanted = box.topLeft();
    box.moveTo(std::clamp(box.left(), view_.left(), view_.right() - size.width()),
               std::clamp(box.top(), view_.top(), view_.bottom() - size.height()));
    cost += 0.1 * (box.topLeft() - wanted).manhattanLength() / clearance_;
    if (cost >= bestCost || std::ranges::any_of(taken_, [&](const QRectF& other) {
          return other.intersects(box.adjusted(-3, -1, 3, 1));
        }))
      return;
    cost += std::min(clutterIn(box), worstClutter);
    if (cost < bestCost) {
      bestCost = cost;
      best = box;
    }
  };

  const bool centred = towards.isNull();
  if (centred)
    consider(boxBeside(anchor, size, {}, 0), 0);
  for (int ring = 0; ring < (optional ? 1 : 5); ++ring) {
    for (const int eighth : {0, 1, -1, 2, -2, 3, -3, 4}) {
      const QPointF way = toPoint(direction(angleOf(toVec(towards)) + eighth * pi / 4));
      const double cost =
          centred ? 0.6 + 1.5 * ring : 0.9 * ring + (optional ? 0.6 : 0.45) * std::abs(eighth);
      consider(boxBeside(anchor, size, way, clearance_ * (centred ? ring : 1 + ring)), cost);
    }
  }
  if (best)
    taken_.push_back(*best);
  return best;
}

}  // namespace rebond
