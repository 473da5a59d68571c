#include "views/editing/body_handles.h"

#include "model/core/overloaded.h"

namespace rebond {

std::vector<Handle> handlesOf(const Body& body, std::size_t index, Tone tone, double stalk) {
  using Kind = Handle::Kind;
  const Transform placement = body.placement();
  const Outline local = outlineOf(body.shape);
  const Vec2 centre = centroidOf(local);
  const Bounds bounds = boundsOf(local);
  std::vector<Handle> handles;
  const auto add = [&](Kind kind, Vec2 at, std::size_t which = 0) {
    handles.push_back({kind, placement.toWorld(at), tone, placement.toWorld(centre), index, which});
  };
  const auto beyond = [&](Vec2 point) { return point + stalk * normalized(point - centre); };
  std::visit(Overloaded{[&](const Box&) {
                          for (std::size_t i = 0; i < local.vertices.size(); ++i)
                            add(Kind::Corner, local.vertices[i], i);
                        },
                        [&](const Polygon& polygon) {
                          const std::size_t count = polygon.vertices.size();
                          for (std::size_t i = 0; i < count; ++i) {
                            const Vec2 vertex = polygon.vertices[i];
                            const Vec2 next = polygon.vertices[(i + 1) % count];
                            add(Kind::Vertex, vertex, i);
                            if (length(next - vertex) > 1.5 * stalk)
                              add(Kind::NewVertex, lerp(vertex, next, 0.5), i);
                          }
                          add(Kind::Scale, beyond(support(local, {0, -1})));
                        },
                        [&](const Circle& circle) { add(Kind::Radius, circle.radius * direction(pi / 4)); },
                        [&](const Capsule& capsule) {
                          add(Kind::End, capsule.from, 0);
                          add(Kind::End, capsule.to, 1);
                          add(Kind::Radius,
                              centre - capsule.radius * perpendicular(normalized(capsule.to - capsule.from)));
                        }},
             body.shape);
  if (!std::holds_alternative<Circle>(body.shape))
    add(Kind::Turn, beyond(std::holds_alternative<Polygon>(body.shape) ? support(local, {0, 1})
                                                                       : Vec2{centre.x, bounds.y.max}));
  return handles;
}

}  // namespace rebond
