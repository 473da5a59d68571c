#pragma once

#include <QAbstractButton>
#include <QDialog>

#include "app/window/main_window.h"
#include "app/window/workspace.h"

namespace rebond {

/// The real window, shown and active, worked as a person would.
class Driver {
 public:
  /// `keepsSettings` makes it a second launch.
  explicit Driver(bool keepsSettings = false, QSize size = {1600, 900});

  template <class Widget = QAbstractButton>
  Widget* find(const QString& name) const {
    for (Widget* widget : window.findChildren<Widget*>(name)) {
      if (widget->isVisible())
        return widget;
    }
    qFatal("No visible widget is named %s", qPrintable(name));
  }

  void click(const QString& button) const;
  void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  /// Replaces what a field holds, then presses Enter.
  static void type(QWidget* field, const QString& text);
  static void dragPixels(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
                         const std::function<void()>& beforeRelease = {});
  /// In metres.
  void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {},
            const std::function<void()>& beforeRelease = {}) const;
  /// Does something that opens modal dialogs, and answers them in turn. Gives how many were answered.
  int answering(const std::vector<std::function<void(QDialog&)>>& answers,
                const std::function<void()>& action);
  static void chooseFile(QDialog& dialog, const QString& path);
  void waitForFormulas();

  SceneView& sceneView() const { return window.workspace().stage().scene(); }
  StepPage& page() const { return window.workspace().lessonPanel().page(); }
  const Scene& scene() const { return session.document.scene(); }
  const Frame& frame() const { return *session.document.frame(); }
  double value(const QString& id) const { return frame().value(id)->number; }

 private:
  bool isFresh_;  // first, so that settings are cleared before the session reads them

 public:
  Session session;
  MainWindow window{session};
};

}  // namespace rebond
