#include "views/editing/typed_vertices.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/scene/body_json.h"
#include "lessons/scene/parameter_spec.h"
#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"

namespace rebond {
namespace {

struct VertexText {
  Q_DECLARE_TR_FUNCTIONS(VertexText)
};

/// By the first separator that cuts it in two, so that a comma is a decimal mark wherever it can be.
Vec2 readVertex(QString text) {
  static const QRegularExpression wrapping(R"(^(?:\p{L}[\p{L}\p{N}′']* *[=:]? *)?[(\[](.*)[)\]][ ,;.]*$)");
  static const std::array separators{QRegularExpression(R"([;\t])"), QRegularExpression(R"(, +)"),
                                     QRegularExpression(" +"), QRegularExpression(",")};
  if (const QRegularExpressionMatch match = wrapping.match(text); match.hasMatch())
    text = match.captured(1).trimmed();
  for (const QRegularExpression& separator : separators) {
    const QStringList parts = text.split(separator, Qt::SkipEmptyParts);
    if (parts.size() == 2) {
      constexpr Interval allowed{-limits::coordinate / 2, limits::coordinate / 2};
      return {readNumber(parts[0], allowed, "m"), readNumber(parts[1], allowed, "m")};
    }
    if (parts.size() > 2)
      break;
  }
  throw InputError(VertexText::tr("%1 is not a point. Write it like (1.5; 2).").arg(quoted(text)));
}

}  // namespace

QString verticesText(const std::vector<Vec2>& vertices) {
  Bounds bounds;
  for (const Vec2 vertex : vertices)
    bounds.include(vertex);
  const auto digits = [&](double value) {
    return significant(std::abs(value) < 1e-12 * length(bounds.size()) ? 0 : value, 12);
  };
  QStringList lines;
  for (const Vec2 vertex : vertices)
    lines << tupleText({digits(vertex.x), digits(vertex.y)});
  return lines.join('\n');
}

std::vector<Vec2> readVertices(const QString& text) {
  static const QRegularExpression between(R"([\r\n]|(?<=[)\]])[ ,;]*(?=(\p{L}[\p{N}′']* *)?[(\[]))");
  std::vector<Vec2> vertices;
  for (const QString& line : QString(text).replace(QChar(0xa0), ' ').split(between)) {
    if (!line.trimmed().isEmpty())
      vertices.push_back(readVertex(line.trimmed()));
    if (std::ssize(vertices) > limits::polygonVertices)
      throw InputError(VertexText::tr("A polygon has at most %L1 vertices.").arg(limits::polygonVertices));
  }
  return vertices;
}

Body withOutline(Body body, const Outline& outline) {
  const std::vector<Vec2>& vertices = outline.vertices;
  if (vertices.size() < 3 && (vertices.empty() || outline.radius <= 0))
    throw InputError(
        VertexText::tr("Give three vertices or more. With a radius, one makes a circle and two a capsule."));
  // From the origin and unturned, so that the vertices are saved as they were typed.
  body.angle = 0;
  body.position = outline.isDisc() ? vertices[0] : Vec2{};
  if (vertices.size() > 2)
    body.shape = Polygon{vertices};
  else
    body.shape =
        outline.isDisc() ? Shape(Circle{outline.radius}) : Capsule{vertices[0], vertices[1], outline.radius};
  if (const std::optional<QString> problem = shapeProblem(body.shape))
    throw InputError(*problem);
  return body;
}

}  // namespace rebond
