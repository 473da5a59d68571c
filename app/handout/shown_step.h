#pragma once

#include "app/exercises/variant.h"
#include "app/handout/scene_walk.h"
#include "lessons/format/presses.h"

namespace rebond {

/// A step of a lesson with its scenes run, for a copy that is read away from Rebond. An exercise is one
/// variant.
struct ShownStep {
  StepText text;
  std::vector<SceneWalk> scenes;  ///< The opening one, then the later ones.
  std::vector<Press> presses;
  std::map<int, Expected> expected;
  bool hasGoal = false;

  const Aside* challenge() const { return hasGoal ? text.lastAside() : nullptr; }
  const Expected* expectedOf(int question) const {
    return expected.contains(question) ? &expected.at(question) : nullptr;
  }
  /// The line from which the text speaks of a scene.
  int lineOfScene(std::size_t scene) const { return scene == 0 ? 0 : text.laterScenes[scene - 1].line; }
  /// The lab's tables and its code at this frame, if the step points to them.
  Passage tablesIn(const Frame& frame) const;
  Passage codeIn(const Frame& frame) const;
  /// What a later scene changes of the one before it, such as "h = 0.1 s".
  QString changesIn(std::size_t scene) const;
};

/// Throws InputError.
ShownStep showStep(const Lesson& lesson, int step, const Progress& progress);
int lineOf(const Block& block);
/// Such as "3. The theorem".
Passage numberedHeading(int number, const Passage& heading);

}  // namespace rebond
