#pragma once

#include "lessons/scene/json_node.h"
#include "model/core/picture.h"

namespace rebond {

/// Throws InputError if no pixel is solid, so that there would be nothing to collide with.
void checkSprite(const Picture& picture);

Picture readPicture(const JsonNode& node);
QJsonObject pictureToJson(const Picture& picture);

}  // namespace rebond
