#pragma once

#include <QComboBox>
#include <QFrame>
#include <QProgressBar>

#include "views/widgets/controls.h"

namespace rebond {

/// The caption, and the controls that move through time.
class Transport : public QFrame {
  Q_OBJECT

 public:
  struct Status {
    QString caption;
    QString position;
    int index = 0;  ///< The tick of a run, or else the step of the algorithm.
    int last = 0;
  };

  explicit Transport(const Appearance& appearance);

  void showStatus(const Status& status);
  void showPlaying(bool isPlaying);
  /// Why an edit was refused. Empty to clear it.
  void showNotice(const QString& notice);
  /// Of a long run being computed. It goes away at 1.
  void showProgress(double fraction);
  void setControlsVisible(bool visible) { controls_->setVisible(visible); }

 signals:
  void backRequested();
  void forwardRequested();
  void playRequested();
  void scrubbed(int index);
  void speedChosen(double factor);
  void cancelRequested();

 private:
  QWidget* makeControls();
  void restyle();

  const Appearance& appearance_;
  QLabel* caption_;
  QLabel* notice_ = makeLabel("warning");
  QLabel* position_ = makeLabel("quiet");
  QToolButton* play_ = nullptr;
  Slider* scrubber_ = new Slider;
  QComboBox* speed_ = new QComboBox;
  QProgressBar* progress_ = new QProgressBar;
  QWidget* computing_ = new QWidget;
  QWidget* controls_ = nullptr;
  bool isPlaying_ = false;
};

}  // namespace rebond
