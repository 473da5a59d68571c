#pragma once

#include "app/player.h"
#include "views/widgets/inspector.h"
#include "views/widgets/stage.h"

namespace rebond {

/// Makes a stage and an inspector show a document, and work it and its player.
void wireLab(Document& document, Player& player, Stage& stage, Inspector& inspector);

}  // namespace rebond
