#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/core/vec2.h"

namespace rebond {

enum class PolygonFault : std::uint8_t { TooFewVertices, NoArea, SidesCross };

std::optional<PolygonFault> findFault(std::span<const Vec2> vertices);

/// The true corners of a polygon: repeated and collinear vertices are dropped, and the rest run
/// anticlockwise from the lowest rightmost one. So results never depend on how a polygon was listed.
std::vector<Vec2> cornersOf(std::span<const Vec2> vertices);

/// Positive for an anticlockwise polygon.
double signedArea(std::span<const Vec2> vertices);
Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);

/// The part of a convex polygon that lies ahead of a line, on the side of its normal.
std::vector<Vec2> clippedTo(std::span<const Vec2> vertices, Vec2 onLine, Vec2 normal);

// These take corners, as cornersOf gives them.
bool isConvex(std::span<const Vec2> corners);
std::vector<Vec2> convexHull(std::span<const Vec2> corners);

/// Convex polygons that tile the polygon: triangles, merged wherever they stay convex (Hertel-Mehlhorn).
std::vector<std::vector<Vec2>> convexPieces(std::span<const Vec2> corners);

}  // namespace rebond
