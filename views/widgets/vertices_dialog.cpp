#include "views/widgets/vertices_dialog.h"

#include <QPlainTextEdit>
#include <QSpinBox>

#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "views/editing/body_edits.h"
#include "views/editing/typed_vertices.h"
#include "views/labs/registry.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct VerticesDialogText {
  Q_DECLARE_TR_FUNCTIONS(VerticesDialogText)
};

}  // namespace

auto askVertices(Scene scene, std::size_t index, QWidget* parent) -> std::optional<Scene> {
  const Body before = scene.bodies.at(index);
  const Outline outline = before.outline();
  CheckedDialog dialog(VerticesDialogText::tr("Vertices of %1").arg(shortBodyName(scene, index)), parent);
  dialog.addNote(VerticesDialogText::tr(
      "One point a line, in metres, going round the shape. With a radius, one point makes a circle and two a capsule."));
  auto* points = new QPlainTextEdit(verticesText(outline.vertices));
  points->setObjectName("points");
  points->setAccessibleName(dialog.windowTitle());
  points->setTabChangesFocus(true);
  points->selectAll();
  dialog.form().addRow(points);
  const QString shownPoints = points->toPlainText();

  const QString shownRadius = outline.radius > 0 ? withUnit(significant(outline.radius, 12), "m") : QString();
  auto* radius = new QLineEdit(shownRadius);
  radius->setObjectName("radius");
  dialog.form().addRow(VerticesDialogText::tr("Radius"), radius);

  auto* sides = new QSpinBox;
  sides->setObjectName("sides");
  sides->setRange(2, 64);
  sides->setSpecialValueText("–");
  dialog.form().addRow(VerticesDialogText::tr("Make it regular, with sides"), sides);
  const Vec2 centre = centroidOf(outline);
  double reach = 0;
  for (const Vec2 vertex : outline.vertices)
    reach = std::max(reach, length(vertex - centre) + outline.radius);
  QObject::connect(sides, &QSpinBox::valueChanged, &dialog, [&](int count) {
    points->setPlainText(count < 3
                             ? shownPoints
                             : verticesText(outlineOf(regularPolygon(count, reach), {centre, 0}).vertices));
  });

  const auto take = [&] {
    const double metres =
        radius->text().trimmed().isEmpty() ? 0 : readNumber(radius->text(), {0, limits::coordinate / 2}, "m");
    scene.bodies[index] = withOutline(before, {readVertices(points->toPlainText()), metres});
    specOf(scene).checkScene(scene);
  };
  const bool isChanged =
      dialog.ask(take) && (points->toPlainText() != shownPoints || radius->text() != shownRadius);
  return isChanged ? std::optional(scene) : std::nullopt;
}

}  // namespace rebond
