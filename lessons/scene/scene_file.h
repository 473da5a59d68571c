#pragma once

#include <span>

#include "lessons/scene/draw.h"
#include "lessons/scene/lab_spec.h"
#include "lessons/scene/overlay.h"

namespace rebond {

constexpr int sceneFormatVersion = 1;

/// The part of the plane to keep in view, in metres. A window of another shape shows more around it.
struct Framing {
  Vec2 centre;
  Vec2 size;
  bool operator==(const Framing&) const = default;
};

/// Another scene of the same lab, whose curves are drawn beside this one's.
struct KeptRun {
  Scene scene;
  QString name = {};  ///< If it is empty, the run is named by what differs.
  bool operator==(const KeptRun&) const = default;
};

/// All that a scene file holds.
struct SavedScene {
  Scene scene;
  std::optional<Moment> moment = {};
  std::optional<Moment> until = {};  ///< Where a clicker stops walking, and goes on to the next lesson step.
  std::optional<Framing> camera = {};
  QString goal = {};                       ///< A formula over the lab's named values.
  std::vector<std::string> controls = {};  ///< The parameters to show first, in place of the lab's choice.
  std::vector<Overlay> overlays = {};
  std::map<QString, FixedRanges> ranges = {};  ///< By view.
  std::vector<KeptRun> kept = {};
  std::optional<Measurements> data = {};
  bool showsCode = false;  ///< Under the text of a lesson's step.
  bool withholds = true;   ///< False if the step's questions are about the outcome, which must then show.
  Draw draw = {};
  bool operator==(const SavedScene&) const = default;
};

/// The window opens a scene with a formula that was once taken and is now refused, so that it can be mended.
enum class FormulaFaults : std::uint8_t { Refuse, Keep };

// These throw InputError. `file` only names the text in messages.

SavedScene parseScene(const QString& text, const QString& file, std::span<const LabSpec> labs,
                      FormulaFaults faults = FormulaFaults::Refuse);
SavedScene readSceneFile(const QString& path, std::span<const LabSpec> labs,
                         FormulaFaults faults = FormulaFaults::Refuse);

QByteArray sceneToJson(const SavedScene& saved, const LabSpec& lab);
/// The same, once it is sure to be read back.
QByteArray readableSceneFile(const SavedScene& saved, const LabSpec& lab,
                             FormulaFaults faults = FormulaFaults::Refuse);

}  // namespace rebond
