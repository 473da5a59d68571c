#pragma once

#include <functional>

#include "views/frame/lab.h"

namespace rebond {

/// Runs a lab through its ticks, keeps its measurements, and goes to any tick by replaying from an earlier
/// copy. Nothing is ever integrated backwards, so stepping back is exact.
class Timeline {
 public:
  explicit Timeline(std::unique_ptr<Lab> start);

  const std::optional<Run>& run() const { return run_; }
  Tick length() const { return run_ ? run_->ticks : 0; }
  Tick recorded() const { return recorded_; }
  bool isComplete() const { return recorded_ == length(); }

  /// Computes up to this many more ticks. A long run is recorded in slices, to keep the window alive.
  void record(Tick ticks = Moment::last);

  /// A tick past those recorded means the last of them.
  const Lab& labAt(Tick tick);
  Frame frameAt(Moment moment, double progress = 1, const QString& view = {});

  /// Gives the time and the measurements of every recorded tick, unthinned.
  void replay(const std::function<void(double, std::span<const double>)>& visit) const;

 private:
  std::optional<Run> run_;
  Tick spacing_;                              ///< Ticks between copies.
  std::vector<std::unique_ptr<Lab>> copies_;  ///< Copy i is at tick i * spacing_.
  std::unique_ptr<Lab> front_;                ///< At tick recorded_.
  Tick recorded_ = 0;
  std::unique_ptr<Lab> shown_;
  Tick shownTick_ = 0;
  History history_;
};

}  // namespace rebond
