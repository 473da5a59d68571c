#include "app/window/shape_menu.h"

#include "app/window/play_menu.h"
#include "model/core/rounding.h"
#include "views/editing/body_edits.h"
#include "views/labs/registry.h"
#include "views/widgets/vertices_dialog.h"

namespace rebond {
namespace {

struct ShapeMenuText {
  Q_DECLARE_TR_FUNCTIONS(ShapeMenuText)
};

Body bodyInView(ShapeKind kind, const Camera& camera) {
  const Vec2 size = camera.framing().size;
  const double across = std::clamp(std::min(size.x, size.y) / 4, 1e-6, 1e6);
  Body body;
  body.shape = typicalShape(kind, across);
  body.position = {rounded(std::clamp(camera.centre.x, -1e8, 1e8), roundStep(across / 10)),
                   rounded(std::clamp(camera.centre.y, -1e8, 1e8), roundStep(across / 10))};
  return body;
}

void removeVertex(Document& document, const SceneView& view, int vertex) {
  if (const auto after = withoutVertex(document.scene(), view.selectedBody().value_or(0), vertex))
    document.edit({*after});
  else
    emit document.refused(
        ShapeMenuText::tr("Without this vertex, the polygon would have no area or would cross itself."));
}

void typeVertices(Document& document, SceneView& view) {
  if (const std::optional<Scene> after =
          askVertices(document.scene(), view.selectedBody().value_or(0), &view))
    document.edit({*after});
}

}  // namespace

void addShapeCommands(ActionList& actions, QMenu* menu, Session& session, SceneView& view) {
  Document& document = session.document;
  const auto selected = [&view] { return view.selectedBody().value_or(0); };
  const auto count = [&] {
    return view.isVisible() && view.showsSelection() ? static_cast<int>(document.scene().bodies.size()) : 0;
  };
  const auto canAdd = [&] {
    if (!view.isVisible() || !document.isOpen())
      return false;
    const LabSpec& lab = specOf(document.scene());
    return lab.showsBodies(document.scene()) && std::ssize(document.scene().bodies) < lab.mostBodies;
  };
  const auto testsPair = [=, &document] { return count() > 1 && specOf(document.scene()).fewestBodies == 2; };
  // Bodies that move by themselves go unlabelled unless the user names them.
  const auto named = [&] {
    return specOf(document.scene()).play == Play::None ? withNamesFixed(document.scene()) : document.scene();
  };
  const auto apply = [&](const Scene& after, std::size_t select) {
    document.edit({after});
    view.select(select);
  };

  QMenu* kinds = actions.menu([] { return ShapeMenuText::tr("Add a shape"); });
  for (const ShapeKind kind : allShapeKinds) {
    actions.add(
        kinds, QString("addShape%1").arg(static_cast<int>(kind)), [=] { return nameOf(kind); }, {},
        [=, &view] { apply(withBody(named(), bodyInView(kind, view.camera())), 1); }, canAdd);
  }
  const QList<QAction*> commands{
      menu->addMenu(kinds),
      actions.add(
          menu, "vertices", [] { return ShapeMenuText::tr("Type its vertices…"); }, {},
          [&] { typeVertices(document, view); },
          [=, &document] { return count() > 0 && specOf(document.scene()).play == Play::None; }),
      actions.add(
          menu, "duplicate", [] { return ShapeMenuText::tr("Duplicate the shape"); }, {Qt::CTRL | Qt::Key_D},
          [=] { apply(withDuplicate(named(), selected()), 1); }, [=] { return count() > 0 && canAdd(); }),
      actions.add(
          menu, "delete", [] { return ShapeMenuText::tr("Delete the shape"); }, {Qt::Key_Delete},
          [=] { apply(withoutBody(named(), selected()), 1); },
          [=, &document] { return count() > 0 && count() > specOf(document.scene()).fewestBodies; }),
      actions.add(
          menu, "testFirst", [] { return ShapeMenuText::tr("Test it as the first shape"); }, {},
          [=] { apply(withBodiesSwapped(named(), selected(), 0), 0); },
          [=] { return testsPair() && selected() != 0; }),
      actions.add(
          menu, "testSecond", [] { return ShapeMenuText::tr("Test it as the second shape"); }, {},
          [=] { apply(withBodiesSwapped(named(), selected(), 1), 1); },
          [=] { return testsPair() && selected() != 1; })};

  const QList<QAction*> ofMovingBodies = addMovingBodyCommands(actions, menu, session, view);

  QObject::connect(&view, &SceneView::selectionChanged, &actions, &ActionList::refresh);
  QObject::connect(&view, &SceneView::vertexDoubleClicked, &actions,
                   [&](int vertex) { removeVertex(document, view, vertex); });
  QObject::connect(&view, &SceneView::menuRequested, &actions,
                   [=, &actions, &document, &view](QPoint where, int vertex) {
                     QMenu popup(&view);
                     if (vertex >= 0)
                       popup.addAction(ShapeMenuText::tr("Remove this vertex"),
                                       [&] { removeVertex(document, view, vertex); });
                     for (const QList<QAction*>& group : {commands, ofMovingBodies}) {
                       for (QAction* action : group) {
                         if (action->isEnabled() && (action != kinds->menuAction() || canAdd()))
                           popup.addAction(action);
                       }
                       popup.addSeparator();
                     }
                     popup.addAction(actions.findChild<QAction*>("fit"));
                     popup.exec(where);
                   });
}

}  // namespace rebond
