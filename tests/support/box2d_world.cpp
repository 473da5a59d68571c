#include "tests/support/box2d_world.h"

#include <map>

#include "model/shapes/fitting.h"

namespace rebond {
namespace {

b2Vec2 toBox2d(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

b2Body* addTo(b2World& world, const Body& body) {
  b2BodyDef definition;
  definition.type = body.isStatic ? b2_staticBody : b2_dynamicBody;
  definition.position = toBox2d(body.position);
  definition.angle = static_cast<float>(body.angle);
  b2Body* made = world.CreateBody(&definition);

  const Outline outline = outlineOf(body.shape);
  b2CircleShape circle;
  b2PolygonShape polygon;
  b2FixtureDef fixture;
  if (outline.radius > 0) {
    circle.m_radius = static_cast<float>(outline.radius);
    fixture.shape = &circle;
  } else {
    std::vector<b2Vec2> vertices(outline.vertices.size());
    std::ranges::transform(outline.vertices, vertices.begin(), toBox2d);
    polygon.Set(vertices.data(), static_cast<int32>(vertices.size()));
    fixture.shape = &polygon;
  }
  fixture.density = static_cast<float>(body.mass.value_or(areaOf(outline)) / areaOf(outline));
  fixture.friction = static_cast<float>(body.friction);
  fixture.restitution = static_cast<float>(body.restitution);
  fixture.restitutionThreshold = 0.35F;
  made->CreateFixture(&fixture);
  made->SetLinearVelocity(toBox2d(body.velocity));
  made->SetAngularVelocity(static_cast<float>(body.spin));
  return made;
}

}  // namespace

Box2dWorld::Box2dWorld(const Setup& setup, double g) : world_(toBox2d({0, -g})) {
  world_.SetAllowSleeping(false);
  world_.SetContinuousPhysics(false);
  std::map<std::string, b2Body*> named;
  for (const Body& body : setup.bodies)
    named[body.name] = bodies_.emplace_back(addTo(world_, body));
  const b2BodyDef ground;
  named[""] = world_.CreateBody(&ground);
  for (const Joint& joint : setup.joints) {
    const auto create = [&](auto definition) {
      definition.bodyA = named.at(joint.first);
      definition.bodyB = named.at(joint.second);
      definition.localAnchorA = toBox2d(joint.onFirst);
      definition.localAnchorB = toBox2d(joint.onSecond);
      world_.CreateJoint(&definition);
    };
    b2DistanceJointDef rod;
    rod.length = rod.minLength = rod.maxLength = static_cast<float>(joint.length);
    joint.kind == Joint::Kind::Pin ? create(b2RevoluteJointDef()) : create(rod);
  }
}

Vec2 Box2dWorld::positionOf(std::size_t body) const {
  return {bodies_[body]->GetPosition().x, bodies_[body]->GetPosition().y};
}

Vec2 Box2dWorld::velocityOf(std::size_t body) const {
  return {bodies_[body]->GetLinearVelocity().x, bodies_[body]->GetLinearVelocity().y};
}

}  // namespace rebond
