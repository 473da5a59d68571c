#pragma once

#include <span>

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
  bool operator==(const SavedScene&) const = default;
};

// These throw InputError. `file` only names the text in messages.
SavedScene parseScene(const QString& text, const QString& file, std::span<const LabSpec> labs);
SavedScene readSceneFile(const QString& path, std::span<const LabSpec> labs);

QByteArray sceneToJson(const SavedScene& saved, const LabSpec& lab);

}  // namespace rebond
