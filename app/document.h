#pragma once

#include <QTimer>
#include <QUndoStack>

#include "app/recording.h"
#include "model/scene/logging.h"
#include "views/run/compose.h"
#include "views/widgets/edit.h"

namespace rebond {

/// The only owner of the scene, its timeline, the moment and the undo stack.
class Document : public QObject {
  Q_OBJECT

 public:
  Document();

  /// `file` is empty for a lab's default scene or a lesson's.
  void open(SavedScene saved, const QString& file = {});
  void markSaved(const QString& file);
  /// An edit that the lab does not accept changes nothing, and is told by `refused`.
  void edit(const Edit& edit);
  /// Takes another scene with its kept runs and its measurements, as one step to undo.
  void replace(const SavedScene& after);
  /// Logs the keys or the pull that the user now holds.
  void hold(const Hand& hand);
  void endGesture() { ++gesture_; }
  /// `progress` runs from 0 to 1 while the step's figures slide into place.
  void seek(Moment moment, double progress = 1);
  void point(std::optional<Vec2> place);
  /// One of the parts that the frame lets the user point at.
  void pointAt(std::optional<int> part);
  /// Hides what would answer a question, for as long as the scene stays at this moment.
  void withholdAt(std::optional<Moment> moment);
  bool isWithholding() const { return withheldAt_ && withheldAt_ == saved_.moment; }
  /// Draws the bodies as they are here, on their way to their places. Without any, as they stand.
  void showPassing(std::vector<Body> bodies);
  /// Adds something of its own to every frame on screen, unless it is empty.
  void setLayer(std::function<void(Frame&)> layer);
  /// Keeps a long run as far as it has been computed.
  void stopComputing() { recording_.stop(); }
  bool isComputing() const { return recording_.isComputing(); }
  /// See `Recording`.
  void waitThrough(std::function<void(Task&)> await) { recording_.waitThrough(std::move(await)); }
  bool perform(const std::function<void()>& work) { return recording_.perform(work); }
  bool isBusy() const { return recording_.isBusy(); }
  /// True if the frame is a mere sketch, since the user stopped its making.
  bool isStopped() const { return isStopped_; }
  /// Presents the same moment again, in the current language.
  void refresh() { seek(saved_.moment.value_or(Moment{})); }

  bool isOpen() const { return !saved_.scene.lab.empty(); }
  /// Why the frame must not be shown: a formula of the scene cannot be read. Empty if it can be.
  const QString& fault() const { return fault_; }
  /// As it stands at the current tick, with its bodies where they have moved to, and without the input log.
  const Scene& scene() const { return standing_; }
  const std::optional<Run>& run() const { return run_; }
  bool isOpenEnded() const { return run_ && run_->isOpenEnded; }
  /// How much of the run was computed for the frame on show, and how long it is.
  Tick recorded() const { return recorded_; }
  Tick length() const { return length_; }
  /// The scene with its log, and the current moment.
  const SavedScene& saved() const { return saved_; }
  const QString& file() const { return file_; }
  const std::shared_ptr<const Frame>& frame() const { return frame_; }
  /// It pauses a long run's task, so it is not for asking often.
  Timeline& timeline() { return recording_.timeline(); }
  /// For an export, during which the frame on show stays as it is.
  std::shared_ptr<Timeline> lendTimeline() { return recording_.lend(); }
  QUndoStack& undoStack() { return undo_; }

  /// The moment shown, which never lies past the end.
  Moment moment() const {
    return {std::min(saved_.moment.value_or(Moment{}).tick, recorded_), frame_->traceStep};
  }
  bool isAtEnd() const {
    return !isStopped_ && !isOpenEnded() && moment() == Moment{recorded_, frame_->traceStepCount - 1};
  }

 signals:
  /// Comes before the new scene's first frame.
  void opened();
  void sceneChanged();
  void frameChanged();
  void refused(const QString& reason);
  /// The share of the run that is computed.
  void computed(double fraction);
  /// The user was kept waiting, or stopped the wait. Play should not go on.
  void stalled();

 private:
  class Change;
  /// False, and says why, if the scene lacks something that a drawn value sets.
  bool keepsTheExercise(const Scene& after);
  void setScene(const Scene& scene);
  void restart(const Scene& scene);
  void showMoment();
  void compute();
  /// True if the scene stands otherwise than it did.
  bool makeFrame(double progress = 1);
  Frame composed(Timeline& line, const SavedScene& saved, double progress) const;
  Playhead playhead(bool isCatchingUp);

  SavedScene saved_;
  Scene standing_;
  QString file_;
  QString fault_;
  bool isStarted_ = false;  ///< False while the timeline only stands in for the scene's own.
  bool isStopped_ = false;
  Recording recording_;
  std::optional<Run> run_;
  Tick recorded_ = 0;
  Tick length_ = 0;
  std::shared_ptr<const Frame> frame_;
  double seconds_ = 0;  ///< The moment as a time, which is what a change of the step h keeps.
  QUndoStack undo_;
  int gesture_ = 0;

  QTimer askingAgain_;
  std::optional<Vec2> pointer_;
  std::optional<int> pointedPart_;
  std::optional<Moment> withheldAt_;
  std::function<void(Frame&)> layer_;
  std::vector<Body> passing_;
  Hand hand_;  ///< The user's own, which a replay's may differ from.
  Tick handSince_ = -1;
  int playGesture_ = -1;
};

}  // namespace rebond
