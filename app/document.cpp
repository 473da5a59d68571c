#include "app/document.h"

#include "lessons/scene/body_json.h"
#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "model/scene/inputs.h"
#include "views/labs/registry.h"
#include "views/run/sketch.h"

namespace rebond {

/// The one undo command. Those of one gesture merge.
class Document::Change : public QUndoCommand {
 public:
  /// What is undone: not the moment, nor the camera.
  struct Work {
    Scene scene;
    std::vector<KeptRun> kept;
    std::optional<Measurements> data;
  };

  Change(Document& document, Work after)
      : document_(document),
        before_{document.saved_.scene, document.saved_.kept, document.saved_.data},
        after_(std::move(after)),
        gesture_(document.gesture_) {}
  Change(Document& document, Scene after)
      : Change(document, Work{std::move(after), document.saved_.kept, document.saved_.data}) {}

  void undo() override { apply(before_); }
  void redo() override { apply(after_); }
  int id() const override { return gesture_; }
  bool mergeWith(const QUndoCommand* next) override {
    after_ = static_cast<const Change*>(next)->after_;
    return true;
  }

 private:
  void apply(const Work& work) {
    document_.saved_.kept = work.kept;
    document_.saved_.data = work.data;
    document_.setScene(work.scene);
  }

  Document& document_;
  Work before_;
  Work after_;
  int gesture_;
};

Document::Document() {
  askingAgain_.setSingleShot(true);
  askingAgain_.setInterval(100);
  connect(&askingAgain_, &QTimer::timeout, this, [this] { point(pointer_); });
  connect(&recording_, &Recording::computed, this, &Document::computed);
  connect(&recording_, &Recording::stalled, this, &Document::stalled);
  connect(&recording_, &Recording::advanced, this, &Document::showMoment);
}

void Document::restart(const Scene& scene) {
  // The controls need a lab that runs, while a faulty formula is mended.
  const LabSpec& lab = specOf(scene);
  Scene sound = sceneAt(scene, 0);
  fault_.clear();
  while (const std::optional<InputError> fault = lab.formulaFault(sound)) {
    const ParameterSpec& spec = lab.parameter(fault->file());
    fault_ = tr("Mend the formula of %1 to see this scene.").arg(quoted(spec.label)) + '\n' + fault->cause();
    sound.parameters.at(spec.id) = spec.byDefault;
  }
  recording_.stop();
  std::unique_ptr<Timeline> fresh;
  isStarted_ = perform([&] { fresh = std::make_unique<Timeline>(startLab(sound), scene.inputs); });
  if (isStarted_ && frame_ && !recording_.isLent() && !saved_.kept.empty())
    fresh->takeCompanionsOf(timeline());
  isStopped_ = !isStarted_;
  recording_.replace(isStarted_ ? std::move(fresh) : std::make_unique<Timeline>(startLab(lab.blankScene())));
  run_ = timeline().run();
}

void Document::compute() {
  isStopped_ = isStopped_ || !recording_.compute();
}

void Document::showMoment() {
  const bool standsOtherwise = makeFrame();
  emit frameChanged();
  if (standsOtherwise)
    emit sceneChanged();
}

void Document::open(SavedScene saved, const QString& file) {
  saved_ = std::move(saved);
  file_ = file;
  standing_ = sceneAt(saved_.scene, 0);
  pointer_.reset();
  pointedPart_.reset();
  withheldAt_.reset();
  passing_.clear();
  layer_ = {};
  hand_ = {};
  handSince_ = -1;
  restart(saved_.scene);
  undo_.clear();
  if (!isOpenEnded())
    compute();
  emit opened();
  if (!isStopped_)
    seek(openingMoment(saved_, timeline()));
  else
    showMoment();
  emit sceneChanged();
}

void Document::point(std::optional<Vec2> place) {
  pointer_ = place;
  if (recording_.isLent() || isBusy() || isStopped_)
    return;
  makeFrame();
  emit frameChanged();
}

void Document::pointAt(std::optional<int> part) {
  if (std::exchange(pointedPart_, part) != part)
    point(pointer_);
}

void Document::withholdAt(std::optional<Moment> moment) {
  if (std::exchange(withheldAt_, moment) != moment && isOpen())
    point(pointer_);
}

void Document::showPassing(std::vector<Body> bodies) {
  passing_ = std::move(bodies);
  point(pointer_);
}

void Document::setLayer(std::function<void(Frame&)> layer) {
  const bool wasLaid = std::exchange(layer_, std::move(layer)) != nullptr;
  if (layer_ || wasLaid)
    point(pointer_);
}

bool Document::keepsTheExercise(const Scene& after) {
  for (const DrawnValue& value : saved_.draw.values) {
    try {
      checked(value, {}, after, specOf(after));
    } catch (const InputError&) {
      emit refused(tr("This exercise draws %1 at random, and this change would take it away.")
                       .arg(quoted(value.sets)));
      return false;
    }
  }
  return true;
}

void Document::replace(const SavedScene& after) {
  if (std::tie(after.scene, after.kept, after.data) == std::tie(saved_.scene, saved_.kept, saved_.data) ||
      !keepsTheExercise(after.scene))
    return;
  endGesture();
  undo_.push(new Change(*this, Change::Work{after.scene, after.kept, after.data}));
  endGesture();
}

void Document::markSaved(const QString& file) {
  file_ = file;
  undo_.setClean();
}

void Document::edit(const Edit& edit) {
  if (edit.rewinds && specOf(scene()).play != Play::None)
    seek({});
  if (edit.after == (edit.restarts ? saved_.scene : standing_))
    return;
  try {
    specOf(edit.after).checkScene(edit.after);
  } catch (const InputError& error) {
    emit refused(error.message());
    return;
  }
  if (!isWithinReach(edit.after) &&
      std::tie(edit.after.bodies, edit.after.joints) != std::tie(standing_.bodies, standing_.joints)) {
    emit refused(tr(
        "This change could not be saved: a body or a joint is too far away, or too fast. Go back in time, or work closer to the origin."));
    return;
  }
  if (!keepsTheExercise(edit.after))
    return;
  if (!edit.isContinuous)
    endGesture();
  const bool isLogged = !edit.restarts && isOpenEnded() && specOf(scene()).timeless;
  Scene after;
  if (!isLogged)
    after = edit.after;
  else if (!perform([&, isCatchingUp = isComputing()] {
             after = withEdit(saved_.scene, standing_, edit.after, playhead(isCatchingUp));
           }))
    return;
  undo_.push(new Change(*this, std::move(after)));
  if (!edit.isContinuous)
    endGesture();
}

void Document::hold(const Hand& hand) {
  if (isBusy())
    return;
  const Hand before = std::exchange(hand_, hand);
  if (hand == before || !isOpen() || specOf(scene()).play == Play::None)
    return;
  const Tick now = moment().tick;
  const Inputs& log = saved_.scene.inputs;
  // A stretch of play is undone as one, and what it discards comes back with it.
  if (playGesture_ != gesture_ || (!log.empty() && log.back().tick > now))
    playGesture_ = ++gesture_;
  undo_.push(new Change(*this, withHand(saved_.scene, now, hand, before, std::exchange(handSince_, now))));
}

Playhead Document::playhead(bool isCatchingUp) {
  const LabSpec& lab = specOf(scene());
  const Choices timeless = lab.timeless.value_or(Choices{});
  if (lab.play ==
      Play::None)  // while a replay catches up, the moment shown is short of the one that is meant
    return {isCatchingUp ? timeline().goal() : moment().tick, timeless};
  return {moment().tick, timeless, true, hand_, timeline().arrivingAt(moment().tick).movedBodies()};
}

void Document::setScene(const Scene& scene) {
  passing_.clear();
  const bool hadRun = run_.has_value();
  seconds_ = hadRun ? seconds_ : 0;
  isStopped_ = false;
  if (isStarted_ && (isOpenEnded() || (scene == saved_.scene && !isComputing())) && !recording_.isLent() &&
      sceneAt(scene, 0) == sceneAt(saved_.scene, 0))
    timeline().rewrite(scene.inputs);
  else
    restart(scene);
  saved_.scene = scene;
  if (run_.has_value() != hadRun)  // its steps no longer mean the same
    saved_.moment = openingMoment({scene}, timeline());
  if (const auto& run = run_; run && saved_.moment && saved_.moment->tick < Moment::last) {
    const Tick end = run->isOpenEnded ? limits::runTicks : run->ticks;
    saved_.moment->tick =
        static_cast<Tick>(std::min(std::round(seconds_ / run->h), static_cast<double>(end)));
  }
  if (isOpenEnded())
    timeline().aimAt(saved_.moment.value_or(Moment{}).tick);
  compute();
  makeFrame();
  emit frameChanged();
  emit sceneChanged();
}

void Document::seek(Moment moment, double progress) {
  if (!isOpen() || recording_.isLent() || isBusy())
    return;
  isStopped_ = false;
  if (!isStarted_) {
    restart(saved_.scene);
    if (!isStarted_)
      return;
    compute();
  }
  const std::optional<Run>& run = run_;
  if (isOpenEnded()) {  // it is only computed as far as it is looked at
    timeline().aimAt(moment.tick);
    moment.tick = timeline().goal();
    compute();
  } else if (run && run->ticks > 0 && moment.tick >= run->ticks) {
    moment.tick = Moment::last;  // the end stays the end when an edit changes the number of ticks or steps
  }
  seconds_ = run ? static_cast<double>(moment.tick) * run->h : 0;
  saved_.moment = moment;
  const bool standsOtherwise = makeFrame(progress);
  if (!isStopped_)
    saved_.moment->traceStep =
        !run && frame_->traceStep + 1 == frame_->traceStepCount ? Moment::last : frame_->traceStep;
  emit frameChanged();
  if (standsOtherwise)
    emit sceneChanged();
}

Frame Document::composed(Timeline& line, const SavedScene& saved, double progress) const {
  const Moment wanted = saved.moment.value_or(Moment{});
  const Cue cue{.progress = progress, .pointer = pointer_, .mayWait = false, .pointedPart = pointedPart_};
  return isWithholding() ? composeForVote(line, saved, specOf(saved.scene), wanted, cue)
                         : compose(line, saved, specOf(saved.scene), wanted, cue);
}

bool Document::makeFrame(double progress) {
  const Moment wanted = saved_.moment.value_or(Moment{});
  recorded_ = timeline().recorded();
  length_ = timeline().length();
  Scene standing = sceneAt(saved_.scene, std::min(wanted.tick, recorded_));
  Frame frame;
  std::optional<std::vector<Body>> moved;
  isStopped_ = isStopped_ || !perform([&, &line = timeline()] {
                 if (passing_.empty()) {
                   frame = composed(line, saved_, progress);
                 } else {
                   SavedScene passing = saved_;
                   passing.scene.bodies = passing_;
                   Timeline own(startLab(passing.scene), {});
                   frame = composed(own, passing, progress);
                 }
                 moved = line.labAt(wanted.tick).movedBodies();
               });
  if (isStopped_) {
    recording_.stop();
    recorded_ = 0;
    standing = sceneAt(saved_.scene, 0);
    frame = sketchOf(standing);
    emit stalled();
  }
  if (!fault_.isEmpty())
    frame.tables.clear();  // their numbers are not this scene's
  if (layer_)
    layer_(frame);
  if (frame.isPending)
    askingAgain_.start();
  frame_ = std::make_shared<const Frame>(std::move(frame));
  if (moved && !isStopped_) {
    // Motion and keys are no change of the scene: the window need not go over its controls at every tick.
    standing.bodies = std::move(*moved);
    const bool standsOtherwise =
        standing.parameters != standing_.parameters || standing.bodies.size() != standing_.bodies.size();
    standing_ = std::move(standing);
    return standsOtherwise;
  }
  return std::exchange(standing_, standing) != standing;
}

}  // namespace rebond
