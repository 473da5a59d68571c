#include "lessons/format/course.h"

#include <QCoreApplication>
#include <QDir>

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
  const QString further = PartText::tr("Going further");
  return {{1, "bounding-shapes", detecting, PartText::tr("Choose a simple shape to stand for a sprite.")},
          {2, "aabb", detecting, PartText::tr("Test two aligned boxes with four comparisons.")},
          {3, "circles", detecting, PartText::tr("Test circles by distance, with no square root.")},
          {4, "projection", detecting, PartText::tr("Project a shape on an axis with the dot product.")},
          {5, "sat", detecting, PartText::tr("Test any two convex polygons, and see why it works.")},
          {6, "penetration", detecting, PartText::tr("Find the minimum translation vector.")},
          {7, "pixels", detecting, PartText::tr("Compare two masks, by pixel and by word.")},
          {8, "gjk", detecting, PartText::tr("Get distance and depth from the Minkowski difference.")},
          {9, "tunnelling", detecting, PartText::tr("Catch fast objects with continuous detection.")},
          {10, "broad-phase", detecting, PartText::tr("Avoid testing every pair: grids, trees and sorting.")},
          {11, "procedural", moving, PartText::tr("Animate with transforms and interpolation.")},
          {12, "newton", moving, PartText::tr("Go from forces to a differential equation.")},
          {13, "euler", moving, PartText::tr("Compute a motion step by step, and its error.")},
          {14, "integrators", moving, PartText::tr("Compare five methods: order, energy, stability.")},
          {15, "game-loop", moving, PartText::tr("Make a game the same at any frame rate.")},
          {16, "bounce", moving, PartText::tr("Bounce a ball with a coefficient of restitution.")},
          {17, "particles", moving, PartText::tr("Make smoke, fire and water from emitters.")},
          {18, "platformer", together, PartText::tr("Design a jump, and move among tiles.")},
          {19, "rigid-bodies", together, PartText::tr("Resolve contacts with impulses and friction.")},
          {20, "oscillators", further,
           PartText::tr("Study a pendulum, damping, resonance and the phase portrait.")},
          {21, "measurements", further, PartText::tr("Fit a model to measurements, and judge it.")}};
}

auto builtInExercises() -> std::vector<ExerciseEntry> {
  std::vector<ExerciseEntry> all;
  for (const CourseEntry& entry : course()) {
    for (const QString& id : exercisesOfLesson(entry.id))
      all.push_back({id, entry.id});
  }
  return all;
}

QStringList exercisesOfLesson(const QString& lesson) {
  const QDir folder(":/exercises/" + lesson);
  return lesson.isEmpty() || lesson.contains('/')
             ? QStringList()
             : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

}  // namespace rebond
