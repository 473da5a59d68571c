#pragma once

#include <QStringList>

#include "views/figure/frame.h"

namespace rebond {

/// A whole function of the very source that was compiled, less its trace.
struct Listing {
  // What fits a projector.
  static constexpr int mostLines = 25;
  static constexpr int mostColumns = 48;

  QString name;
  QString file;
  QStringList lines;
  int running = -1;  ///< Index into `lines`.
  bool operator==(const Listing&) const = default;
};

/// The traced function around a line. It is empty if the line lies in none.
Listing listingAt(SourceLine source);

}  // namespace rebond
