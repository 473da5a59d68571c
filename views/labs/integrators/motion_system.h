#pragma once

#include <QStringList>

#include "model/integrators/systems.h"
#include "model/scene/scene.h"

namespace rebond {

class Formula;

// What a scene of the lab means, in the model's terms.

System systemOf(const Scene& scene);
State initialStateOf(const Scene& scene, const System& system);
/// True for the systems where a body flies under its weight.
bool isThrown(const Scene& scene);
bool isFirstOrder(const Scene& scene);
/// True for the systems that the user types.
bool isTyped(const Scene& scene);
bool hasGround(const Scene& scene);
/// How many ticks the body is held for.
double heldTicksOf(const Scene& scene);

/// What a formula may use besides its own variables: g, the mass and the user's constants.
std::map<QString, double> constantValues(const Scene& scene);
QStringList accelerationVariables();
/// A formula of the scene in these variables, with its constants as they are now.
std::shared_ptr<Formula> formulaOf(const Scene& scene, FormulaKey key, const QStringList& variables);

}  // namespace rebond
