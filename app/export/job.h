#pragma once

#include "views/render/figure.h"
#include "views/run/timeline.h"

namespace rebond {

/// Whether to export every step of the algorithm.
enum class Sequencing : std::uint8_t { One, Files, Sheet, Pages, Overlays };

/// What an export is made from.
struct ExportJob {
  Timeline& timeline;
  SavedScene saved;
  Figure figure;
  Sequencing steps = Sequencing::One;
  Progress progress = ignoreProgress;

  bool addsSolution = false;  ///< A student's figure, and beside it the one with the answers.

  /// With no saved moment, the last step of the algorithm or the end of the run.
  Moment moment() const { return saved.moment.value_or(finalMoment); }
  Frame frameAt(Moment at, const QString& view = {}) const;
  Subject subjectAt(Moment at) const;
  /// The series that its figure could show, each once, in the order of the legend.
  std::vector<SeriesName> curves() const;
  /// With the scene at that moment, for the formats that carry it.
  Artwork artworkOf(Subject subject, Moment at) const;
};

/// The picture and the charts that the window shows.
QStringList viewsOnScreen(const Frame& frame);

}  // namespace rebond
