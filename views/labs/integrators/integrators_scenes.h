#pragma once

#include "lessons/scene/lab_spec.h"

namespace rebond {

// How the lab's controls follow its system.

Derivation launchSpeed();
Derivation launchAngle();
bool usesGravity(const Scene& scene);
void adaptToSystem(const Scene& scene, std::vector<ParameterSpec>& specs);
void suitMotion(const Scene& before, Scene& after);
std::vector<Option> motionPresets();

}  // namespace rebond
