#include "views/run/compose.h"

#include "lessons/text/limits.h"
#include "model/core/pulse.h"
#include "model/scene/inputs.h"
#include "views/figure/comparison.h"
#include "views/figure/overlays.h"
#include "views/run/fit.h"
#include "views/run/parameter_values.h"

namespace rebond {

namespace {

Tick tickAt(double seconds, const Run& run) {
  return static_cast<Tick>(std::min<double>(std::round(seconds / run.h), limits::runTicks));
}

/// At the same time as the scene's own run, or at their ends when that has reached its own.
std::vector<KeptFrame> keptFrames(Timeline& timeline, const std::vector<ShownRun>& runs, const LabSpec& lab,
                                  Moment at, const Cue& cue) {
  const Run own = timeline.run().value_or(Run{});
  const Tick tick = std::min(at.tick, timeline.recorded());
  const double seconds = static_cast<double>(tick) * own.h;
  const bool isAtEnd = !own.isOpenEnded && tick == own.ticks;
  std::vector<KeptFrame> frames;
  std::size_t number = 0;
  for (Timeline* kept : keptTimelines(timeline, runs, seconds)) {
    const ShownRun& run = runs[++number];
    if (!kept)
      continue;
    const std::optional<Run>& its = kept->run();
    const Moment moment = its ? Moment{isAtEnd ? Moment::last : tickAt(seconds, *its), 0} : finalMoment;
    frames.push_back({kept->frameAt(moment, {.view = cue.view,
                                             .mayWait = cue.mayWait,
                                             .isCompared = true,
                                             .avoidsLanes = cue.avoidsLanes,
                                             .laneStart = cue.laneStart}),
                      run.name, number, run.sharesExact ? lab.exactSeries : QStringList()});
  }
  return frames;
}

Frame comparedFrame(Timeline& timeline, const SavedScene& saved, const LabSpec& lab, Moment at, Cue cue) {
  const std::vector<ShownRun> runs = saved.kept.empty() ? std::vector<ShownRun>(1) : shownRuns(saved, lab);
  cue.isCompared = std::ranges::count(runs, false, &ShownRun::isRepeat) > 1;
  Frame frame = timeline.frameAt(at, cue);
  std::vector<KeptFrame> kept = keptFrames(timeline, runs, lab, at, cue);
  for (const KeptFrame& one : kept) {
    cue.avoidsLanes = cue.avoidsLanes || one.frame.drawing.toScale != frame.drawing.toScale;
    if (const std::optional<double> its = one.frame.laneStart;
        its && frame.laneStart && its != frame.laneStart)
      cue.laneStart = std::min({*its, *frame.laneStart, cue.laneStart.value_or(infinity)});
  }
  if (cue.avoidsLanes || cue.laneStart) {
    frame = timeline.frameAt(at, cue);
    kept = keptFrames(timeline, runs, lab, at, cue);
  }
  layKeptRuns(kept, runs.front().name, frame);
  tabulateFindings(kept, runs.front().name, frame);
  frame.isPending =
      frame.isPending || std::ranges::any_of(kept, [](const KeptFrame& one) { return one.frame.isPending; });
  return frame;
}

}  // namespace

std::vector<Timeline*> keptTimelines(Timeline& timeline, const std::vector<ShownRun>& runs, double seconds) {
  std::vector<Scene> scenes;
  for (const ShownRun& run : std::span(runs).subspan(1)) {
    if (!run.isRepeat)
      scenes.push_back(run.scene);
  }
  std::vector<Timeline*> timelines = timeline.companions(scenes);
  for (Timeline* kept : timelines) {
    if (const std::optional<Run>& run = kept->run())
      kept->aimAt(std::max(kept->length(), tickAt(seconds, *run)));
    kept->complete([](double /*fraction*/) { pulse(); });
  }
  for (std::size_t i = 1; i < runs.size(); ++i) {
    if (runs[i].isRepeat)
      timelines.insert(timelines.begin() + static_cast<std::ptrdiff_t>(i - 1), nullptr);
  }
  return timelines;
}

Frame compose(Timeline& timeline, const SavedScene& saved, const LabSpec& lab, Moment moment, Cue cue,
              const Withholding& withholding) {
  cue.measurements = saved.data ? &*saved.data : nullptr;
  const auto frameAt = [&](Moment at) {
    Frame frame = comparedFrame(timeline, saved, lab, at, cue);
    addParameterValues(lab, {lab.id, {}, parametersAt(saved.scene, std::min(at.tick, timeline.recorded()))},
                       frame);
    addFit(saved, lab, frame);
    layOverlays(saved.overlays, cue.view, frame);
    fixRanges(saved.ranges, frame);
    return frame;
  };
  Frame now = frameAt(moment);
  if (!withholding.answers)
    return withholding.curves ? withoutCurves(std::move(now), withholding) : std::move(now);
  cue.wantsStandIn = true;
  return withoutAnswers(frameAt({}), std::move(now), withholding);
}

bool showsOnlyGivens(const Timeline& timeline, const Frame& frame, Moment moment) {
  return moment == Moment{} || (!timeline.run() && frame.traceStep + 1 == frame.traceStepCount);
}

Frame composeForVote(Timeline& timeline, const SavedScene& saved, const LabSpec& lab, Moment moment,
                     const Cue& cue) {
  Frame whole = compose(timeline, saved, lab, moment, cue);
  if (!saved.withholds)
    return whole;
  if (!showsOnlyGivens(timeline, whole, moment))
    return withoutVerdict(std::move(whole));
  Frame givens = compose(timeline, saved, lab, moment, cue, {true});
  givens.values = std::move(whole.values);
  givens.traceStep = whole.traceStep;
  givens.traceStepCount = whole.traceStepCount;
  return givens;
}

Moment openingMoment(const SavedScene& saved, const Timeline& timeline) {
  return saved.moment.value_or(timeline.run() ? Moment{} : Moment{0, Moment::last});
}

Moment walkEndOf(const SavedScene& saved, const std::optional<Run>& run) {
  const Moment until = saved.until.value_or(finalMoment);
  return run && run->isOpenEnded && until.tick >= Moment::last ? Moment{run->ticks, 0} : until;
}

}  // namespace rebond
