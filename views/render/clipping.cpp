#include "views/render/clipping.h"

#include <algorithm>

namespace rebond {
namespace {

/// One side of a rectangle, and the half-plane that it keeps.
struct Edge {
  bool isVertical;
  double position;
  double inwards;

  double depthOf(QPointF point) const { return inwards * ((isVertical ? point.x() : point.y()) - position); }

  QPointF crossing(QPointF a, QPointF b) const {
    if (std::abs(depthOf(a)) > std::abs(depthOf(b)))
      std::swap(a, b);  // measured from the nearer end, which has the digits
    const QPointF point = a + depthOf(a) / (depthOf(a) - depthOf(b)) * (b - a);
    return isVertical ? QPointF(position, point.y()) : QPointF(point.x(), position);
  }
};

std::array<Edge, 4> edgesOf(const QRectF& area) {
  return {
      {{false, area.top(), 1}, {false, area.bottom(), -1}, {true, area.left(), 1}, {true, area.right(), -1}}};
}

QPointF boundedPixel(const Camera& camera, Vec2 point) {
  constexpr Interval safe{-1e150, 1e150};  // differences and products of these do not overflow
  return camera.toPixels({safe.clamp(point.x), safe.clamp(point.y)});
}

/// Drops points for as long as one straight line passes within the tolerance of them all.
QPolygonF thinned(const QPolygonF& run, double tolerance) {
  QPolygonF kept{run.first()};
  for (qsizetype next = 1; next < run.size();) {
    const Vec2 anchor = toVec(run[next - 1]);
    const Vec2 ahead = normalized(toVec(run[next]) - anchor);
    Interval slopes{-infinity, infinity};
    double reached = 0;
    for (const qsizetype first = next; next < run.size(); ++next) {
      const Vec2 offset = toVec(run[next]) - anchor;
      const double along = dot(offset, ahead);
      const double aside = cross(ahead, offset);
      if (next > first && (along < reached || !slopes.contains(aside / along)))
        break;
      slopes = common(slopes, {(aside - tolerance) / along, (aside + tolerance) / along});
      reached = along;
    }
    kept << run[next - 1];
  }
  return kept;
}

}  // namespace

std::optional<QLineF> clipped(QLineF line, const QRectF& area) {
  for (const Edge& edge : edgesOf(area)) {
    const bool firstIn = edge.depthOf(line.p1()) >= 0;
    const bool secondIn = edge.depthOf(line.p2()) >= 0;
    if (!firstIn && !secondIn)
      return std::nullopt;
    if (!firstIn)
      line.setP1(edge.crossing(line.p1(), line.p2()));
    else if (!secondIn)
      line.setP2(edge.crossing(line.p1(), line.p2()));
  }
  return line;
}

std::vector<QPolygonF> visibleRuns(std::span<const Vec2> points, const Camera& camera, double tolerance) {
  const QRectF area = camera.area.adjusted(-1e-6, -1e-6, 1e-6, 1e-6);
  std::vector<QPolygonF> runs;
  bool continues = false;
  QPointF last = points.empty() ? QPointF() : boundedPixel(camera, points.front());
  for (std::size_t i = 1; i < points.size(); ++i) {
    const QLineF whole(last, boundedPixel(camera, points[i]));
    last = whole.p2();
    if (continues && isFinite(points[i]) &&
        area.contains(last)) {  // as most points do: there is nothing to cut
      runs.back() << last;
      continue;
    }
    const auto part = isFinite(points[i - 1]) && isFinite(points[i]) ? clipped(whole, area) : std::nullopt;
    if (part && !continues)
      runs.push_back({part->p1()});
    if (part)
      runs.back() << part->p2();
    continues = part && toVec(part->p2()) == toVec(whole.p2());
  }
  for (QPolygonF& run : runs)
    run = thinned(run, tolerance);
  return runs;
}

QPolygonF visibleArea(std::span<const Vec2> vertices, const Camera& camera) {
  QPolygonF polygon;
  for (const Vec2 vertex : vertices)
    polygon << boundedPixel(camera, vertex);
  for (const Edge& edge : edgesOf(camera.area)) {
    QPolygonF kept;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
      const QPointF from = polygon[i];
      const QPointF to = polygon[(i + 1) % polygon.size()];
      if (edge.depthOf(from) >= 0)
        kept << from;
      if ((edge.depthOf(from) >= 0) != (edge.depthOf(to) >= 0))
        kept << edge.crossing(from, to);
    }
    polygon = kept;
  }
  return polygon;
}

std::vector<Vec2> tellingPoints(std::span<const Vec2> points, const Camera& camera, double lastX) {
  const Interval shown = camera.visible().x;
  auto first = std::ranges::lower_bound(points, shown.min, {}, &Vec2::x);
  auto end = std::ranges::upper_bound(points, shown.max, {}, &Vec2::x);
  first -= first == points.begin() ? 0 : 1;
  end += end == points.end() ? 0 : 1;
  end = std::max(first, std::min(end, std::ranges::upper_bound(points, lastX * (1 + 1e-12), {}, &Vec2::x)));

  std::vector<Vec2> telling;
  while (first != end) {
    const double columnEnd = first->x + 1 / camera.scale.x;
    auto low = first;
    auto high = first;
    auto next = first + 1;
    for (; next != end && next->x < columnEnd && std::isfinite(next->y) == std::isfinite(first->y); ++next) {
      low = next->y < low->y ? next : low;
      high = next->y > high->y ? next : high;
    }
    for (const auto point : {first, std::min(low, high), std::max(low, high)}) {
      if (point == first ? telling.empty() || telling.back().x < point->x
                         : point != next - 1 && telling.back().x < point->x)
        telling.push_back(*point);
    }
    // The last of a column is left out where the curve goes on smoothly to the next one.
    if (next - 1 != first && (next == end || next->x > columnEnd + 1 / camera.scale.x ||
                              !std::isfinite(next->y) || (high->y - low->y) * camera.scale.y > 3))
      telling.push_back(*(next - 1));
    first = next;
  }
  if (end != points.end() && !telling.empty() && telling.back().x < lastX && lastX < end->x)
    telling.push_back(lerp(telling.back(), *end, (lastX - telling.back().x) / (end->x - telling.back().x)));
  return telling;
}

}  // namespace rebond
