#include "model/dynamics/rigid/world.h"

// How finely a tick is cut.

namespace rebond {
namespace {

constexpr double longestMove = 0.01;  // of the thinnest body or the shortest rod, in one sub-step
constexpr double deepestSag = 1e-4;   // likewise
constexpr int fewestSubsteps = 4;

// Work is counted, never timed, so that a scene plays alike on every machine. A unit is about the cost of one
// pair of boxes in one sub-step.
constexpr double workOfTick = 4'500;
constexpr double workOfPiece = 0.5;
constexpr double workOfJoint = 1;
constexpr double workOfMultiplication = 0.005;
constexpr std::size_t largeCrowd = 1'000;  // convex pieces that move
constexpr std::int64_t constraintsForHits = 100'000;

}  // namespace

double World::neededSubsteps() const {
  double finest = infinity;
  double lightest = infinity;
  double totalMass = 0;
  double punch = 0;  // the largest mass times the square of a point's speed
  const double g = length(settings_.gravity);
  for (std::size_t i = 0; i < bodies_.size(); ++i) {
    const BodyProperties& body = *bodies_[i].properties;
    if (body.body.isStatic)
      continue;
    finest = std::min(finest, body.thickness);
    lightest = std::min(lightest, body.mass);
    totalMass += body.mass;
    const double speed =
        length(solverBodies_[i].velocity) + std::abs(solverBodies_[i].spin) * body.reach + g * settings_.h;
    punch = std::max(punch, body.mass * speed * speed);
  }
  for (const JointConstraint& joint : jointConstraints_)
    finest = joint.length > 0 ? std::min(finest, joint.length) : finest;

  // Within the tick, the lightest body may be given the energy of any other, or have to carry them all.
  const double forSpeed = std::sqrt(punch / lightest) / (longestMove * finest);
  const double forWeight = std::sqrt(g * totalMass / lightest / (deepestSag * finest));
  return std::max<double>(fewestSubsteps, std::ceil(settings_.h * std::max(forSpeed, forWeight)));
}

double World::affordableSubsteps() const {
  // Shorter steps would hide what a solver lacks once a phase is cut down.
  if (!settings_.warmStarting || !settings_.correction ||
      settings_.iterations < SolverSettings::usualIterations || finder_.freePieces() >= largeCrowd)
    return 1;
  const double work = finder_.work() + workOfPiece * static_cast<double>(finder_.freePieces() + 1) +
                      workOfJoint * static_cast<double>(jointConstraints_.size()) +
                      workOfMultiplication * jointSystem_.cost();
  return std::clamp<double>(workOfTick * SolverSettings::usualIterations / (work * settings_.iterations), 1,
                            mostSubsteps);
}

int World::beginTick() {
  if (!finder_.hasSearched())
    findPairs();
  const double most = settings_.substeps > 0 ? settings_.substeps : affordableSubsteps();
  const double needed = most < 2 ? 1 : neededSubsteps();
  substeps_ = static_cast<int>(settings_.substeps > 0 ? most : std::min(most, needed));
  h_ = settings_.h / substeps_;
  lag_ = substeps_ == 1 ? h_ / 2 : lag_;
  spareWork_ = constraintsForHits;
  // A chain that whips faster than the sub-steps can follow would gain energy. It is made to lose some
  // instead.
  gentleTurn_ = substeps_ == 1 ? 0.2 : (needed > 8 * substeps_ ? 0.005 : 0.02);
  return substeps_;
}

void World::step() {
  beginTick();
  for (int i = 0; i < substeps_; ++i)
    substep();
  if (substeps_ > 1) {
    findPairs();
    findContacts();
    catchUp();
  }
}

}  // namespace rebond
