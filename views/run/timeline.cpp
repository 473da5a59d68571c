#include "views/run/timeline.h"

#include <bit>

#include <QDeadlineTimer>
#include <QScopeGuard>

#include "lessons/text/limits.h"
#include "model/core/pulse.h"
#include "model/scene/inputs.h"

namespace rebond {
namespace {

constexpr std::size_t mostCopies = 2'048;
constexpr Tick closestCopies = 32;  // ticks
constexpr std::size_t mostStones = 12;
constexpr std::size_t heaviestStone = 2 << 20;  // bytes
constexpr Tick mostTicksBetweenLooksAtTheClock = 1'024;

// So that every copy falls on a row that the history has kept.
static_assert(mostCopies <= History::mostRows / 2);

void deliver(const Input& input, Lab& lab) {
  const std::optional<std::vector<Body>> moving = input.move ? lab.movedBodies() : std::nullopt;
  lab.receive(moving ? withMoveAsSplice(input, *moving) : input);
}

}  // namespace

Timeline::Timeline(std::unique_ptr<Lab> start, Inputs inputs)
    : run_(start->run()), inputs_(std::move(inputs)), spacing_(closestCopies), front_(std::move(start)) {
  if (!run_)
    return;
  goal_ = length();
  row_.resize(run_->columns.size());
  history_ = History(row_.size(), run_->h, run_->ticks);
  measureFront();
  keepCopy();
}

Tick Timeline::length() const {
  return std::max({run_ ? run_->ticks : 0, recorded_, goal_, inputs_.empty() ? 0 : inputs_.back().tick});
}

void Timeline::aimAt(Tick tick) {
  goal_ = std::min(tick, run_ && run_->isOpenEnded && tick < Moment::last ? limits::runTicks : length());
}

const Input* Timeline::inputAt(Tick tick) const {
  const auto found = std::ranges::lower_bound(inputs_, tick, {}, &Input::tick);
  return found != inputs_.end() && found->tick == tick ? &*found : nullptr;
}

void Timeline::leave(Lab& lab, Tick tick) const {
  if (const Input* input = inputAt(tick))
    deliver(*input, lab);
  lab.advance();
}

void Timeline::measureFront() {
  front_->measure(row_);
  history_.append(row_);
}

void Timeline::countBytes() {
  bytes_ = 0;
  for (const auto& copy : copies_)
    bytes_ += copy->bytes();
}

void Timeline::keepCopy() {
  bytes_ += copies_.emplace_back(front_->copy())->bytes();
  while (copies_.size() > 1 && (copies_.size() > mostCopies || bytes_ > mostBytes)) {
    for (std::size_t i = 2; i < copies_.size(); i += 2)
      copies_[i / 2] = std::move(copies_[i]);
    copies_.resize((copies_.size() + 1) / 2);
    spacing_ *= 2;
    countBytes();
  }
}

void Timeline::record(Tick ticks) {
  QScopeGuard halfMade([this] { forgetFrom(recorded_); });  // a tick may be stopped in the middle
  for (const Tick end = std::min(goal_, recorded_ + ticks); recorded_ < end;) {
    leave(*front_, recorded_);
    measureFront();
    if (++recorded_ % spacing_ == 0)
      keepCopy();
  }
  halfMade.dismiss();
}

void Timeline::recordFor(std::chrono::milliseconds time) {
  const QDeadlineTimer deadline(time, Qt::PreciseTimer);
  for (Tick ticks = 1; !isComplete() && !deadline.hasExpired();
       ticks = std::min(ticks + 1 + ticks / 4, mostTicksBetweenLooksAtTheClock))
    record(ticks);
}

void Timeline::complete(const Progress& tell) {
  while (!isComplete()) {
    tell(progress());
    recordFor(std::chrono::milliseconds(2));  // how long a Stop may have to wait
  }
}

void Timeline::rewrite(Inputs inputs) {
  const auto [old, fresh] = std::ranges::mismatch(inputs_, inputs);
  const Tick changed =
      std::min(old == inputs_.end() ? recorded_ : old->tick, fresh == inputs.end() ? recorded_ : fresh->tick);
  inputs_ = std::move(inputs);
  if (changed < recorded_)
    forgetFrom(changed);
}

/// Goes back to the last copy at or before a tick.
void Timeline::forgetFrom(Tick tick) {
  const PulseListener unstoppable([] {});
  copies_.resize(tick / spacing_ + 1);
  countBytes();
  replayed_.reset();
  stones_.clear();
  front_ = copies_.back()->copy();
  recorded_ = tick / spacing_ * spacing_;
  history_.forgetFrom(recorded_);
  measureFront();
}

const Lab& Timeline::arrivingAt(Tick tick) {
  tick = std::min(tick, recorded_);
  if (tick < recorded_) {
    const Tick nearestCopy = tick / spacing_ * spacing_;
    std::erase_if(stones_,
                  [&](const auto& stone) { return stone.first > tick || stone.first < nearestCopy; });
    if (!replayed_ || replayedTick_ > tick || replayedTick_ < nearestCopy) {
      replayed_ = (stones_.empty() ? copies_[tick / spacing_] : stones_.rbegin()->second)->copy();
      replayedTick_ = stones_.empty() ? nearestCopy : stones_.rbegin()->first;
    }
    std::unique_ptr<Lab> replaying = std::move(replayed_);  // dropped, if it is stopped
    for (; replayedTick_ < tick; ++replayedTick_) {
      const auto left = static_cast<std::uint64_t>(tick - replayedTick_);
      if (left > 1 && std::has_single_bit(left) && stones_.size() < mostStones &&
          replaying->bytes() <= heaviestStone)
        stones_[replayedTick_] = replaying->copy();
      leave(*replaying, replayedTick_);
    }
    replayed_ = std::move(replaying);
  }
  return tick < recorded_ ? *replayed_ : *front_;
}

const Lab& Timeline::labAt(Tick tick) {
  const Lab& arrived = arrivingAt(tick);
  const Input* input = inputAt(std::min(tick, recorded_));
  if (!input)
    return arrived;
  withInput_ = arrived.copy();
  deliver(*input, *withInput_);
  return *withInput_;
}

Frame Timeline::frameAt(Moment moment, Cue cue) {
  cue.traceStep = moment.traceStep;
  return labAt(moment.tick).present(cue, history_);
}

Timeline::Replay::Replay(const Timeline& timeline)
    : timeline_(&timeline), lab_(timeline.copies_.front()->copy()), row_(timeline.row_.size()) {
  lab_->measure(row_);
}

double Timeline::Replay::time() const {
  return tick_ <= timeline_->recorded_ && timeline_->run_ ? static_cast<double>(tick_) * timeline_->run_->h
                                                          : infinity;
}

void Timeline::Replay::advance() {
  if (tick_ < timeline_->recorded_) {
    timeline_->leave(*lab_, tick_);
    lab_->measure(row_);
  }
  ++tick_;
}

std::vector<Timeline*> Timeline::companions(const std::vector<Scene>& scenes) {
  std::erase_if(companions_, [&](const auto& known) { return std::ranges::count(scenes, known.first) == 0; });
  std::vector<Timeline*> found;
  for (const Scene& scene : scenes) {
    const auto known =
        std::ranges::find(companions_, scene, [](const auto& one) -> const Scene& { return one.first; });
    found.push_back(known != companions_.end()
                        ? known->second.get()
                        : companions_
                              .emplace_back(scene, std::make_shared<Timeline>(
                                                       front_->startedOn(sceneAt(scene, 0)), scene.inputs))
                              .second.get());
  }
  return found;
}

}  // namespace rebond
