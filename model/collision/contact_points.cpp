#include "model/collision/contact_points.h"

namespace rebond {
namespace {

/// A side of a core, with x along the contact and y along its normal.
struct Facing {
  Vec2 foremost;
  Vec2 other;

  Interval extent() const { return {std::min(foremost.x, other.x), std::max(foremost.x, other.x)}; }
  double heightAt(double x) const {
    const Vec2 side = other - foremost;
    const bool isUpright = std::abs(side.x) <= 1e-9 * std::abs(side.y);
    return isUpright ? foremost.y : foremost.y + side.y * std::clamp((x - foremost.x) / side.x, 0.0, 1.0);
  }
};

/// Of the two sides at the foremost vertex, the one that lies flatter. `way` is 1 or -1.
Facing facingSide(const std::vector<Vec2>& core, Vec2 normal, double way) {
  std::size_t best = 0;
  double farthest = -infinity;
  for (std::size_t i = 0; i < core.size(); ++i) {
    const double height = way * dot(core[i], normal);
    best = height > farthest ? i : best;
    farthest = std::max(farthest, height);
  }
  const auto seen = [&](std::size_t i) { return Vec2{cross(normal, core[i]), dot(normal, core[i])}; };
  const Vec2 foremost = seen(best);
  const Vec2 next = seen(best + 1 == core.size() ? 0 : best + 1);
  const Vec2 previous = seen(best == 0 ? core.size() - 1 : best - 1);
  const Vec2 u = next - foremost;
  const Vec2 v = previous - foremost;
  return {foremost, std::abs(u.y * v.x) <= std::abs(v.y * u.x) ? next : previous};
}

struct FacingSides {
  FacingSides(const Outline& a, const Outline& b, Vec2 n)
      : normal(n),
        ofA(facingSide(a.vertices, n, 1)),
        ofB(facingSide(b.vertices, n, -1)),
        radiusA(a.radius),
        radiusB(b.radius),
        shared(common(ofA.extent(), ofB.extent())) {}

  ContactPoint pointAt(double x, std::uint8_t end) const {
    const double top = ofA.heightAt(x) + radiusA;
    const double bottom = ofB.heightAt(x) - radiusB;
    return {x * perpendicular(normal) + (top + bottom) / 2 * normal, top - bottom, end};
  }
  ContactPoints points(double margin) const {
    const ContactPoint first = pointAt(shared.min, 0);
    const ContactPoint second = pointAt(shared.max, 1);
    if (shared.size() > margin && std::min(first.depth, second.depth) >= -margin)
      return {{first, second}, 2};
    return {{first.depth >= second.depth ? first : second}, 1};
  }

  Vec2 normal;
  Facing ofA;
  Facing ofB;
  double radiusA;
  double radiusB;
  Interval shared;
};

}  // namespace

ContactPoints contactPoints(const Outline& a, const Outline& b, const Push& push, double margin) {
  const Vec2 n = push.normal;
  if (b.isDisc())
    return {{{{b.vertices[0] - (b.radius - push.depth / 2) * n, push.depth}}}, 1};
  if (a.isDisc())
    return {{{{a.vertices[0] + (a.radius - push.depth / 2) * n, push.depth}}}, 1};
  ContactPoints points = FacingSides(a, b, n).points(margin);
  if (points.count == 1)
    points.points[0].depth = push.depth;
  return points;
}

ContactPoints pointsAcross(const Outline& a, const Outline& b, Vec2 normal, double slop) {
  const FacingSides sides(a, b, normal);
  // Just past the end of a side, a wheel is still pushed under its centre.
  const Facing& narrower = sides.ofA.extent().size() < sides.ofB.extent().size() ? sides.ofA : sides.ofB;
  const ContactPoints points =
      sides.shared.isEmpty() ? ContactPoints{{sides.pointAt(narrower.extent().clamp(sides.shared.min), 0)}, 1}
                             : sides.points(4 * slop);
  const bool touches =
      std::ranges::any_of(points, [&](const ContactPoint& point) { return point.depth >= -1e-6 * slop; });
  return touches && sides.shared.size() >= -slop ? points : ContactPoints{};
}

}  // namespace rebond
