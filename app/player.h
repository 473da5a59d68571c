#pragma once

#include <QElapsedTimer>
#include <QVariantAnimation>

#include "app/document.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// Moves the document through time: a run in real time, an algorithm a step at a time. Paused, it runs no
/// timer.
class Player : public QObject {
  Q_OBJECT

 public:
  Player(Document& document, const Appearance& appearance);

  bool isPlaying() const { return timer_.isActive(); }
  /// It plays on with no end set, as it does for someone at the keys of a game.
  bool isPlayingFreely() const { return isPlaying() && until_ == finalMoment; }
  /// True when time passes in steps to be read one by one, rather than as an animation.
  bool goesByLines() const { return !document_.run() || document_.frame()->traceStepCount > 1; }

  void play(Moment until = finalMoment);
  void pause();
  /// From the end, it plays from the start.
  void toggle();
  void setSpeed(double factor);

  // These pause.
  void stepForward();
  void stepBack();
  void jumpTo(Moment moment);
  /// Slides the bodies of a still scene to their places from those of another, if they are the same shapes.
  /// False if they are not.
  bool easeFrom(const Scene& before);

 signals:
  void playingChanged(bool isPlaying);

 private:
  void advanceOneStep();
  void onTimer();
  void ease(double progress);

  Document& document_;
  const Appearance& appearance_;
  QTimer timer_;
  QElapsedTimer clock_;
  double owed_ = 0;  ///< Seconds played and not yet shown.
  double speed_ = 1;
  Moment until_;
  QVariantAnimation transition_;
  QVariantAnimation easing_;
  std::vector<Body> easedFrom_;
};

}  // namespace rebond
