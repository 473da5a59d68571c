#pragma once

#include "views/render/figure.h"
#include "views/run/timeline.h"

namespace rebond {

/// Told the fraction done. It may throw to stop the work.
using Progress = std::function<void(double)>;

/// Whether to export every step of the algorithm.
enum class Sequencing : std::uint8_t { One, Files, Sheet };

/// What an export is made from.
struct ExportJob {
  Timeline& timeline;
  SavedScene saved;
  Figure figure;
  Sequencing steps = Sequencing::One;
  Progress progress = [](double /*fraction*/) {};

  /// With no saved moment, the last step of the algorithm or the end of the run.
  Moment moment() const { return saved.moment.value_or(finalMoment); }
  /// Computes what is left of the run.
  void completeRun() const;
  Subject subjectAt(Moment at) const;
  /// With the scene at that moment, for the formats that carry it.
  Artwork artworkOf(Subject subject, Moment at) const;
};

/// The picture and the charts that the window shows.
QStringList viewsOnScreen(const Frame& frame);

}  // namespace rebond
