#include "model/collision/ray.h"

#include "model/shapes/convex.h"

namespace rebond {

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
