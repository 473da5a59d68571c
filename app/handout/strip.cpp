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
    if (!pages.back().empty() &&
        heightOf(pages.back()) + first->gapAbove + heightOf({first, end}) > pageHeight)
      pages.emplace_back();
    pages.back().insert(pages.back().end(), first, end);
    first = end;
  }
  for (Strips& page : pages) {
    const auto figures =
        std::ranges::count_if(page, [](const Strip& strip) { return strip.atHeight != nullptr; });
    const double share =
        std::max(0.0, pageHeight - heightOf(page)) / std::max(1.0, static_cast<double>(figures));
    for (Strip& strip : page) {
      if (strip.atHeight) {
        const Strip grown = strip.atHeight(strip.height + std::min(share, 0.6 * strip.height));
        strip.height = grown.height;
        strip.paint = grown.paint;
      }
    }
  }
  return pages;
}

}  // namespace rebond
