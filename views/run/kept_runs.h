#pragma once

#include "lessons/scene/scene_file.h"

namespace rebond {

/// A scene's runs as they are shown: its own, then those that are kept.
struct ShownRun {
  Scene scene;               ///< With the charts and the picture of the scene's own.
  QString name;              ///< By what differs between the runs, such as "h = 0.1 s".
  bool isRepeat = false;     ///< It is the scene's own run again, and is not drawn.
  bool sharesExact = false;  ///< It differs from that one only in how it is computed.
};
std::vector<ShownRun> shownRuns(const SavedScene& saved, const LabSpec& lab);

/// The values of a list such as "0,1; 0,05; 1/60". Throws InputError.
std::vector<Value> readValueList(const ParameterSpec& spec, const QString& list);
/// False for those that change only what is shown.
bool canVary(const LabSpec& lab, const ParameterSpec& spec);

/// The last of some scenes, with the others as its kept runs. Throws InputError if they are too many.
SavedScene withRuns(SavedScene saved, const LabSpec& lab, const std::vector<Scene>& scenes);

}  // namespace rebond
