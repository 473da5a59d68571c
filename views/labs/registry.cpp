#include "views/labs/registry.h"

#include <array>
#include <map>
#include <mutex>

#include "lessons/text/language.h"
#include "model/scene/inputs.h"
#include "views/labs/aabb/aabb_lab.h"
#include "views/labs/bounce/bounce_lab.h"
#include "views/labs/bounding-shapes/bounding_lab.h"
#include "views/labs/broad-phase/broad_phase_lab.h"
#include "views/labs/circles/circles_lab.h"
#include "views/labs/frame-rate/frame_rate_lab.h"
#include "views/labs/gjk/gjk_lab.h"
#include "views/labs/integrators/integrators_lab.h"
#include "views/labs/particles/particles_lab.h"
#include "views/labs/pixels/pixels_lab.h"
#include "views/labs/platformer/platformer_lab.h"
#include "views/labs/procedural/procedural_lab.h"
#include "views/labs/sandbox/sandbox_lab.h"
#include "views/labs/sat/sat_lab.h"
#include "views/labs/tunnelling/tunnelling_lab.h"

namespace rebond {
namespace {

constexpr std::array registry{
    LabEntry{describeSat, startSat},
    LabEntry{describeIntegrators, startIntegrators},
    LabEntry{describeFrameRate, startFrameRate},
    LabEntry{describeBounce, startBounce},
    LabEntry{describeParticles, startParticles},
    LabEntry{describeProcedural, startProcedural},
    LabEntry{describeBoundingShapes, startBoundingShapes},
    LabEntry{describeAabb, startAabb},
    LabEntry{describeCircles, startCircles},
    LabEntry{describePixels, startPixels},
    LabEntry{describeGjk, startGjk},
    LabEntry{describeTunnelling, startTunnelling},
    LabEntry{describeBroadPhase, startBroadPhase},
    LabEntry{describePlatformer, startPlatformer},
    LabEntry{describeSandbox, startSandbox},
};

}  // namespace

std::span<const LabSpec> labSpecs() {
  static std::map<Language, std::vector<LabSpec>> byLanguage;
  static std::mutex filling;
  const std::scoped_lock lock(filling);
  std::vector<LabSpec>& specs = byLanguage[currentLanguage()];
  if (specs.empty()) {
    for (const LabEntry& entry : registry)
      specs.push_back(entry.describe());
  }
  return specs;
}

const LabSpec& specOf(const Scene& scene) {
  return findLab(labSpecs(), QString::fromStdString(scene.lab));
}

std::unique_ptr<Lab> startLab(const Scene& scene) {
  return registry.at(&specOf(scene) - labSpecs().data()).start(sceneAt(scene, 0));
}

Timeline playThrough(const Scene& scene, Moment reaching, const Progress& progress) {
  Timeline timeline(startLab(scene), scene.inputs);
  timeline.aimAt(std::max(timeline.length(), reaching.tick));
  timeline.complete(progress);
  return timeline;
}

}  // namespace rebond
