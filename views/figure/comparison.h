#pragma once

#include "views/figure/frame.h"

namespace rebond {

/// The frame of a kept run, at the time of the scene's own.
struct KeptFrame {
  Frame frame;
  QString name;
  std::size_t run = 0;  ///< From 1, in the order in which they were kept.
  QStringList shared;   ///< The ids of the series that it has in common with the scene's own run.
};

/// Lays kept runs on a frame's picture and charts, each series with a look of its own and its run's name.
void layKeptRuns(const std::vector<KeptFrame>& kept, const QString& ownName, Frame& frame);

/// Adds a table of the frame's findings, with a row for each run if any are kept.
void tabulateFindings(const std::vector<KeptFrame>& kept, const QString& ownName, Frame& frame);

}  // namespace rebond
