#pragma once

#include <functional>
#include <vector>

#include "views/render/artwork.h"

namespace rebond {

/// A band of a handout, as wide as its column, which no page break may cut.
struct Strip {
  double height = 0;
  std::function<void(Canvas&, QPointF topLeft)> paint;
  double gapAbove = 0;  ///< Dropped at the top of a page.
  bool keepsWithNext = false;
  std::function<Strip(double height)> atHeight =
      {};  ///< For a figure, which is made a little lower if it then fits on the page.
};
using Strips = std::vector<Strip>;

double heightOf(std::span<const Strip> strips);
void paintStrips(Canvas& canvas, std::span<const Strip> strips, QPointF topLeft);
/// Strips that keep together are only parted if no page could hold them.
std::vector<Strips> paginated(const Strips& strips, double pageHeight);

}  // namespace rebond
