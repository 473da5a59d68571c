#pragma once

#include "app/player.h"
#include "views/widgets/inspector.h"
#include "views/widgets/stage.h"

namespace rebond {

/// Makes a stage and an inspector show a document, and work it and its player.
void wireLab(Document& document, Player& player, Stage& stage, Inspector& inspector);
/// Lets a panel of controls edit the document. Its owner tells it which scene to show.
void wireParameters(Document& document, ParameterPanel& parameters, Stage& stage);

}  // namespace rebond
