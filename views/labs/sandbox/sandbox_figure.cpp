#include "views/editing/body_edits.h"
#include "views/editing/moving_bodies.h"
#include "views/labs/sandbox/sandbox.h"

namespace rebond {
namespace {

constexpr std::size_t mostNamed = 8;
constexpr std::size_t mostNormals = 12;
constexpr std::size_t mostVelocities = 60;

/// A pair alone takes the colours of A and B. In a crowd, colours tell layers apart.
Tone toneOfBody(const SandboxSetup& setup, std::size_t index) {
  const Body& body = setup.scene.bodies[index];
  if (body.isStatic && body.layer == 0)
    return Role::Muted;
  if (setup.freeBodies == 2 && index == setup.pair[1])
    return Role::ShapeB;
  constexpr std::array<Tone, 3> ofLayers{Role::ShapeB, Look::Purple, Role::Earth};
  return body.layer == 0 ? Tone(Role::ShapeA) : ofLayers.at((body.layer - 1) % ofLayers.size());
}

void drawJoint(const World& world, const JointConstraint& link, Drawing& drawing) {
  const Vec2 from = anchorOf(world.bodies(), link.a, link.onA);
  const Vec2 to = anchorOf(world.bodies(), link.b, link.onB);
  drawing.add(Path{{from, to}, {Role::Ink, link.length > 0 ? Stroke::Hair : Stroke::Dotted}});
  drawing.add(Mark{to, Role::Ink, link.b == world.bodies().size() ? Mark::Kind::Point : Mark::Kind::Dot});
  drawing.add(Mark{from});
}

}  // namespace

void drawBodies(const SandboxView& view, const World& world, Frame& frame) {
  const Scene& scene = view.setup.scene;
  Drawing& drawing = frame.drawing;
  const auto isNamed = [](const Body& body) { return !body.name.empty() && !body.isStatic; };
  const bool showsNames = std::cmp_less_equal(std::ranges::count_if(scene.bodies, isNamed), mostNamed);
  const Stroke stroke = scene.bodies.size() > mostVelocities ? Stroke::Hair : Stroke::Line;
  for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
    const Body body = world.bodyNow(i);
    const Tone tone = frame.bodyTones.emplace_back(toneOfBody(view.setup, i));
    const Outline outline = body.outline();
    drawing.add(Area{outline, {tone, stroke, Fill::Tint}});
    if (outline.isDisc() && !body.isStatic) {  // a notch, to see it turn
      const Vec2 spoke = outline.radius * direction(body.angle);
      drawing.add(
          Path{{outline.vertices[0] + 0.55 * spoke, outline.vertices[0] + spoke}, {tone, Stroke::Hair}});
    }
    if (showsNames && isNamed(body) && view.focus.contains(world.bodies()[i].centre))
      drawing.add(
          Label{support(outline, {0, 1}), shortBodyName(scene, i), tone, {0, 1}, Label::Kind::Strong});
  }
  for (const JointConstraint& link : world.jointConstraints())
    drawJoint(world, link, drawing);
  if (const std::optional<JointConstraint>& tug = world.tug()) {
    drawing.add(
        Path{{anchorOf(world.bodies(), tug->a, tug->onA), tug->onB}, {Role::Acceleration, Stroke::Bold}});
    drawing.add(Mark{tug->onB, Role::Acceleration, Mark::Kind::Point});
  }
  drawing.frame(view.focus);
}

void drawContacts(const SandboxView& view, const World& world, Frame& frame) {
  const AsAnswer answer(frame.drawing);
  const Contacts& contacts = world.contacts();
  Crowd dots{{}, Role::Overlap, Role::Overlap};
  for (std::size_t i = 0; i < contacts.points.size(); ++i) {
    const Vec2 at = contacts.points[i].at;
    // A static body comes first, so that the normal and the push-out are those of the body that can move.
    const ContactConstraint& contact = contacts.constraints[i];
    const bool isTurned = world.solverBodies()[contact.b].inverseMass == 0;
    frame.contacts.push_back({at, isTurned ? contact.b : contact.a, isTurned ? contact.a : contact.b});
    if (contacts.points.size() <= mostNormals)
      drawContact(frame.drawing, at, (isTurned ? -1 : 1) * contact.normal.axis, 0.8 * view.yardstick());
    else
      dots.specks.push_back({at, 0.08 * view.yardstick()});
  }
  if (!dots.specks.empty())
    frame.drawing.add(std::move(dots));
}

void drawVelocities(const World& world, double seconds, Drawing& drawing) {
  for (std::size_t i = 0; i < world.bodies().size() && world.bodies().size() <= mostVelocities; ++i) {
    const Vec2 centre = world.bodies()[i].centre;
    if (const Vec2 velocity = world.solverBodies()[i].velocity; length(velocity) > 1e-4)
      drawing.add(Arrow{centre, centre + seconds * velocity, {Role::Velocity, Stroke::Bold}});
  }
}

}  // namespace rebond
