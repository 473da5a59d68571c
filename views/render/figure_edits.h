#pragma once

#include "views/render/figure.h"

namespace rebond {

/// Each name once.
std::vector<Phrase> legendOf(const Subject& subject);
/// What can be left off: the legend's entries, and shadows. One for each role.
std::vector<Phrase> curvesOf(const Subject& subject);
/// The subject with the figure's labels and ranges, less what it leaves off. Ranges of a picture alone become
/// the figure's framing. Throws InputError.
Subject edited(Subject subject, Figure& figure);

}  // namespace rebond
