#pragma once

#include <QMainWindow>

#include "app/window/presenter_view.h"
#include "app/window/workspace.h"

namespace rebond {

/// Takes the window full screen for a class, and brings it back as it was.
class Presenter : public QObject {
  Q_OBJECT

 public:
  Presenter(Session& session, QMainWindow& window, Workspace& workspace);

  bool isPresenting() const { return before_.has_value(); }
  void start();
  void stop();

  /// The screen to present on: the chosen one if it is plugged in, or else the window's own.
  QScreen* screen() const;
  void chooseScreen(const QString& name);

  /// On another screen than the class's, if there is one. Presenting then opens it by itself.
  void showView();
  /// Null until it is first shown.
  PresenterView* view() const { return view_; }

  bool isBlank() const { return blank_->isVisible(); }
  /// Any key or click ends it.
  void blankScreen();

 signals:
  void changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Before {
    QByteArray geometry;
    Workspace::Panels panels;
    Appearance::Skin skin;
  };

  QScreen* otherScreen() const;

  Session& session_;
  QMainWindow& window_;
  Workspace& workspace_;
  QWidget* blank_;
  PresenterView* view_ = nullptr;
  std::optional<Before> before_;
};

}  // namespace rebond
