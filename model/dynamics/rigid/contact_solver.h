#pragma once

#include <span>

#include "model/core/pulse.h"
#include "model/dynamics/rigid/contact_finder.h"

namespace rebond {

/// One pass. Friction comes first, since not sinking in matters more than not slipping. `given(i)` is a
/// normal impulse that contact i has had beside its own, and that friction may draw on too.
template <class Given>
void solveContacts(std::span<ContactConstraint> contacts, std::span<SolverBody> solverBodies,
                   const Given& given) {
  pulse();
  const auto solveFriction = [&](std::size_t i, SolverBody& a, SolverBody& b) {
    const double frictionLimit = contacts[i].friction * (contacts[i].normal.impulse + given(i));
    solve(contacts[i].tangent, a, b, -frictionLimit, frictionLimit);
  };
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    ContactConstraint& contact = contacts[i];
    SolverBody a = solverBodies[contact.a];
    SolverBody b = solverBodies[contact.b];
    solveFriction(i, a, b);
    if (!contact.sharesSideWithNext) {
      solve(contact.normal, a, b, 0, infinity);
    } else {
      solveFriction(++i, a, b);
      solveBlock(contact.normal, contacts[i].normal, a, b);
    }
    solverBodies[contact.a] = a;
    solverBodies[contact.b] = b;
  }
}

/// Adding it changes no number, so the compiler leaves it out.
inline constexpr auto nothingGiven = [](std::size_t /*contact*/) { return -0.0; };

}  // namespace rebond
