#include "views/frame/timeline.h"

namespace rebond {
namespace {

constexpr Tick mostCopies = 2'048;
constexpr Tick closestCopies = 256;  // ticks

}  // namespace

Timeline::Timeline(std::unique_ptr<Lab> start)
    : run_(start->run()),
      spacing_(std::max(closestCopies, length() / mostCopies + 1)),
      front_(std::move(start)) {
  if (!run_)
    return;
  copies_.push_back(front_->copy());
  history_ = History(run_->columns.size(), run_->h, run_->ticks);
  std::vector<double> row(run_->columns.size());
  front_->measure(row);
  history_.append(row);
}

void Timeline::record(Tick ticks) {
  if (!run_)
    return;
  std::vector<double> row(run_->columns.size());
  for (const Tick end = std::min(length(), recorded_ + ticks); recorded_ < end;) {
    front_->advance();
    front_->measure(row);
    history_.append(row);
    if (++recorded_ % spacing_ == 0)
      copies_.push_back(front_->copy());
  }
}

const Lab& Timeline::labAt(Tick tick) {
  if (tick >= recorded_)
    return *front_;
  const Tick nearestCopy = tick / spacing_;
  if (!shown_ || shownTick_ > tick || shownTick_ < nearestCopy * spacing_) {
    shown_ = copies_[nearestCopy]->copy();
    shownTick_ = nearestCopy * spacing_;
  }
  for (; shownTick_ < tick; ++shownTick_)
    shown_->advance();
  return *shown_;
}

Frame Timeline::frameAt(Moment moment, double progress, const QString& view) {
  return labAt(moment.tick).present({moment.step, progress, view}, history_);
}

void Timeline::replay(const std::function<void(double, std::span<const double>)>& visit) const {
  if (!run_)
    return;
  const std::unique_ptr<Lab> lab = copies_.front()->copy();
  std::vector<double> row(run_->columns.size());
  for (Tick tick = 0; tick <= recorded_; ++tick, lab->advance()) {
    lab->measure(row);
    visit(static_cast<double>(tick) * run_->h, row);
  }
}

}  // namespace rebond
