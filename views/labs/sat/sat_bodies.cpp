#include "model/collision/voronoi.h"
#include "views/frame/body_edits.h"
#include "views/frame/dragging.h"
#include "views/labs/sat/sat_pair.h"

namespace rebond {
namespace {

/// A concave shape's centroid may lie outside it, so it is named in its widest piece.
Vec2 namePlace(const SatPair::Member& member, const SatPair::Member& other) {
  const auto girth = [](const Convex& piece) { return length(boundsOf(piece).size()); };
  const Convex& widest = *std::ranges::max_element(member.pieces, {}, girth);
  const Vec2 centre = centroidOf(widest);
  if (!contains(other.outline, centre))
    return centre;
  const Vec2 aside = lerp(centre, support(widest, normalized(centre - centroidOf(other.outline))), 0.6);
  return contains(other.outline, aside) ? centre : aside;
}

void drawBoundingBoxes(const SatPair& pair, Drawing& drawing) {
  const Bounds first = boundsOf(pair.a.hull);
  const Bounds second = boundsOf(pair.b.hull);

  drawing.add(Area{rectangleOf(first), {Role::ShapeA, Stroke::Dashed, Fill::None, 0.7}});
  drawing.add(Area{rectangleOf(second), {Role::ShapeB, Stroke::Dashed, Fill::None, 0.7}});
  if (boundingBoxVerdict(pair.a.hull, pair.b.hull) != Verdict::Overlap)
    return;
  const Bounds shared = common(first, second);
  drawing.add(Area{rectangleOf(shared), {Role::Overlap, Stroke::Hair, Fill::Tint}});
  if (pair.verdict == Verdict::Apart)
    drawing.add(Label{shared.centre(), SatText::tr("false alarm"), Role::Overlap,
                      perpendicular(second.centre() - first.centre())});
}

void drawVoronoiRegions(const SatPair& pair, const CircleAndCore& found, Drawing& drawing) {
  const Outline& core = found.other->hull;
  const Vec2 centre = found.circle->hull.vertices[0];
  const std::size_t count = core.vertices.size();
  const double reach =
      std::max(0.7 * pair.radius, length(centre - support(core, normalized(centre - centroidOf(core)))) +
                                      1.3 * found.circle->hull.radius);
  for (std::size_t i = 0; i < count; ++i) {
    for (const Vec2 end : {core.vertices[i], core.vertices[(i + 1) % count]})
      drawing.add(Path{{end, end + reach * outwardNormal(core, i)}, {Role::Muted, Stroke::Dotted}});
  }

  const VoronoiRegion region = regionOf(core, centre);
  if (region.kind == VoronoiRegion::Kind::Inside)
    return;
  const Vec2 vertex = core.vertices[region.index];
  const Vec2 normal = outwardNormal(core, region.index);
  Outline area{{vertex}};
  QString name = SatText::tr("region of a side");
  if (region.kind == VoronoiRegion::Kind::Side) {
    const Vec2 next = core.vertices[(region.index + 1) % count];
    area.vertices.insert(area.vertices.end(), {vertex + reach * normal, next + reach * normal, next});
  } else {
    const Vec2 before = outwardNormal(core, (region.index + count - 1) % count);
    const double opening = std::atan2(std::abs(cross(before, normal)), dot(before, normal));
    for (int i = 0; i <= 24; ++i)
      area.vertices.push_back(vertex + reach * direction(angleOf(before) + opening * i / 24));
    name = SatText::tr("region of a vertex");
    drawing.add(Path{{vertex, centre}, {Role::Ink, Stroke::Hair}});
    drawing.add(Mark{vertex});
  }
  drawing.add(Area{area, {Role::Muted, Stroke::None, Fill::Tint, 0.8}});
  drawing.add(Mark{centre, found.circle->name.role});
  const Vec2 farEdge = lerp(area.vertices[1 + (area.vertices.size() - 3) / 2],
                            area.vertices[2 + (area.vertices.size() - 3) / 2], 0.5);
  const Vec2 outwards = region.kind == VoronoiRegion::Kind::Side ? normal : farEdge - vertex;
  drawing.addInView({farEdge, name, Role::Muted, outwards, Label::Kind::Plain});
}

}  // namespace

void drawBodies(const SatPair& pair, Frame& frame) {
  const Scene& scene = pair.scene;
  Drawing& drawing = frame.drawing;
  frame.bodyRoles.assign(scene.bodies.size(), Role::Muted);
  frame.bodyRoles[0] = Role::ShapeA;
  frame.bodyRoles[1] = Role::ShapeB;

  for (std::size_t i = 2; i < scene.bodies.size(); ++i) {
    const Outline spare = scene.bodies[i].outline();
    drawing.add(Area{spare, {Role::Muted, Stroke::Hair, Fill::Wash}});
    drawing.add(Label{centroidOf(spare), bodyName(scene, i), Role::Muted, {}, Label::Kind::Optional});
    drawing.frame(boundsOf(spare));
  }
  if (const auto found = circleAndCore(pair); found && scene.isOn("voronoi"))
    drawVoronoiRegions(pair, *found, drawing);
  if (scene.isOn("bounding_boxes"))
    drawBoundingBoxes(pair, drawing);

  for (const auto& [member, other] : {std::pair(&pair.a, &pair.b), std::pair(&pair.b, &pair.a)}) {
    const Outline& outline = member->outline;
    drawing.add(Area{outline, {member->name.role, Stroke::Line, Fill::Tint}});
    if (outline.vertices.size() == 2)
      drawing.add(Path{outline.vertices, {member->name.role, Stroke::Dotted}});
    // The name of a round shape stands off its core, where the figure of its axis goes.
    const Vec2 away = normalized(centroidOf(outline) - centroidOf(other->outline));
    const Vec2 side = outline.vertices.size() == 2 ? member->hull.sides[0].normal : away;
    const Vec2 place = outline.radius > 0
                           ? centroidOf(outline) + std::copysign(0.5 * outline.radius, dot(side, away)) * side
                           : namePlace(*member, *other);
    drawing.add(Label{place, member->name.text, member->name.role, {}, Label::Kind::Name});
    const std::size_t index = member == &pair.a ? 0 : 1;
    for (const Handle& handle : handlesOf(scene.bodies[index], index, Role::Ink, 0.16 * pair.radius)) {
      if (handle.kind == Handle::Kind::Turn || handle.kind == Handle::Kind::Scale)
        drawing.focus.push_back(handle.at);
    }
    for (int i = 0; i < 16; ++i)
      drawing.focus.push_back(support(outline, direction(pi * i / 8)));
  }
}

}  // namespace rebond
