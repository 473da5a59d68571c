#pragma once

#include <functional>

#include "views/run/lab.h"

namespace rebond {

/// Runs a lab through its ticks, keeps its measurements, and goes to any tick by replaying from an earlier
/// copy. Nothing is ever integrated backwards, so stepping back is exact.
class Timeline {
 public:
  static constexpr std::size_t mostBytes = 160'000'000;  ///< Of the copies together.

  explicit Timeline(std::unique_ptr<Lab> start, Inputs inputs = {});

  const std::optional<Run>& run() const { return run_; }
  /// An open-ended run grows as it is played.
  Tick length() const;
  Tick recorded() const { return recorded_; }
  Tick goal() const { return goal_; }
  bool isComplete() const { return recorded_ >= goal_; }
  std::size_t bytes() const { return bytes_; }

  /// Where `record` stops, if not at the end. Only an open-ended run goes past its length.
  void aimAt(Tick tick);
  /// Computes up to this many more ticks. A long run is recorded in slices, to keep the window alive.
  void record(Tick ticks = Moment::last);
  /// Takes another log, and forgets only what it changes.
  void rewrite(Inputs inputs);

  /// A tick past those recorded means the last of them.
  const Lab& labAt(Tick tick);
  /// The same, before it has received the input of that tick.
  const Lab& arrivingAt(Tick tick);
  Frame frameAt(Moment moment, double progress = 1, const QString& view = {});
  /// For the window.
  Frame frameWithoutWaiting(Moment moment, double progress, std::optional<Vec2> pointer);

  /// Gives the time and the measurements of every recorded tick, unthinned.
  void replay(const std::function<void(double, std::span<const double>)>& visit) const;

 private:
  const Input* inputAt(Tick tick) const;
  void leave(Lab& lab, Tick tick) const;
  void keepCopy();
  void measureFront();
  void countBytes();

  // The copies, the front and the replayed lab have not yet received the input of their own tick.
  std::optional<Run> run_;
  Inputs inputs_;
  Tick spacing_;                              ///< Ticks between copies: a power of two.
  std::vector<std::unique_ptr<Lab>> copies_;  ///< Copy i is at tick i * spacing_.
  std::size_t bytes_ = 0;
  std::unique_ptr<Lab> front_;  ///< At tick recorded_.
  Tick recorded_ = 0;
  Tick goal_ = 0;
  std::unique_ptr<Lab> replayed_;
  Tick replayedTick_ = 0;
  std::unique_ptr<Lab> withInput_;
  std::vector<double> row_;
  History history_;
};

}  // namespace rebond
