#pragma once

#include <QString>

#include "model/scene/scene.h"

namespace rebond {

/// The scene with a picture file as its first sprite: less its clear margins, and shrunk if it is large.
/// Throws InputError.
Scene withOwnPicture(Scene scene, const QString& path);

}  // namespace rebond
