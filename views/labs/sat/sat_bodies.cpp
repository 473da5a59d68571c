#include "lessons/text/numbers.h"
#include "model/collision/voronoi.h"
#include "model/core/rounding.h"
#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_pair.h"

namespace rebond {
namespace {

void drawBoundingBoxes(const SatPair& pair, Drawing& drawing) {
  const Bounds first = boundsOf(pair.a.hull);
  const Bounds second = boundsOf(pair.b.hull);

  drawing.add(Area{rectangleOf(first), {Role::ShapeA, Stroke::Dashed, Fill::None, 0.7}});
  drawing.add(Area{rectangleOf(second), {Role::ShapeB, Stroke::Dashed, Fill::None, 0.7}});
  if (boundingBoxVerdict(pair.a.hull, pair.b.hull) != Verdict::Overlap)
    return;
  const AsAnswer answer(drawing);
  const Bounds shared = common(first, second);
  drawing.add(Area{rectangleOf(shared), {Role::Overlap, Stroke::Hair, Fill::Tint}});
  if (pair.verdict == Verdict::Apart)
    drawing.add(Label{shared.centre(), SatText::tr("false positive"), Role::Overlap,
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

  const AsAnswer answer(drawing);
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
  drawing.add(Mark{centre, found.circle->name.tone});
  const Vec2 farEdge = lerp(area.vertices[1 + (area.vertices.size() - 3) / 2],
                            area.vertices[2 + (area.vertices.size() - 3) / 2], 0.5);
  const Vec2 outwards = region.kind == VoronoiRegion::Kind::Side ? normal : farEdge - vertex;
  drawing.addInView({farEdge, name, Role::Muted, outwards, Label::Kind::Plain});
}

void labelVertices(const SatPair& pair, const SatPair::Member& member, Drawing& drawing) {
  constexpr std::size_t mostVerticesLabelled = 16;
  const std::vector<Vec2>& vertices = member.outline.vertices;
  const auto digits = [&](double value) {
    return significant(rounded(value, std::pow(10.0, -pair.decimals - 1)), 9);
  };
  for (std::size_t i = 0; i < vertices.size() && vertices.size() <= mostVerticesLabelled; ++i) {
    const Vec2 away = member.outline.radius > 0
                          ? Vec2{0, -1}
                          : outwardNormal(member.outline, i) +
                                outwardNormal(member.outline, (i + vertices.size() - 1) % vertices.size());
    QString text = tupleText({digits(vertices[i].x), digits(vertices[i].y)});
    if (member.outline.radius > 0 && i == 0)
      text += "\nr = " + withUnit(digits(member.outline.radius), "m");
    drawing.add(Mark{vertices[i], member.name.tone});
    drawing.addInView({vertices[i], text, member.name.tone, away, Label::Kind::Plain});
  }
}

}  // namespace

void drawBodies(const SatPair& pair, Frame& frame) {
  const Scene& scene = pair.scene;
  Drawing& drawing = frame.drawing;
  drawSpareBodies(scene, frame);
  if (const auto found = circleAndCore(pair); found && scene.get(SatKey::voronoi))
    drawVoronoiRegions(pair, *found, drawing);
  if (scene.get(SatKey::boundingBoxes))
    drawBoundingBoxes(pair, drawing);

  drawPair(pair, frame);
  if (scene.get(SatKey::coordinates)) {
    labelVertices(pair, pair.a, drawing);
    labelVertices(pair, pair.b, drawing);
  }
}

}  // namespace rebond
