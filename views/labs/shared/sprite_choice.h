#pragma once

#include "lessons/scene/lab_spec.h"
#include "views/labs/shared/sprites.h"

namespace rebond {

struct SpriteKey {
  static constexpr ChoiceKey spriteA{"sprite_a"};
  static constexpr ChoiceKey spriteB{"sprite_b"};
};

/// Gives a lab the parameters `sprite_a` and `sprite_b`, and the use of the teacher's own picture.
void addSpriteChoices(LabSpec& spec, const char* first, const char* second);

/// Of body 0 or 1.
SharedPicture chosenSprite(const Scene& scene, std::size_t body);

}  // namespace rebond
