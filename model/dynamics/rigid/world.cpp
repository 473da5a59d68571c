#include "model/dynamics/rigid/world.h"

// A world's bodies, and changes to them.

namespace rebond {
namespace {

/// The contacts of untouched bodies keep their impulses, so that a stack does not feel a distant edit.
Contacts renumbered(const Contacts& contacts, BodyId from, BodyId oldEnd, BodyId newEnd) {
  Contacts kept;
  for (std::size_t i = 0; i < contacts.points.size(); ++i) {
    ManifoldPoint point = contacts.points[i];
    bool isGone = false;
    for (BodyId* piece : {&point.pieces.first, &point.pieces.second}) {
      isGone = isGone || (from <= *piece && *piece < oldEnd);
      *piece += *piece >= oldEnd ? newEnd - oldEnd : 0;
    }
    if (!isGone) {
      kept.points.push_back(point);
      kept.constraints.push_back(contacts.constraints[i]);
    }
  }
  return kept;
}

}  // namespace

World::World(const std::vector<Body>& bodies, const Joints& joints, const SolverSettings& settings)
    : settings_(settings), solverBodies_(1) {
  edit(Splice{0, 0, bodies}, joints);
}

void World::edit(const std::optional<Splice>& splice, const Joints& joints) {
  if (!splice && joints == joints_)
    return;
  const Splice change = splice.value_or(Splice{});
  const BodyId from = finder_.firstPieceOf(change.at);
  const BodyId oldEnd = finder_.firstPieceOf(change.at + change.removed);
  change.applyTo(bodies_, [](const Body& body) { return RigidBody(body); });
  std::size_t next = change.at;
  change.applyTo(solverBodies_,
                 [&](const Body& /*body*/) { return solverBodyOf(*bodies_[next++].properties); });

  std::vector<JointConstraint> jointConstraints = jointConstraintsOf(joints, bodies_);
  for (std::size_t i = 0;
       joints == joints_ && i < std::min(jointConstraints.size(), jointConstraints_.size()); ++i)
    jointConstraints[i].constraints = jointConstraints_[i].constraints;
  jointConstraints_ = std::move(jointConstraints);
  joints_ = joints;
  jointSystem_.connect(jointConstraints_, solverBodies_);
  tug_.reset();

  std::vector<BodyPair> joined;
  joined.reserve(jointConstraints_.size());
  for (const JointConstraint& link : jointConstraints_)
    joined.emplace_back(std::minmax(link.a, link.b));
  std::ranges::sort(joined);
  finder_.setBodies(bodies_, std::move(joined));
  contacts_ = renumbered(contacts_, from, oldEnd, finder_.firstPieceOf(change.at + change.bodies.size()));
}

void World::pull(const std::optional<MouseJoint>& tug) {
  tug_.reset();
  if (tug && tug->body < bodies_.size())
    tug_ = JointConstraint{static_cast<BodyId>(tug->body), static_cast<BodyId>(bodies_.size()), tug->grip,
                           tug->to, 0};
}

Body World::bodyNow(std::size_t index) const {
  const RigidBody& rigid = bodies_[index];
  Body body = rigid.properties->body;
  if (!body.isStatic) {
    body.position = rigid.centre + rigid.offsetOf({});
    body.angle = rigid.angle;
    body.velocity = solverBodies_[index].velocity;
    body.spin = solverBodies_[index].spin;
  }
  return body;
}

std::size_t World::bytes() const {
  constexpr std::size_t ofPiece = sizeof(Convex) + 500;  // with its vertices, its cells and its pairs
  return finder_.boxes().size() * ofPiece +
         contacts_.constraints.size() * (2 * sizeof(ContactConstraint) + 2 * sizeof(ManifoldPoint));
}

}  // namespace rebond
