#pragma once

#include "lessons/format/passage.h"

namespace rebond {

/// What a line such as `> [!MORE]` makes of the rest of its quotation.
enum class Marker : std::uint8_t { None, More, Teacher, Solution, Screen, Paper, Feedback, Answer, Mistake };

struct MarkedQuotation {
  Marker marker = Marker::None;
  int line = 0;
  Passage text = {};
};

/// A marker starts a part of its own even with no blank line above it, or a note would show to the class.
std::vector<MarkedQuotation> splitAtMarkers(Node quotation);

/// Something like `[!TEACHR]` in words that a reader would see. Empty if there is none.
QString strayMarkerIn(const Node& node);

}  // namespace rebond
