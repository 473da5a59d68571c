#pragma once

#include <QCoreApplication>

#include "model/dynamics/platformer/game.h"
#include "views/run/lab.h"

namespace rebond {

struct PlatformerText {
  Q_DECLARE_TR_FUNCTIONS(PlatformerText)
};

enum PlatformerColumn : std::uint8_t { FeetX, FeetY, ExactFeetY, HeroVx, HeroVy, PlatformerColumns };

struct PlatformerView {
  const Scene& scene;
  const Game& game;
  Tick tick;
  Bounds level;

  bool wasJustCrushed() const {
    constexpr Tick shownTicks = 75;
    const auto& crush = game.crush();
    return crush && tick - crush->first <= shownTicks;
  }
};

std::vector<Body> openingLevel();
/// Up the hill, by way of two coins.
Inputs openingPlay();
std::vector<Option> platformerPresets();

/// `game` is the view's own, or a copy that is part of the way through the next tick.
void drawLevel(const PlatformerView& view, const Game& game, Frame& frame);
void drawSeparations(const PlatformerView& view, const Game& game, Frame& frame);
void drawTrail(const PlatformerView& view, const History& history, Drawing& drawing);
void narrateGame(const PlatformerView& view, const Cue& cue, Frame& frame);

}  // namespace rebond
