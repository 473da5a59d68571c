#pragma once

#include <chrono>
#include <functional>
#include <map>

#include "views/run/lab.h"
#include "views/run/task.h"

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
  /// Computes up to this many more ticks.
  void record(Tick ticks = Moment::last);
  void recordFor(std::chrono::milliseconds time);
  void complete(const Progress& tell);
  /// The share of the way to the goal.
  double progress() const {
    return isComplete() ? 1 : static_cast<double>(recorded_) / static_cast<double>(goal_);
  }
  /// Takes another log, and forgets only what it changes.
  void rewrite(Inputs inputs);

  /// A tick past those recorded means the last of them.
  const Lab& labAt(Tick tick);
  /// The same, before it has received the input of that tick.
  const Lab& arrivingAt(Tick tick);
  /// The lab's own frame, at the moment's step rather than the cue's. What is shown comes from `compose`.
  Frame frameAt(Moment moment, Cue cue = {});

  /// Goes through the measurements of every recorded tick, unthinned. The timeline must outlive it.
  class Replay {
   public:
    explicit Replay(const Timeline& timeline);
    /// Infinite past the end.
    double time() const;
    std::span<const double> row() const { return row_; }
    void advance();

   private:
    const Timeline* timeline_;
    std::unique_ptr<Lab> lab_;
    Tick tick_ = 0;
    std::vector<double> row_;
  };

  /// The timelines of other scenes of the same lab, which are kept until they are no longer asked for.
  std::vector<Timeline*> companions(const std::vector<Scene>& scenes);
  void takeCompanionsOf(Timeline& other) { companions_ = std::move(other.companions_); }

 private:
  const Input* inputAt(Tick tick) const;
  void leave(Lab& lab, Tick tick) const;
  void keepCopy();
  void forgetFrom(Tick tick);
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
  /// Copies from the last replays, ever closer to where they ended, so that stepping back stays quick.
  std::map<Tick, std::unique_ptr<Lab>> stones_;
  std::unique_ptr<Lab> withInput_;
  std::vector<double> row_;
  History history_;
  std::vector<std::pair<Scene, std::shared_ptr<Timeline>>> companions_;
};

}  // namespace rebond
