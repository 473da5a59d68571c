#include "app/handout/strip.h"

namespace rebond {

double heightOf(std::span<const Strip> strips) {
  double height = strips.empty() ? 0 : -strips.front().gapAbove;
  for (const Strip& strip : strips)
    height += strip.gapAbove + strip.height;
  return height;
}

void paintStrips(Canvas& canvas, std::span<const Strip> strips, QPointF topLeft) {
  for (const Strip& strip : strips) {
    topLeft.ry() += &strip == strips.data() ? 0 : strip.gapAbove;
    strip.paint(canvas, topLeft);
    topLeft.ry() += strip.height;
  }
}

std::vector<Strips> paginated(const Strips& strips, double pageHeight) {
  std::vector<Strips> pages(1);
  for (auto first = strips.begin(); first != strips.end();) {
    auto end = first + 1;
    while (end != strips.end() && (end - 1)->keepsWithNext && heightOf({first, end + 1}) <= pageHeight)
      ++end;
    const Strips& page = pages.back();
    const double excess =
        page.empty() ? 0 : heightOf(page) + first->gapAbove + heightOf({first, end}) - pageHeight;
    const auto figure =
        std::find_if(first, end, [](const Strip& strip) { return strip.atHeight != nullptr; });
    const bool isSqueezed = excess > 0 && figure != end && excess < 0.25 * figure->height;
    if (excess > 0 && !isSqueezed)
      pages.emplace_back();
    pages.back().insert(pages.back().end(), first, end);
    if (isSqueezed) {
      Strip& squeezed = *(pages.back().end() - (end - figure));
      squeezed = figure->atHeight(figure->height - excess);
      squeezed.gapAbove = figure->gapAbove;
    }
    first = end;
  }
  return pages;
}

}  // namespace rebond
