#include "app/document.h"

#include <QElapsedTimer>

#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "model/scene/inputs.h"
#include "views/labs/registry.h"
#include "views/run/parameter_values.h"

namespace rebond {
namespace {

constexpr int sliceMilliseconds = 40;
constexpr Tick mostTicksBetweenLooksAtTheClock = 1'024;

}  // namespace

/// The one undo command. Those of one gesture merge.
class Document::Change : public QUndoCommand {
 public:
  Change(Document& document, Scene after)
      : document_(document),
        before_(document.saved().scene),
        after_(std::move(after)),
        gesture_(document.gesture_) {}

  void undo() override { document_.setScene(before_); }
  void redo() override { document_.setScene(after_); }
  int id() const override { return gesture_; }
  bool mergeWith(const QUndoCommand* next) override {
    after_ = static_cast<const Change*>(next)->after_;
    return true;
  }

 private:
  Document& document_;
  Scene before_;
  Scene after_;
  int gesture_;
};

Document::Document() {
  askingAgain_.setSingleShot(true);
  askingAgain_.setInterval(100);
  connect(&askingAgain_, &QTimer::timeout, this, [this] { point(pointer_); });
  connect(&computing_, &QTimer::timeout, this, [this] {
    computeSlice();
    const bool standsOtherwise = makeFrame();
    emit frameChanged();
    if (standsOtherwise)
      emit sceneChanged();
  });
}

void Document::open(SavedScene saved, const QString& file) {
  saved_ = std::move(saved);
  file_ = file;
  standing_ = sceneAt(saved_.scene, 0);
  pointer_.reset();
  hand_ = {};
  handSince_ = -1;
  timeline_ = std::make_shared<Timeline>(startLab(saved_.scene), saved_.scene.inputs);
  undo_.clear();
  if (!isOpenEnded())
    computeSlice();
  emit opened();
  seek(openingMoment(saved_, *timeline_));
  emit sceneChanged();
}

void Document::point(std::optional<Vec2> place) {
  pointer_ = place;
  makeFrame();
  emit frameChanged();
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
  if (!edit.isContinuous)
    endGesture();
  undo_.push(new Change(
      *this, edit.restarts || !isOpenEnded() || !specOf(scene()).timeless ? edit.after : logged(edit.after)));
  if (!edit.isContinuous)
    endGesture();
}

void Document::hold(const Hand& hand) {
  const Hand before = std::exchange(hand_, hand);
  if (hand == before || !isOpen() || specOf(scene()).play == Play::None)
    return;
  const Tick now = moment().tick;
  // A tap that begins and ends between two ticks still lasts one.
  const bool isTap = handSince_ == now && before.keys.jump && !hand.keys.jump;
  const Tick tick = isTap ? now + 1 : now;
  handSince_ = now;

  Scene after = saved_.scene;
  std::erase_if(after.inputs, [&](const Input& input) { return input.tick > now; });
  // A stretch of play is undone as one, and what it discards comes back with it.
  if (playGesture_ != gesture_ || after.inputs.size() < saved_.scene.inputs.size())
    playGesture_ = ++gesture_;
  if (tick == 0)
    after.hand = hand;
  else if (!after.inputs.empty() && after.inputs.back().tick == tick)
    after.inputs.back().hand = hand;
  else
    after.inputs.push_back({.tick = tick, .hand = hand});
  undo_.push(new Change(*this, std::move(after)));
}

Scene Document::logged(Scene wanted) const {
  Scene whole = saved_.scene;
  Scene unlogged = standing_;
  for (const std::string& id : specOf(whole).timeless.value_or(Choices{}))
    unlogged.parameters[id] = whole.parameters[id] = wanted.parameters.at(id);
  if (unlogged == wanted)
    return whole;
  if (specOf(whole).play == Play::None) {
    // While a replay catches up, the moment shown is still short of the one that is meant.
    return withInput(std::move(whole), computing_.isActive() ? timeline_->goal() : moment().tick, wanted);
  }
  if (moment().tick == 0 && wanted.bodies == whole.bodies && wanted.joints == whole.joints) {
    whole.parameters =
        wanted.parameters;  // the log stays, so that the same play can be seen under other rules
    return whole;
  }
  wanted.hand = moment().tick == 0 && wanted.hand.keys != Keys{} ? wanted.hand : hand_;
  if (wanted.bodies.size() != standing_.bodies.size())
    wanted.hand.tug.reset();
  return withInput(std::move(whole), moment().tick, wanted,
                   timeline_->arrivingAt(moment().tick).movedBodies());
}

void Document::setScene(const Scene& scene) {
  const bool hadRun = timeline_->run().has_value();
  seconds_ = hadRun ? seconds_ : 0;
  if (isOpenEnded() && sceneAt(scene, 0) == sceneAt(saved_.scene, 0))
    timeline_->rewrite(scene.inputs);
  else
    timeline_ = std::make_shared<Timeline>(startLab(scene), scene.inputs);
  saved_.scene = scene;
  if (timeline_->run().has_value() != hadRun)  // its steps no longer mean the same
    saved_.moment = openingMoment({scene}, *timeline_);
  if (const auto& run = timeline_->run(); run && saved_.moment && saved_.moment->tick < Moment::last) {
    const Tick end = run->isOpenEnded ? limits::runTicks : run->ticks;
    saved_.moment->tick =
        static_cast<Tick>(std::min(std::round(seconds_ / run->h), static_cast<double>(end)));
  }
  if (isOpenEnded())
    timeline_->aimAt(saved_.moment.value_or(Moment{}).tick);
  computeSlice();
  makeFrame();
  emit frameChanged();
  emit sceneChanged();
}

void Document::computeSlice() {
  QElapsedTimer clock;
  clock.start();
  for (Tick ticks = 1; !timeline_->isComplete() && clock.elapsed() < sliceMilliseconds;
       ticks = std::min(ticks + 1 + ticks / 4, mostTicksBetweenLooksAtTheClock))
    timeline_->record(ticks);
  if (timeline_->isComplete()) {
    stopComputing();
    return;
  }
  computing_.start(0);
  emit computed(static_cast<double>(timeline_->recorded()) / static_cast<double>(timeline_->goal()));
}

void Document::stopComputing() {
  computing_.stop();
  emit computed(1);
}

void Document::seek(Moment moment, double progress) {
  if (!isOpen())
    return;
  const auto& run = timeline_->run();
  if (isOpenEnded()) {  // it is only computed as far as it is looked at
    timeline_->aimAt(moment.tick);
    moment.tick = timeline_->goal();
    computeSlice();
  } else if (run && run->ticks > 0 && moment.tick >= run->ticks) {
    moment.tick = Moment::last;  // the end stays the end when an edit changes the number of ticks or steps
  }
  seconds_ = run ? static_cast<double>(moment.tick) * run->h : 0;
  saved_.moment = moment;
  const bool standsOtherwise = makeFrame(progress);
  saved_.moment->traceStep =
      !run && frame_->traceStep + 1 == frame_->traceStepCount ? Moment::last : frame_->traceStep;
  emit frameChanged();
  if (standsOtherwise)
    emit sceneChanged();
}

bool Document::makeFrame(double progress) {
  const Moment wanted = saved_.moment.value_or(Moment{});
  Scene standing = sceneAt(saved_.scene, std::min(wanted.tick, timeline_->recorded()));
  Frame frame = timeline_->frameWithoutWaiting(wanted, progress, pointer_);
  addParameterValues(specOf(standing), standing, frame);
  if (frame.isPending)
    askingAgain_.start();
  frame_ = std::make_shared<const Frame>(std::move(frame));
  if (auto moved = timeline_->labAt(wanted.tick).movedBodies()) {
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
