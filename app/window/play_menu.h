#pragma once

#include "app/session.h"
#include "app/window/action_list.h"
#include "views/widgets/scene_view.h"

namespace rebond {

/// Commands for bodies that move by themselves: properties, joints and contacts. Gives them, for a context
/// menu.
QList<QAction*> addMovingBodyCommands(ActionList& actions, QMenu* menu, Session& session, SceneView& view);

}  // namespace rebond
