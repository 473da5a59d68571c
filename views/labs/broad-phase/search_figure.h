#pragma once

#include "views/labs/broad-phase/broad_phase_setup.h"
#include "views/run/recorder.h"

namespace rebond {

using SearchLines = Recorder<PairOffered, BodyFiled, NodeEntered, NodeCut, BodiesSorted, BodySwept>;

/// The line between two boxes' centres, from where it leaves the one to where it enters the other.
std::vector<Vec2> linkBetween(const Bounds& a, const Bounds& b);

/// What a search has built and tested up to some line. It follows the lines one by one.
class SearchFigure {
 public:
  SearchFigure(const BroadPhaseSetup& setup, const Census& census);

  void operator()(const PairOffered& line);
  void operator()(const BodyFiled& line);
  void operator()(const NodeEntered& line);
  void operator()(const NodeCut& line);
  void operator()(const BodiesSorted& line);
  void operator()(const BodySwept& line);

  /// Picks out what the last line was about.
  void drawInHand(const SearchLines::Entry& line, Drawing& drawing) const;
  void drawStructure(Drawing& drawing) const;
  const std::vector<BodyPair>& tested() const { return tested_; }
  double cellSize() const { return grid_.cellSize(); }

 private:
  struct Region {
    Outline outline;
    Cut cut = {};
  };

  Bounds cellsUnder(const Bounds& box) const;
  void drawShadows(Drawing& drawing) const;

  const BroadPhaseSetup& setup_;
  const Census& census_;
  Grid grid_;
  std::vector<BodyPair> tested_;
  std::vector<Region> regions_;  ///< From the root to the node in hand.
  std::vector<Path> cuts_;
  BodyIds onCut_;
  std::optional<BodySwept> swept_;
};

}  // namespace rebond
