#pragma once

#include "app/window/action_list.h"
#include "app/window/workspace.h"

namespace rebond {

/// Adds the commands that add, duplicate and delete shapes to a menu, and offers them on a right click.
void addShapeCommands(ActionList& actions, QMenu* menu, Session& session, SceneView& view);

}  // namespace rebond
