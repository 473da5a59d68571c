#pragma once

#include <QCoreApplication>

#include "model/collision/swept.h"
#include "views/labs/shared/shape_pair.h"
#include "views/run/lab.h"
#include "views/run/recorder.h"

namespace rebond {

struct ShotText {
  Q_DECLARE_TR_FUNCTIONS(ShotText)
};

enum class ShotMethod : std::uint8_t { Discrete, Substeps, Swept, Ray };
constexpr std::array<const char*, 4> shotMethodIds{"discrete", "substeps", "swept", "ray"};
QString nameOf(ShotMethod method);

/// One step of the first body against the second, as each method sees it.
struct TunnellingSetup : ShapePair {
  using Lines = Recorder<PlaceTested, StartsInContact, WallGrown, RayBegun, FaceTried, CornerTried, RayEnded>;

  explicit TunnellingSetup(const Scene& shown);

  /// Where along the move a method finds the wall.
  std::optional<double> fractionOf(ShotMethod method) const {
    return fractions.at(static_cast<std::size_t>(method));
  }
  const Lines& linesOf(ShotMethod method) const { return lines.at(static_cast<std::size_t>(method)); }

  double h;
  Vec2 start;  ///< The body's centroid.
  Vec2 move;
  std::optional<Hit> swept;
  std::optional<Hit> ray;
  std::array<std::optional<double>, shotMethodIds.size()> fractions;
  std::array<Lines, shotMethodIds.size()> lines;
};

/// One lane for each chosen method, run one after the other.
void presentShot(const TunnellingSetup& setup, const Cue& cue, Frame& frame);

}  // namespace rebond
