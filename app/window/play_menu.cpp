#include "app/window/play_menu.h"

#include "app/window/body_dialog.h"
#include "app/window/pair_dialog.h"
#include "views/editing/joint_edits.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

struct PlayMenuText {
  Q_DECLARE_TR_FUNCTIONS(PlayMenuText)
};

}  // namespace

QList<QAction*> addMovingBodyCommands(ActionList& actions, QMenu* menu, Session& session, SceneView& view) {
  Document& document = session.document;
  const auto play = [&] {
    return view.isVisible() && view.selectedBody() ? specOf(document.scene()).play : Play::None;
  };
  const auto hasBody = [=, &view] { return play() != Play::None && view.showsSelection(); };
  const auto takesJoints = [=] { return hasBody() && play() == Play::Pulling; };
  const auto selected = [&view] { return view.selectedBody().value_or(0); };
  const auto openContact = [&](const ContactSpot& contact) {
    session.player.pause();
    auto* dialog = new PairDialog(session.appearance, document.scene(), contact, &view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
  };
  QObject::connect(&view, &SceneView::contactChosen, &actions, openContact);

  return {
      actions.add(
          menu, "properties", [] { return PlayMenuText::tr("Properties of the body…"); },
          {Qt::ALT | Qt::Key_Return},
          [=, &session, &view] {
            session.player.pause();
            if (const auto after =
                    askBodyProperties(session.appearance, session.document.scene(), selected(), &view))
              session.document.edit({*after});
          },
          hasBody),
      actions.add(
          menu, "openContact", [] { return PlayMenuText::tr("See the test of its contact"); }, {Qt::Key_I},
          [=, &document] {
            const std::vector<ContactSpot> contacts = document.frame()->contacts;
            const auto found = std::ranges::find_if(contacts, [&](const ContactSpot& spot) {
              return spot.a == selected() || spot.b == selected();
            });
            if (found != contacts.end())
              openContact(*found);
            else
              emit document.refused(PlayMenuText::tr("This body touches nothing just now."));
          },
          [=] { return play() != Play::None; }),
      actions.add(
          menu, "pin", [] { return PlayMenuText::tr("Pin it here"); }, {},
          [=, &document, &view] {
            document.edit({withPin(document.scene(), selected(), view.selectedPoint())});
          },
          takesJoints),
      actions.add(
          menu, "rod", [] { return PlayMenuText::tr("Draw a rod from here"); }, {},
          [=, &session, &view] {
            session.player.pause();
            view.startRod();
          },
          takesJoints),
      actions.add(
          menu, "unjoin", [] { return PlayMenuText::tr("Remove its joints"); }, {},
          [=, &document] { document.edit({withoutJointsOf(document.scene(), selected())}); }, takesJoints)};
}

}  // namespace rebond
