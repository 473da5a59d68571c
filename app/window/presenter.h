#pragma once

#include <QMainWindow>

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

  Session& session_;
  QMainWindow& window_;
  Workspace& workspace_;
  QWidget* blank_;
  std::optional<Before> before_;
};

}  // namespace rebond
