#include "app/document.h"

#include <QElapsedTimer>

#include "lessons/format/input_error.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

constexpr int sliceMilliseconds = 40;
constexpr Tick ticksBetweenLooksAtTheClock = 4'096;

}  // namespace

/// The one undo command. Those of one gesture merge.
class Document::Change : public QUndoCommand {
 public:
  Change(Document& document, Scene after)
      : document_(document),
        before_(document.scene()),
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
  connect(&computing_, &QTimer::timeout, this, [this] {
    computeSlice();
    present();
  });
}

void Document::open(SavedScene saved, const QString& file) {
  saved_ = std::move(saved);
  file_ = file;
  timeline_ = std::make_unique<Timeline>(startLab(saved_.scene));
  undo_.clear();
  computeSlice();
  emit opened();
  seek(openingMoment(saved_, *timeline_));
  emit sceneChanged();
}

void Document::markSaved(const QString& file) {
  file_ = file;
  undo_.setClean();
}

void Document::edit(const Edit& edit) {
  if (edit.after == scene())
    return;
  try {
    specOf(edit.after).checkScene(edit.after);
  } catch (const InputError& error) {
    emit refused(error.message());
    return;
  }
  if (!edit.isContinuous)
    endGesture();
  undo_.push(new Change(*this, edit.after));
  if (!edit.isContinuous)
    endGesture();
}

void Document::setScene(const Scene& scene) {
  saved_.scene = scene;
  timeline_ = std::make_unique<Timeline>(startLab(scene));
  computeSlice();
  if (const auto& run = timeline_->run(); run && saved_.moment && saved_.moment->tick < Moment::last)
    saved_.moment->tick =
        static_cast<Tick>(std::min(std::round(seconds_ / run->h), static_cast<double>(run->ticks)));
  present();
  emit sceneChanged();
}

void Document::computeSlice() {
  QElapsedTimer clock;
  clock.start();
  while (!timeline_->isComplete() && clock.elapsed() < sliceMilliseconds)
    timeline_->record(ticksBetweenLooksAtTheClock);
  if (timeline_->isComplete()) {
    stopComputing();
    return;
  }
  computing_.start(0);
  emit computed(static_cast<double>(timeline_->recorded()) / static_cast<double>(timeline_->length()));
}

void Document::stopComputing() {
  computing_.stop();
  emit computed(1);
}

void Document::seek(Moment moment, double progress) {
  if (!isOpen())
    return;
  const auto& run = timeline_->run();
  // The end stays the end when an edit changes the number of ticks or steps.
  if (run && run->ticks > 0 && moment.tick >= run->ticks)
    moment.tick = Moment::last;
  seconds_ = run ? static_cast<double>(moment.tick) * run->h : 0;
  frame_ = std::make_shared<const Frame>(frameOf(*timeline_, scene(), moment, progress));
  moment.step = !run && frame_->step + 1 == frame_->stepCount ? Moment::last : frame_->step;
  saved_.moment = moment;
  emit frameChanged();
}

void Document::present(double progress) {
  frame_ =
      std::make_shared<const Frame>(frameOf(*timeline_, scene(), saved_.moment.value_or(Moment{}), progress));
  emit frameChanged();
}

}  // namespace rebond
