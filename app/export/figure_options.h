#pragma once

#include "app/export/export.h"
#include "app/flags.h"

namespace rebond {

struct SizePreset {
  const char* id;
  QSizeF centimetres;
};
inline constexpr QSizeF a4Centimetres{21, 29.7};
inline constexpr QSizeF slideCentimetres{25.4, 14.2875};
/// Beamer's is the room under the title of its 16:9 page.
inline constexpr std::array sizePresets{SizePreset{"full", {16, 10}}, SizePreset{"half", {8, 6.5}},
                                        SizePreset{"slide", slideCentimetres},
                                        SizePreset{"beamer", {13.8, 6.8}}};

// These throw InputError, with the option as its place.
/// All but the choice of curves, which needs a run.
void readFigureOptions(const Options& options, Format format, const LabSpec& lab, Figure& figure,
                       Sequencing& steps);
void chooseCurves(const Options& options, ExportJob& job);

}  // namespace rebond
