#pragma once

#include <QString>

#include "model/scene/scene.h"

namespace rebond {

/// One point a line, such as (1,5 ; 2).
QString verticesText(const std::vector<Vec2>& vertices);
/// Reads points as people type or paste them: one a line, or each in brackets. Throws InputError.
std::vector<Vec2> readVertices(const QString& text);

/// The body with this outline, in the scene's coordinates: a circle for one point, a capsule for two, or else
/// a polygon, whose radius is ignored. Throws InputError if that is no shape.
Body withOutline(Body body, const Outline& outline);

}  // namespace rebond
