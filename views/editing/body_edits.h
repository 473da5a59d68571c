#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <QString>

#include "model/scene/scene.h"

namespace rebond {

/// Shape's alternatives in their order, then some ready polygons.
enum class ShapeKind : std::uint8_t { Box, Polygon, Circle, Capsule, Triangle, Regular, Ell };
inline constexpr std::array allShapeKinds{ShapeKind::Box,     ShapeKind::Polygon,  ShapeKind::Circle,
                                          ShapeKind::Capsule, ShapeKind::Triangle, ShapeKind::Regular,
                                          ShapeKind::Ell};

QString nameOf(ShapeKind kind);

/// A body's own name, or else a letter for its place in the list.
QString bodyName(const Scene& scene, std::size_t index);
/// Cut to what a label can hold.
inline QString shortBodyName(const Scene& scene, std::size_t index) {
  return bodyName(scene, index).left(24);
}

/// A shape of that kind, about `size` metres across and centred on its origin.
Shape typicalShape(ShapeKind kind, double size);

/// With a level side at the bottom.
Polygon regularPolygon(int sides, double radius);

/// So that bodies keep their letters when the list changes.
Scene withNamesFixed(Scene scene);
/// Puts a body second in the list, where the labs that test a pair will use it, under a free letter.
Scene withBody(Scene scene, Body body);
Scene withDuplicate(const Scene& scene, std::size_t index);
Scene withoutBody(Scene scene, std::size_t index);
Scene withBodiesSwapped(Scene scene, std::size_t first, std::size_t second);
/// The body becomes a shape of another kind, of about the same size and in the same place.
Scene withShape(Scene scene, std::size_t index, ShapeKind kind);
/// Nothing if what is left would be no polygon.
std::optional<Scene> withoutVertex(Scene scene, std::size_t index, std::size_t vertex);

}  // namespace rebond
