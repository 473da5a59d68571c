#include "app/window/clicker.h"

#include <QApplication>
#include <QKeyEvent>

#include "views/labs/registry.h"

namespace rebond {

Clicker::Clicker(Session& session, QMainWindow& window, Workspace& workspace, Presenter& presenter)
    : QObject(&window), session_(session), window_(window), workspace_(workspace), presenter_(presenter) {
  qApp->installEventFilter(this);
}

bool Clicker::sceneTakesArrows() const {
  const bool isGame = session_.document.isOpen() && specOf(session_.document.scene()).play == Play::Keys;
  return workspace_.stage().scene().hasPickedBody() || (isGame && session_.player.isPlayingFreely());
}

std::function<void()> Clicker::meaningOf(const QKeyEvent& key, const QWidget& focus) const {
  if (presenter_.isBlank())  // any key brings the picture back
    return {};
  // Linux's KEY_PRESENTATION and KEY_DISPLAYTOGGLE as XKB numbers them: Qt has no names for them.
  constexpr quint32 presentationKey = 433;
  constexpr quint32 displayToggleKey = 439;
  if (key.nativeScanCode() == presentationKey && workspace_.isVisible())
    return [this] { presenter_.isPresenting() ? presenter_.stop() : presenter_.start(); };
  if (key.nativeScanCode() == displayToggleKey && workspace_.isVisible())
    return [this] { presenter_.blankScreen(); };
  if (!presenter_.isPresenting() || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
    return {};
  if (focus.testAttribute(Qt::WA_InputMethodEnabled))  // it takes typing
    return {};
  if (key.key() == Qt::Key_Period || key.key() == Qt::Key_Colon)
    return [this] { presenter_.blankScreen(); };
  if (!session_.lesson.isOpen() || sceneTakesArrows())
    return {};
  if (key.key() == Qt::Key_Right)
    return [this] { workspace_.walkForward(); };
  if (key.key() == Qt::Key_Left)
    return [this] { workspace_.walkBack(); };
  return {};
}

bool Clicker::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
    return false;
  const auto* focus = qobject_cast<QWidget*>(watched);
  if (!focus || (focus->window() != &window_ && focus->window() != presenter_.view()))
    return false;
  const std::function<void()> meaning = meaningOf(*static_cast<QKeyEvent*>(event), *focus);
  if (!meaning)
    return false;
  event->accept();
  if (event->type() == QEvent::KeyPress)
    meaning();
  return true;
}

}  // namespace rebond
