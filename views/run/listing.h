#pragma once

#include <QStringList>

#include "views/figure/frame.h"

namespace rebond {

/// A marked region of the very source that was compiled, less its trace lines.
struct Listing {
  QString name;
  QString file;
  QStringList lines;
  int running = -1;  ///< Index into `lines`.
  bool operator==(const Listing&) const = default;
};

/// The region around a line. It is empty if the line lies in none.
Listing listingAt(SourceLine source);

}  // namespace rebond
