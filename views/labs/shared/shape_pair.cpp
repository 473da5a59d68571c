#include "views/labs/shared/shape_pair.h"

#include "lessons/scene/body_json.h"
#include "lessons/text/numbers.h"
#include "model/collision/piecewise.h"
#include "views/editing/body_edits.h"
#include "views/editing/body_handles.h"
#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

ShapePair::Member memberOf(const Scene& scene, std::size_t index, Role role) {
  const Body& body = scene.bodies.at(index);
  QString name = bodyName(scene, index);
  if (constexpr int longest = 24; name.size() > longest)
    name = name.left(longest) + "…";
  return {{name, role},
          body.outline(),
          hullOf(body.shape, body.placement()),
          piecesOf(body.shape, body.placement())};
}

/// A concave shape's centroid may lie outside it, so it is named in its widest piece.
Vec2 namePlace(const ShapePair::Member& member, const ShapePair::Member& other) {
  const auto girth = [](const Convex& piece) { return length(boundsOf(piece).size()); };
  const Convex& widest = *std::ranges::max_element(member.pieces, {}, girth);
  const Vec2 centre = centroidOf(widest);
  if (!contains(other.outline, centre))
    return centre;
  const Vec2 aside = lerp(centre, support(widest, normalized(centre - centroidOf(other.outline))), 0.6);
  return contains(other.outline, aside) ? centre : aside;
}

}  // namespace

ShapePair::ShapePair(Scene shown)
    : scene(std::move(shown)),
      a(memberOf(scene, 0, Role::ShapeA)),
      b(memberOf(scene, 1, Role::ShapeB)),
      verdict(piecewiseTest(a.pieces, b.pieces)),
      centre(united(boundsOf(a.hull), boundsOf(b.hull)).centre()) {
  for (const Member* member : {&a, &b}) {
    for (const Vec2 vertex : member->hull.vertices)
      radius = std::max(radius, length(vertex - centre) + member->hull.radius);
  }
  radius = std::max(radius, 1e-12 * length(centre));  // a speck far away still has a size in doubles
  decimals = std::clamp(2 - static_cast<int>(std::floor(std::log10(radius))), 1, 12);
}

QString ShapePair::number(double metres) const {
  if (std::abs(metres) <= tolerance())
    return fixed(0, decimals);
  return std::abs(metres) < std::pow(10.0, -decimals) / 2 ? significant(metres, 1) : fixed(metres, decimals);
}

QString ShapePair::metres(double value) const {
  return std::isfinite(value) ? withUnit(number(value), "m") : fixed(value, 0);
}

QString ShapePair::pointText(Vec2 point) const {
  return tupleText({number(point.x), number(point.y)});
}

void drawSpareBodies(const Scene& scene, Frame& frame) {
  frame.bodyTones.assign(scene.bodies.size(), Role::Muted);
  frame.bodyTones[0] = Role::ShapeA;
  frame.bodyTones[1] = Role::ShapeB;
  for (std::size_t i = 2; i < scene.bodies.size(); ++i) {
    const Outline spare = scene.bodies[i].outline();
    frame.drawing.add(Area{spare, {Role::Muted, Stroke::Hair, Fill::Wash}});
    frame.drawing.add(Label{centroidOf(spare), bodyName(scene, i), Role::Muted, {}, Label::Kind::Optional});
    frame.drawing.frame(boundsOf(spare));
  }
}

void drawPair(const ShapePair& pair, Frame& frame) {
  Drawing& drawing = frame.drawing;
  for (const auto& [member, other] : {std::pair(&pair.a, &pair.b), std::pair(&pair.b, &pair.a)}) {
    const Outline& outline = member->outline;
    drawing.add(Area{outline, {member->name.tone, Stroke::Line, Fill::Tint}});
    if (outline.vertices.size() == 2)
      drawing.add(Path{outline.vertices, {member->name.tone, Stroke::Dotted}});
    // The name of a round shape stands off its core, where the figure of its axis goes.
    const Vec2 away = normalized(centroidOf(outline) - centroidOf(other->outline));
    const Vec2 side = outline.vertices.size() == 2 ? member->hull.sides[0].normal : away;
    const Vec2 place = outline.radius > 0
                           ? centroidOf(outline) + std::copysign(0.5 * outline.radius, dot(side, away)) * side
                           : namePlace(*member, *other);
    drawing.add(Label{place, member->name.text, member->name.tone, {}, Label::Kind::Name});
    const std::size_t index = member == &pair.a ? 0 : 1;
    for (const Handle& handle : handlesOf(pair.scene.bodies[index], index, Role::Ink, 0.16 * pair.radius)) {
      if (handle.kind == Handle::Kind::Turn || handle.kind == Handle::Kind::Scale)
        drawing.keepInView(handle.at);
    }
    for (int i = 0; i < 16; ++i)
      drawing.keepInView(support(outline, direction(pi * i / 8)));
  }
}

void drawPushOut(Drawing& drawing, const Outline& second, const Push& push, const QString& text) {
  const AsAnswer answer(drawing);
  const Vec2 move = push.depth * push.normal;
  // From the middle of the leading side, or from the leading corner.
  const Vec2 aside = 1e-6 * perpendicular(push.normal);
  const Vec2 from = lerp(support(second, push.normal + aside), support(second, push.normal - aside), 0.5);
  drawing.add(Area{moved(second, move), {Role::ShapeB, Stroke::Dashed}});
  drawing.add(Arrow{from, from + move, {Role::Overlap, Stroke::Bold}});
  drawing.addInView({from + move, text, Role::Overlap, push.normal});
  drawing.frame(boundsOf(moved(second, move)));
}

NamedValue verdictValue(const char* id, Verdict verdict) {
  return {id, static_cast<double>(verdict) - 1, verdictName(verdict).toLower()};
}

std::vector<NamedValue> verdictValues(Verdict verdict) {
  return {verdictValue("contact", verdict), flagged("apart", verdict == Verdict::Apart),
          flagged("touching", verdict == Verdict::Touch),
          flagged("overlapping", verdict == Verdict::Overlap)};
}

QJsonObject contactToJson(const Contact& contact) {
  QJsonObject json{{"contact", verdictId(contact.verdict)}};
  if (contact.verdict == Verdict::Overlap) {
    json["depth"] = contact.push.depth;
    json["normal"] = pointToJson(contact.push.normal);
  }
  return json;
}

}  // namespace rebond
