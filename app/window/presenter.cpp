#include "app/window/presenter.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScreen>
#include <QWindow>

namespace rebond {

Presenter::Presenter(Session& session, QMainWindow& window, Workspace& workspace)
    : QObject(&window),
      session_(session),
      window_(window),
      workspace_(workspace),
      blank_(new QWidget(&window)) {
  blank_->setObjectName("blankScreen");
  blank_->setStyleSheet("background: black");
  blank_->setCursor(Qt::BlankCursor);
  blank_->hide();
  blank_->installEventFilter(this);
  window.installEventFilter(this);
  // Or it would be moved to the screen that is left, which may be the class's.
  connect(qApp, &QGuiApplication::screenRemoved, this, [this] {
    if (view_ && isPresenting())
      view_->hide();
  });
}

QScreen* Presenter::screen() const {
  for (QScreen* screen : QApplication::screens()) {
    if (screen->name() == session_.preferences.layout("screen").toString())
      return screen;
  }
  return window_.screen();
}

void Presenter::chooseScreen(const QString& name) {
  session_.preferences.setLayout("screen", name);
}

void Presenter::start() {
  if (before_)
    return;
  before_ = Before{window_.saveGeometry(), workspace_.panels(), session_.appearance.skin()};
  QScreen* target = screen();
  // Sizes are designed for 720 lines, and must be as easy to read from the back on a finer screen.
  const double magnification =
      std::max(0.6, std::min(target->size().width() / 1280.0, target->size().height() / 720.0));
  session_.appearance.setSkin(session_.preferences.skin(true), magnification);
  workspace_.setPanels({true, false, false});
  emit changed();
  window_.createWinId();
  window_.windowHandle()->setScreen(target);  // Wayland goes by this, and X11 by the geometry
  window_.setGeometry(target->geometry());
  window_.showFullScreen();
  if (otherScreen())
    showView();
  workspace_.stage().scene().dropPickedBody();  // so that the arrows walk
  workspace_.stage().scene().setFocus();
}

QScreen* Presenter::otherScreen() const {
  // A mirror of the class's screen would show them the notes.
  const QList<QScreen*> screens = QApplication::screens();
  const auto other = std::ranges::find_if(
      screens, [own = screen()->geometry()](const QScreen* one) { return !one->geometry().intersects(own); });
  return other == screens.end() ? nullptr : *other;
}

void Presenter::showView() {
  if (!view_)
    view_ = new PresenterView(session_, workspace_, &window_);
  if (QScreen* other = otherScreen()) {
    view_->setScreen(other);
    view_->setGeometry(other->availableGeometry().adjusted(8, 40, -8, -8));  // room for its frame
  }
  view_->show();
}

void Presenter::stop() {
  if (!before_)
    return;
  const Before before = *before_;
  before_.reset();
  if (view_)
    view_->hide();
  session_.appearance.setSkin(before.skin, 1);
  workspace_.setPanels(before.panels);
  emit changed();
  window_.showNormal();
  window_.restoreGeometry(before.geometry);
}

void Presenter::blankScreen() {
  session_.player.pause();
  blank_->setGeometry(window_.rect());
  blank_->show();
  blank_->raise();
  window_.activateWindow();  // the next key must come here, and not to the presenter's view
  blank_->setFocus();
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
  if (watched == &window_ && event->type() == QEvent::Resize)
    blank_->setGeometry(window_.rect());
  if (watched != blank_)
    return false;
  if (event->type() == QEvent::ShortcutOverride) {
    event->accept();  // the key that brings the picture back does nothing else
    return true;
  }
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::MouseButtonPress)
    return false;
  blank_->hide();
  workspace_.stage().scene().setFocus();
  return true;
}

}  // namespace rebond
