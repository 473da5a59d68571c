#include "views/labs/shared/meanings.h"

#include <array>

namespace rebond {

std::vector<Meaning> withCommonMeanings(std::span<const Meaning> own) {
  constexpr auto common = std::to_array<Meaning>({
      {"t", QT_TRANSLATE_NOOP("Meaning", "Time")},
      {"contact", QT_TRANSLATE_NOOP("Meaning", "How they meet")},
      {"apart", QT_TRANSLATE_NOOP("Meaning", "They are apart")},
      {"touching", QT_TRANSLATE_NOOP("Meaning", "They just touch")},
      {"overlapping", QT_TRANSLATE_NOOP("Meaning", "They overlap")},
      {"depth", QT_TRANSLATE_NOOP("Meaning", "Depth of the overlap")},
      {"normal_x", QT_TRANSLATE_NOOP("Meaning", "Direction of the push, along x")},
      {"normal_y", QT_TRANSLATE_NOOP("Meaning", "Direction of the push, along y")},
      {"x", QT_TRANSLATE_NOOP("Meaning", "Position along x")},
      {"y", QT_TRANSLATE_NOOP("Meaning", "Position along y")},
      {"speed", QT_TRANSLATE_NOOP("Meaning", "Speed")},
      {"dx", QT_TRANSLATE_NOOP("Meaning", "From centre to centre, along x")},
      {"dy", QT_TRANSLATE_NOOP("Meaning", "From centre to centre, along y")},
      {"collide", QT_TRANSLATE_NOOP("Meaning", "What the test answers")},
      {"angle_a", QT_TRANSLATE_NOOP("Meaning", "Angle of A")},
      {"gap", QT_TRANSLATE_NOOP("Meaning", "Gap between them")},
      {"box_contact", QT_TRANSLATE_NOOP("Meaning", "How their boxes meet")},
      {"distance", QT_TRANSLATE_NOOP("Meaning", "Distance")},
      {"radii", QT_TRANSLATE_NOOP("Meaning", "Sum of the radii")},
      {"hull_contact", QT_TRANSLATE_NOOP("Meaning", "How their convex hulls meet")},
      {"terminal_velocity", QT_TRANSLATE_NOOP("Meaning", "Terminal velocity")},
      {"vx", QT_TRANSLATE_NOOP("Meaning", "Velocity along x")},
      {"vy", QT_TRANSLATE_NOOP("Meaning", "Velocity along y")},
  });
  std::vector<Meaning> all(own.begin(), own.end());
  all.insert(all.end(), common.begin(), common.end());
  return all;
}

}  // namespace rebond
