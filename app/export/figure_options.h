#pragma once

#include <QMap>

#include "app/export/export.h"

namespace rebond {

/// Options by their name on the command line, each with the values given. The dialog makes the same.
using Options = QMap<QString, QStringList>;

struct SizePreset {
  const char* id;
  QSizeF centimetres;
};
inline constexpr std::array sizePresets{SizePreset{"full", {16, 10}}, SizePreset{"half", {8, 6.5}},
                                        SizePreset{"slide", {25.4, 14.2875}}};

QStringList figureSwitches();
QStringList figureValueOptions();

// These throw InputError, with the option as its place.
/// All but the choice of curves, which needs a run.
void readFigureOptions(const Options& options, Format format, const LabSpec& lab, Figure& figure,
                       Sequencing& steps);
void chooseCurves(const Options& options, ExportJob& job);

}  // namespace rebond
