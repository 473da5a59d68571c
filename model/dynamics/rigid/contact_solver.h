#pragma once

#include <array>
#include <span>

#include "model/core/pulse.h"
#include "model/dynamics/rigid/contact_finder.h"

namespace rebond {

/// Calls `solveFrom(i)`, which gives the next place, for all of a list. Neighbours in the list share a body,
/// so each must wait for the last. In a long list, the processor is given distant stretches in turn, to work
/// on at once. `continues(i)` is true where a stretch may not start.
template <class Continues, class Solve>
void inStretches(std::size_t count, const Continues& continues, const Solve& solveFrom) {
  constexpr std::size_t stretches = 4;
  constexpr std::size_t longList = 1'000;
  std::array<std::size_t, stretches + 1> starts{};
  for (std::size_t k = 1; k < stretches; ++k) {
    starts.at(k) = count < longList ? 0 : count * k / stretches;
    starts.at(k) += starts.at(k) > 0 && continues(starts.at(k)) ? 1 : 0;
  }
  starts.back() = count;
  std::array next = starts;
  for (std::size_t first = count < longList ? stretches - 1 : 0, done = 0; done < stretches - first;) {
    done = 0;
    for (std::size_t k = first; k < stretches; ++k) {
      if (next[k] < starts[k + 1])
        next[k] = solveFrom(next[k]);
      else
        ++done;
    }
  }
}

/// One pass. Friction comes first, since not sinking in matters more than not slipping. `given(i)` is a
/// normal impulse that contact i has had beside its own, and that friction may draw on too.
template <class Given>
void solveContacts(std::span<ContactConstraint> contacts, std::span<SolverBody> solverBodies,
                   const Given& given) {
  pulse();
  const auto solveFriction = [&](std::size_t i, SolverBody& a, SolverBody& b) {
    // A round of hits can overshoot to a pull, and with a negative limit friction would add energy.
    const double frictionLimit = contacts[i].friction * std::max(contacts[i].normal.impulse + given(i), 0.0);
    solve(contacts[i].tangent, a, b, -frictionLimit, frictionLimit);
  };
  const auto continues = [&](std::size_t i) { return contacts[i - 1].sharesSideWithNext; };
  inStretches(contacts.size(), continues, [&](std::size_t i) {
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
    return i + 1;
  });
}

/// Adding it changes no number, so the compiler leaves it out.
inline constexpr auto nothingGiven = [](std::size_t /*contact*/) { return -0.0; };

}  // namespace rebond
