#pragma once

#include "views/render/figure.h"
#include "views/render/legend.h"

namespace rebond {

/// Of the picture and the charts together, with each name once.
Legend legendOf(const Subject& subject);
/// The subject with the figure's labels and ranges. Ranges of a picture alone become the figure's framing.
/// Throws InputError.
Subject edited(Subject subject, Figure& figure);

}  // namespace rebond
