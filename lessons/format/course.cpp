#include "lessons/format/course.h"

#include <QCoreApplication>

namespace rebond {
namespace {

struct PartText {
  Q_DECLARE_TR_FUNCTIONS(PartText)
};

}  // namespace

std::vector<CourseEntry> course() {
  const QString detecting = PartText::tr("Detecting");
  const QString moving = PartText::tr("Moving");
  const QString together = PartText::tr("Putting it together");
  return {{1, "bounding-shapes", detecting},
          {2, "aabb", detecting},
          {3, "circles", detecting},
          {4, "projection", detecting},
          {5, "sat", detecting},
          {6, "penetration", detecting},
          {7, "pixels", detecting},
          {8, "gjk", detecting},
          {9, "tunnelling", detecting},
          {10, "broad-phase", detecting},
          {11, "procedural", moving},
          {12, "newton", moving},
          {13, "euler", moving},
          {14, "integrators", moving},
          {15, "game-loop", moving},
          {16, "bounce", moving},
          {17, "particles", moving},
          {18, "platformer", together},
          {19, "rigid-bodies", together}};
}

}  // namespace rebond
