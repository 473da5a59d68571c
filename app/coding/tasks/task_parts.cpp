#include "app/coding/tasks/task_parts.h"

#include "lessons/text/input_error.h"
#include "model/shapes/polygon.h"
#include "views/labs/registry.h"

namespace rebond {

Scene labScene(const char* lab, std::vector<Body> bodies, const std::vector<Setting>& settings) {
  const LabSpec& spec = findLab(labSpecs(), lab);
  Scene scene = spec.blankScene();
  scene.bodies = std::move(bodies);
  return withSettings(std::move(scene), spec, settings);
}

Bounds boxIn(const Numbers& numbers, std::size_t place) {
  const std::span box = std::span(numbers).subspan(4 * place);
  return {{box[0], box[0] + box[2]}, {box[1], box[1] + box[3]}};
}

Numbers numbersOf(const Bounds& box) {
  return {box.x.min, box.y.min, box.x.size(), box.y.size()};
}

Numbers drawBox(Dice dice, double reach, double largest) {
  return {dice(-reach, reach), dice(-reach, reach), dice(1, largest), dice(1, largest)};
}

Body boxBody(const char* name, const Bounds& box) {
  return plainBody(name, Box{box.size()}, box.centre());
}

std::vector<Vec2> verticesIn(const Numbers& numbers) {
  std::vector<Vec2> vertices(numbers.size() / 2);
  for (std::size_t i = 0; i < vertices.size(); ++i)
    vertices[i] = {numbers[2 * i], numbers[2 * i + 1]};
  return vertices;
}

Numbers numbersOf(const std::vector<Vec2>& vertices) {
  Numbers numbers;
  for (const Vec2 vertex : vertices)
    numbers.insert(numbers.end(), {vertex.x, vertex.y});
  return numbers;
}

std::vector<Vec2> drawPolygon(Dice dice, Vec2 centre, double reach) {
  std::vector<Vec2> points(3 + dice.among(6));
  for (Vec2& point : points)
    point = {dice(centre.x - reach, centre.x + reach), dice(centre.y - reach, centre.y + reach)};
  if (dice.among(8) == 0)
    points = {points[0], {points[1].x, points[0].y}, points[1], {points[0].x, points[1].y}};
  if (!dice.isWhole && dice.among(8) == 0) {  // with many sides
    points.resize(12);
    for (Vec2& point : points) {
      const Vec2 onRim = centre + reach * direction(dice(0, 2 * pi));
      point = {dice(onRim.x, onRim.x), dice(onRim.y, onRim.y)};
    }
  }
  std::vector<Vec2> hull = convexHull(points);
  std::ranges::rotate(hull, hull.begin() + dice.among(static_cast<int>(hull.size())));
  return hull;
}

bool isStrictlyConvex(const std::vector<Vec2>& vertices) {
  if (vertices.size() < 3 || findFault(vertices))
    return false;
  const std::vector<Vec2> corners = cornersOf(vertices);
  return corners.size() == vertices.size() && isConvex(corners);
}

Body polygonBody(const char* name, const Numbers& numbers) {
  std::vector<Vec2> vertices = verticesIn(numbers);
  const Vec2 middle = boundsOf({vertices}).centre();
  const Vec2 pivot{std::round(middle.x), std::round(middle.y)};
  for (Vec2& vertex : vertices)
    vertex = vertex - pivot;
  return plainBody(name, Polygon{vertices}, pivot);
}

Numbers polygonIn(const Body& body) {
  Outline outline = body.outline();
  if (outline.radius > 0 || !isConvex(outline.vertices))
    throw InputError(CodeText::tr("This task takes convex polygons only."));
  // In the order in which they were given, since a mistake may depend on it.
  if (const auto* polygon = std::get_if<Polygon>(&body.shape); polygon && isStrictlyConvex(polygon->vertices))
    std::ranges::transform(polygon->vertices, outline.vertices.begin(),
                           [&](Vec2 vertex) { return body.position + body.placement().turn(vertex); });
  return numbersOf(outline.vertices);
}

Label studentLabel(Vec2 at, const QString& answer, Vec2 towards) {
  return {at, CodeText::tr("Your code: %1").arg(answer), studentLook, towards};
}

Series studentCurve(const QString& name, std::vector<Vec2> points) {
  constexpr std::size_t mostMarked = 41;
  points.erase(std::ranges::find_if(points, [](Vec2 point) { return !(std::abs(point.y) < 1e100); }),
               points.end());
  const SeriesKind kind = lineKind(points.size() <= mostMarked);
  return {{"student", name, Tone(Look::Sky)}, kind, curveOf(std::move(points))};
}

}  // namespace rebond
