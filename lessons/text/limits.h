#pragma once

#include <cstdint>

#include "model/core/interval.h"

/// Past these, input is refused at once. docs/reference.md lists them for users.
namespace rebond::limits {

constexpr std::int64_t fileBytes = 20'000'000;
constexpr std::int64_t pictureBytes = 1'000'000'000;
constexpr std::int64_t archiveBytes = 100'000'000;  // unpacked
constexpr int archiveFiles = 5'000;
constexpr int typesettingSeconds = 10;
constexpr int bodies = 200'000;
constexpr int joints = 5'000;
constexpr int polygonVertices = 1'000;
constexpr int overlays = 50;
constexpr int overlayPoints = 20'000;
constexpr int overlayNameCharacters = 100;
constexpr std::int64_t runTicks = 10'000'000;
constexpr int formulaCharacters = 2'000;
constexpr int constants = 20;
constexpr int comparedRuns = 12;   // in a figure
constexpr int variedValues = 200;  // for `rebond eval`
constexpr int measuredRows = 50'000;
constexpr int tableRows = 1'000;       // of a method worked by hand
constexpr int pictureSide = 16'000;    // pixels
constexpr int spriteSide = 128;        // pixels; a larger picture is shrunk to this
constexpr double coordinate = 1e9;     // metres
constexpr double smallestSize = 1e-9;  // metres

constexpr Interval mass{1e-9, 1e12};  // kilograms
constexpr Interval friction{0, 100};
constexpr Interval layer{0, 31};
constexpr Interval pixelSize{1e-12, 1e15};  // metres

}  // namespace rebond::limits
