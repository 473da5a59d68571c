#include "model/collision/ray.h"

#include "model/collision/voronoi.h"
#include "model/shapes/convex.h"

namespace rebond {

Face faceOf(const Outline& convex, std::size_t side) {
  const std::vector<Vec2>& vertices = convex.vertices;
  const Vec2 out = convex.radius > 0 ? convex.radius * outwardNormal(convex, side) : Vec2{};
  return {vertices[side] + out, vertices[side + 1 == vertices.size() ? 0 : side + 1] + out};
}

Hit hitFace(const Ray& ray, const Face& face) {
  const Vec2 along = face.to - face.from;
  const double closing = cross(along, ray.move);
  const double distance = cross(along, 0.5 * (face.from + face.to) - ray.from);  // the same from either end
  // Each end is judged by its side of the ray, and both faces at a vertex get the same answer for it. So no
  // ray slips between them.
  if (closing <= 0 || distance < 0 || cross(ray.move, face.from - ray.from) < 0 ||
      cross(ray.move, face.to - ray.from) > 0)
    return {};
  return {distance / closing, -perpendicular(normalized(along))};
}

Hit squarer(Hit first, Hit other, Vec2 move) {
  const double fraction = std::min(first.fraction, other.fraction);
  const double lead = dot(first.normal - other.normal, move);
  if (std::abs(lead) > 1e-12 * length(move) || areParallel(first.normal, other.normal))
    return {fraction, lead > 0 ? other.normal : first.normal};
  return {fraction, normalized(first.normal + other.normal)};
}

Hit hitCircle(const Ray& ray, Vec2 centre, double radius) {
  const Vec2 toCentre = centre - ray.from;
  const double ahead = dot(toCentre, ray.move);
  const double aside = cross(toCentre, ray.move);
  const double chord = radius * radius * squaredLength(ray.move) - aside * aside;
  if (ahead <= 0 || chord < 0 || ahead < std::sqrt(chord))
    return {};
  const double fraction = (ahead - std::sqrt(chord)) / squaredLength(ray.move);
  return {fraction, normalized(fraction * ray.move - toCentre)};
}

}  // namespace rebond
