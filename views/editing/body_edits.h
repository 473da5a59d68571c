#pragma once

#include <cstdint>
#include <optional>

#include <QString>

#include "model/scene/scene.h"

namespace rebond {

/// In the order of Shape's alternatives.
enum class ShapeKind : std::uint8_t { Box, Polygon, Circle, Capsule };

QString nameOf(ShapeKind kind);

/// A body's own name, or else a letter for its place in the list.
QString bodyName(const Scene& scene, std::size_t index);
/// Cut to what a label can hold.
inline QString shortBodyName(const Scene& scene, std::size_t index) {
  return bodyName(scene, index).left(24);
}

/// A shape of that kind, about `size` metres across and centred on its origin.
Shape typicalShape(ShapeKind kind, double size);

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
