#include "tests/support/driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QProgressDialog>
#include <QTest>

#include "lessons/text/user_files.h"

namespace rebond {
namespace {

bool clearSettings() {
  QSettings(settingsFile(), QSettings::IniFormat).clear();
  setLanguage(Language::English);
  return true;
}

void activate(QWidget& window) {
  window.activateWindow();
  if (!QTest::qWaitForWindowActive(&window))
    qFatal("The window did not become active");
}

}  // namespace

Driver::Driver(bool keepsSettings, QSize size) : isFresh_(!keepsSettings && clearSettings()) {
  session.appearance.setAnimates(false);
  if (isFresh_)
    window.resize(size);
  window.show();
  activate(window);
}

void Driver::click(const QString& button) const {
  QTest::mouseClick(find(button), Qt::LeftButton);
  QApplication::processEvents();
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  QTest::keyClick(window.windowHandle(), key, modifiers);
  QApplication::processEvents();
}

void Driver::type(QWidget* field, const QString& text) {
  field->setFocus();
  QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
  for (const QChar sign : text) {
    QKeyEvent press(QEvent::KeyPress, sign == '\n' ? Qt::Key_Return : Qt::Key_unknown, {}, sign);
    QApplication::sendEvent(field, &press);
  }
  if (qobject_cast<QLineEdit*>(field))
    QTest::keyClick(field, Qt::Key_Return);
}

void Driver::dragPixels(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers,
                        const std::function<void()>& beforeRelease) {
  const auto send = [&](QEvent::Type type, QPointF at) {
    QMouseEvent event(type, at, widget.mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QApplication::sendEvent(&widget, &event);
    QApplication::processEvents();
  };
  send(QEvent::MouseButtonPress, from);
  for (const double share : {0.25, 0.5, 0.75, 1.0})
    send(QEvent::MouseMove, from + share * (to - from));
  if (beforeRelease)
    beforeRelease();
  send(QEvent::MouseButtonRelease, to);
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers,
                  const std::function<void()>& beforeRelease) const {
  QApplication::processEvents();
  dragPixels(sceneView(), sceneView().camera().toPixels(from), sceneView().camera().toPixels(to), modifiers,
             beforeRelease);
}

int Driver::answering(const std::vector<std::function<void(QDialog&)>>& answers,
                      const std::function<void()>& action) {
  std::size_t answered = 0;
  QObject context;
  QList<QPointer<QDialog>> seen;
  std::function<void()> look = [&] {
    QTimer::singleShot(5, &context, look);  // first, since an answer may open another dialog and wait on it
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || seen.contains(dialog) || qobject_cast<QProgressDialog*>(dialog))
      return;
    seen << dialog;
    if (answered++ < answers.size())
      answers[answered - 1](*dialog);
    else
      dialog->reject();
  };
  QTimer::singleShot(5, &context, look);
  action();
  if (window.isVisible())
    activate(window);
  return static_cast<int>(answered);
}

void Driver::chooseFile(QDialog& dialog, const QString& path) {
  dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
  dialog.accept();
}

void Driver::waitForFormulas() {
  if (!QTest::qWaitFor([this] { return !session.formulas.isBusy(); }, 120'000))
    qFatal("The formulas never came");
}

}  // namespace rebond
