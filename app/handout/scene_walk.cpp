#include "app/handout/scene_walk.h"

#include "app/export/sequence.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"

namespace rebond {
namespace {

constexpr std::size_t mostWalkedLines = 400;

Bounds focusBoundsOf(const Drawing& drawing) {
  Bounds bounds;
  for (const auto& [point, tag] : drawing.focus)
    bounds.include(Transform({}, drawing.turn).turn(point));
  return bounds;
}

/// A camera that leaves room to drag would only make the shapes small. One that looks closely is kept.
bool looksClosely(const Framing& camera, const Drawing& drawing) {
  const Bounds seen = boundsAround(camera.centre, 0.55 * camera.size);
  const Bounds focus = focusBoundsOf(drawing);
  return focus.isEmpty() || !drawing.toScale || united(seen.x, focus.x) != seen.x ||
         united(seen.y, focus.y) != seen.y;
}

QSizeF sizeWithin(QSizeF room, const Subject& subject, const std::optional<Framing>& camera) {
  constexpr double margins = 1.8;  // centimetres, for labels and graduations
  const double captions = subject.showsCaption ? 0.4 * subject.captionLines + 0.2 : 0;
  if (const auto charts = static_cast<double>(subject.charts.size()); charts > 0) {
    const double height =
        subject.arrangement >= Arrangement::SceneBeside ? std::max(6.5, 3.6 * charts) : 4.5 + 3.5 * charts;
    const bool hasLanes = subject.drawing && subject.arrangement == Arrangement::StripAbove;
    const double lanes =
        hasLanes ? std::max(0.0, static_cast<double>(subject.drawing->series.size()) - 2) : 0;
    return {room.width(), std::min(height + 0.9 * lanes + captions, 2 * room.height())};
  }
  if (!subject.drawing || !subject.drawing->toScale)
    return {room.width(), std::min(6.0, room.height()) + captions};
  const Vec2 size = camera ? camera->size : focusBoundsOf(*subject.drawing).size();
  const double scale = std::min((room.width() - margins) / size.x, (room.height() - margins) / size.y);
  if (!std::isfinite(scale) || scale <= 0)
    return room;
  const double narrowest = subject.showsCaption ? room.width() : std::min(room.width(), 10.0);
  return {std::clamp(scale * size.x + 2 * margins, narrowest, room.width()),
          std::max(4.5, scale * size.y + margins) + captions};
}

Illustration illustrationOf(Subject subject, Figure figure, QSizeF room) {
  if (subject.drawing)
    subject.drawing->isForRuler = false;
  if (!subject.drawing || (figure.framing && !looksClosely(*figure.framing, *subject.drawing)))
    figure.framing.reset();
  figure.centimetres = sizeWithin(room, subject, figure.framing);
  return {std::move(subject), std::move(figure)};
}

}  // namespace

SceneWalk::SceneWalk(SavedScene saved, const Progress& progress)
    : saved_(std::move(saved)),
      timeline_(startLab(saved_.scene), saved_.scene.inputs),
      opening_(openingMoment(saved_, timeline_)),
      end_(std::max(opening_, walkEndOf(saved_, timeline_.run()))) {
  if (timeline_.run().value_or(Run{}).isOpenEnded)  // as in the window, its charts stop where play has got to
    timeline_.aimAt(end_.tick);
  timeline_.complete(progress);
}

Frame SceneWalk::frameAt(Moment moment) {
  return compose(timeline_, saved_, specOf(saved_.scene), moment);
}

Frame SceneWalk::frameToAnswer() {
  return composeForVote(timeline_, saved_, specOf(saved_.scene), opening_);
}

std::vector<Moment> SceneWalk::lines() {
  std::vector<Moment> moments;
  const Tick last = std::min(end_.tick, timeline_.recorded());
  for (Tick tick = std::min(opening_.tick, last); tick <= last && moments.size() < mostWalkedLines; ++tick) {
    const int count = timeline_.frameAt({tick, 0}).traceStepCount;
    if (count == 1 && moments.empty())
      return {};
    const int first = moments.empty() ? std::min(opening_.traceStep, count - 1) : 0;
    for (int step = first; step < count && Moment{tick, step} <= end_ && moments.size() < mostWalkedLines;
         ++step)
      moments.push_back({tick, step});
  }
  if (moments.size() == mostWalkedLines)
    moments.back() = end_;
  return moments.size() > 1 ? moments : std::vector<Moment>();
}

std::vector<Moment> SceneWalk::algorithm() {
  const int count = timeline_.frameAt({opening_.tick, 0}).traceStepCount;
  std::vector<Moment> moments(count > 1 ? std::min<std::size_t>(count, mostWalkedLines) : 0);
  for (int step = 0; step < std::ssize(moments); ++step)
    moments[step] = {opening_.tick, step};
  return moments;
}

double SceneWalk::seconds() const {
  const Run run = timeline_.run().value_or(Run{});
  const Tick last = std::min(end_.tick, timeline_.recorded());
  return static_cast<double>(last - std::min(opening_.tick, last)) * run.h / run.pace;
}

std::vector<Moment> SceneWalk::film(int most) {
  const Tick last = std::min(end_.tick, timeline_.recorded());
  const Tick first = std::min(opening_.tick, last);
  const Tick gaps = std::min<Tick>(most - 1, last - first);
  std::vector<Moment> moments;
  moments.reserve(gaps + 1);
  for (Tick i = 0; i < gaps; ++i)
    moments.push_back({first + (last - first) * i / gaps, 0});
  moments.push_back({last, end_.traceStep});
  return moments;
}

ExportJob SceneWalk::jobAt(Moment moment) {
  return {timeline_,
          saved_,
          {.views = viewsOnScreen(frameAt(moment)), .theme = "print", .framing = saved_.camera}};
}

Illustration SceneWalk::toAnswer(QSizeF room) {
  if (timeline_.run().value_or(Run{}).isOpenEnded && opening_ < end_ && opening_ != Moment{}) {
    SavedScene stopped = saved_;  // or its charts would run on past the opening
    stopped.until = opening_;
    return SceneWalk(stopped).toAnswer(room);
  }
  ExportJob job = jobAt(opening_);
  job.figure.withholding.answers =
      saved_.withholds && showsOnlyGivens(timeline_, frameAt(opening_), opening_);

  Subject subject = job.subjectAt(opening_);
  if (subject.drawing && saved_.withholds && subject.drawing->badge.tag.isAnswer)
    subject.drawing->badge = {};
  putOnGraphPaper(subject, job.figure);
  return illustrationOf(std::move(subject), job.figure, room);
}

Illustration SceneWalk::outcome(QSizeF room) {
  const ExportJob job = jobAt(end_);
  return illustrationOf(job.subjectAt(end_), job.figure, room);
}

std::vector<Illustration> SceneWalk::series(const std::vector<Moment>& moments, bool areSteps, QSizeF room) {
  ExportJob job = jobAt(moments.back());
  job.figure.centimetres = room;
  std::vector<Subject> subjects = heldStill(job, moments, areSteps);
  const Figure figure = illustrationOf(subjects.back(), job.figure, room).figure;
  std::vector<Illustration> all;
  all.reserve(subjects.size());
  for (Subject& subject : subjects) {
    if (subject.drawing)
      subject.drawing->isForRuler = false;
    all.push_back({std::move(subject), figure});
  }
  return all;
}

void putOnGraphPaper(Subject& subject, Figure& figure) {
  figure.hasFineGrid = true;
  if (std::optional<Drawing>& drawing = subject.drawing; drawing && drawing->hasGrid && drawing->toScale &&
                                                         drawing->turn == 0 && !drawing->isGraduated() &&
                                                         !drawing->isProjection) {
    drawing->xTitle = "x (m)";
    drawing->yTitle = "y (m)";
    drawing->isSquared = true;
  }
}

std::vector<Moment> evenlyChosen(const std::vector<Moment>& moments, std::size_t most) {
  std::vector<Moment> kept(std::min(most, moments.size()));
  for (std::size_t i = 0; i < kept.size(); ++i)
    kept[i] = kept.size() == 1
                  ? moments.back()
                  : moments[(i * (moments.size() - 1) + (kept.size() - 1) / 2) / (kept.size() - 1)];
  return kept;
}

}  // namespace rebond
