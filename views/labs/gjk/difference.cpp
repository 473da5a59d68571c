#include "views/labs/gjk/difference.h"

#include "lessons/text/numbers.h"
#include "model/collision/minkowski.h"
#include "views/labs/gjk/gjk_keys.h"
#include "views/labs/shared/verdict.h"

namespace rebond {

Difference::Difference(const Scene& shown)
    : ShapePair(shown),
      whole(minkowskiDifference(a.hull, b.hull)),
      proximity(proximityOf(a.hull, b.hull, lines)),
      arrowLength(0.16 * length(boundsOf(whole).size())) {}

namespace {

void drawWhole(const Difference& pair, Drawing& drawing) {
  const AsAnswer answer(drawing);
  drawing.add(Area{pair.whole, {Role::Muted, Stroke::Line, Fill::Tint}});
  if (pair.whole.radius > 0)
    drawing.add(Area{{pair.whole.vertices}, {Role::Muted, Stroke::Dashed}});
  const Vec2 top = support(pair.whole, {0, 1});
  drawing.addInView(
      {top, pair.a.name.text + " − " + pair.b.name.text, Role::Muted, {0, 1}, Label::Kind::Name});
}

}  // namespace

void drawDifference(const Difference& pair, Drawing& drawing) {
  for (const ShapePair::Member* member : {&pair.a, &pair.b}) {
    if (member->pieces.size() > 1)
      drawing.add(Area{member->hull, {member->name.tone, Stroke::Dashed}});
    if (member->hull.isDisc())
      drawing.add(Mark{member->hull.vertices[0], member->name.tone});
  }
  drawWhole(pair, drawing);
  drawing.frame(widened(boundsOf(pair.whole), 0.3 * pair.arrowLength));
  drawing.frame(boundsAround({}, 0.4 * Vec2{pair.arrowLength, pair.arrowLength}));
  for (const Vec2 arm : {Vec2{0.15 * pair.arrowLength, 0}, Vec2{0, 0.15 * pair.arrowLength}})
    drawing.add(Path{{-arm, arm}, {Role::Ink}});
  drawing.add(Label{{}, "O", Role::Ink, -centroidOf(pair.whole) + Vec2{0, 1e-30}, Label::Kind::Name});
  if (!pair.scene.get(GjkKey::allPoints) || pair.a.hull.vertices.size() * pair.b.hull.vertices.size() > 2'000)
    return;
  const AsAnswer answer(drawing);
  for (const Vec2 p : pair.a.hull.vertices) {
    Outline turned = pair.b.hull;
    for (Vec2& vertex : turned.vertices) {
      vertex = p - vertex;
      drawing.add(Mark{vertex, Role::Muted});
    }
    drawing.add(Area{turned, {Role::ShapeB, Stroke::Dotted}});
  }
}

void drawWitness(const Difference& pair, const Witness& witness, Drawing& drawing) {
  const auto point = [&](Vec2 at, const char* name, Role role, const Outline& of) {
    drawing.add(Mark{at, role, Mark::Kind::Point});
    drawing.add(Label{at, name, role, at - centroidOf(of) + Vec2{0, 1e-30}});
  };
  point(witness.onA, "a", Role::ShapeA, pair.a.hull);
  point(witness.onB, "b", Role::ShapeB, pair.b.hull);
  point(witness.point(), "w = a − b", Role::Ink, pair.whole);
}

void drawSupport(const Difference& pair, Vec2 way, const Witness& found, Drawing& drawing) {
  const AsAnswer answer(drawing);
  const Vec2 across = 0.7 * pair.arrowLength * perpendicular(way);
  for (const auto& [at, sign, role] :
       {std::tuple(found.onA, 1, Role::ShapeA), std::tuple(found.onB, -1, Role::ShapeB),
        std::tuple(found.point(), 1, Role::Ink)}) {
    drawing.add(Path{{at - across, at + across}, {role, Stroke::Dashed}});
    if (role != Role::Ink)
      drawing.add(Arrow{at - sign * 0.6 * pair.arrowLength * way, at, {role}});
  }
  drawWitness(pair, found, drawing);
}

QString drawProximity(const Difference& pair, Drawing& drawing) {
  const AsAnswer answer(drawing);
  const auto [verdict, push] = pair.proximity.contact;
  const Role role = roleOf(verdict);
  const QString size = pair.metres(std::abs(push.depth));
  drawing.setBadge({verdictName(pair.verdict), roleOf(pair.verdict)});
  if (pair.isConcave() && verdict != pair.verdict)
    return GjkText::tr(
        "GJK only sees the convex hulls, and they meet. For the concave shape itself, its answer is wrong.");
  if (verdict == Verdict::Touch) {
    drawing.add(Mark{pair.proximity.onA, role, Mark::Kind::Point});
    return GjkText::tr("The origin lies on the edge of the difference: the shapes touch.");
  }
  const Vec2 edge = push.depth * push.normal;
  drawing.add(Path{{{}, edge}, {role, Stroke::Bar}});
  drawing.add(Label{edge / 2, size, role, perpendicular(edge)});
  const QString hulls = pair.isConcave() ? ' ' + GjkText::tr("That is for the convex hulls.") : QString();
  if (verdict == Verdict::Overlap) {
    drawPushOut(drawing, pair.b.outline, push, size);
    return GjkText::tr("The origin is %1 inside the difference: %2 must move that far along %3.")
               .arg(size, pair.b.name.text, vectorText(push.normal, 2)) +
           hulls;
  }
  drawing.add(Path{{pair.proximity.onA, pair.proximity.onB}, {role, Stroke::Bar}});
  drawing.add(Mark{pair.proximity.onA, Role::ShapeA, Mark::Kind::Point});
  drawing.add(Mark{pair.proximity.onB, Role::ShapeB, Mark::Kind::Point});
  drawing.add(Label{lerp(pair.proximity.onA, pair.proximity.onB, 0.5), size, role, perpendicular(edge)});
  return GjkText::tr("The origin is %1 from the difference: that is the distance between the shapes.")
             .arg(size) +
         hulls;
}

}  // namespace rebond
