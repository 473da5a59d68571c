#include "app/lesson_session.h"

#include "lessons/text/formula_syntax.h"
#include "lessons/text/input_error.h"
#include "views/labs/registry.h"
#include "views/run/goal.h"

namespace rebond {

LessonSession::LessonSession(Document& document, Player& player) : document_(document), player_(player) {
  connect(&watcher_, &FolderWatcher::changed, this, &LessonSession::reload);
}

void LessonSession::open(Lesson lesson, int step) {
  lesson_ = std::move(lesson);
  answers_.clear();
  loaded_.reset();
  isPreview_ = false;
  watcher_.watch(lesson_.isBuiltIn() ? QString() : lesson_.folder.path());
  goTo(step);
}

void LessonSession::preview(Lesson lesson, int step) {
  lesson_ = std::move(lesson);
  isPreview_ = true;
  answers_.clear();
  watcher_.watch({});
  goTo(step);
}

void LessonSession::rewrite(Lesson lesson, const QString& goal) {
  if (step_ >= lesson.stepCount() ||
      lesson.text().steps[step_].questions() != lesson_.text().steps[step_].questions())
    answers_.clear();
  lesson_ = std::move(lesson);
  goal_ = goal;
  emit changed();
}

void LessonSession::close() {
  lesson_ = {};
  loaded_.reset();
  walkStart_ = {};
  goal_.clear();
  fault_.clear();
  watcher_.watch({});
  emit changed();
  emit moved();
}

void LessonSession::reload() {
  if (document_.isBusy())
    return watcher_.tellAgain();
  try {
    lesson_ = openLesson(lesson_.folder.path());
    refresh();
  } catch (const InputError& error) {
    fault_ = error.message();  // the last good text stays until the folder is mended
    emit changed();
  }
  emit reloaded();
}

void LessonSession::refresh() {
  if (!isOpen())
    return;
  step_ = std::min(step_, lesson_.stepCount() - 1);
  if (!isPreview_)
    loadScene(false);
  emit changed();
}

void LessonSession::goTo(int step) {
  emit aboutToLoad();
  step_ = std::clamp(step, 0, lesson_.stepCount() - 1);
  const std::optional<int> owner = lesson_.sceneOwner(step_);
  const bool keepsScene = !isPreview_ && loaded_ && owner != step_ && owner == loadedOwner_;
  player_.pause();
  loadScene(!keepsScene);
  if (keepsScene)
    walkStart_ = finalMoment;  // its walk was taken in the step before
  emit loaded();
  emit changed();
  emit moved();
}

void LessonSession::restore() {
  if (!isOpen())
    return;
  emit aboutToLoad();
  loadScene(true);
  emit loaded();
  emit changed();
}

void LessonSession::loadScene(bool always) {
  fault_.clear();
  goal_.clear();
  try {
    SavedScene saved;
    if (!document_.perform([&] { saved = readStepScene(lesson_, step_, labSpecs(), FormulaFaults::Keep); }))
      throw InputError(tr("Stopped before the scene was read."));
    const QString goal = std::exchange(saved.goal, {});
    loadedOwner_ = lesson_.sceneOwner(step_);
    if (always || saved != loaded_) {
      loaded_ = saved;
      document_.open(saved);
      walkStart_ = document_.moment();
    }
    goal_ = goal;
    if (!goal_.isEmpty() && !isPreview_ && !document_.isStopped())
      rebond::isGoalMet(goal_, *document_.frame());  // so that one which cannot be read is told at once
  } catch (const AmbiguousComma& error) {            // the lesson once opened, and still does
    emit document_.refused(InputError(error.cause(), goal_).message());
  } catch (const InputError& error) {
    fault_ = goal_.isEmpty() ? error.message()
                             : InputError(error.cause(), lesson_.text().steps[step_].sceneFile).message();
  }
}

StepContent LessonSession::content() const {
  const LessonText& text = lesson_.text();
  return {step_,
          lesson_.stepCount(),
          text.steps[step_],
          step_ == 0 ? text.introduction : Passage{},
          lesson_.folder,
          !goal_.isEmpty(),
          answers_.contains(step_) ? answers_.at(step_) : Answers{}};
}

bool LessonSession::isGoalMet() const {
  try {
    return !goal_.isEmpty() && document_.fault().isEmpty() && rebond::isGoalMet(goal_, *document_.frame());
  } catch (const InputError&) {
    return false;  // told as the step's fault
  }
}

void LessonSession::answer(int question, std::optional<int> choice) {
  answers_[step_][question] = choice;
  emit changed();
}

Moment LessonSession::walkEnd() const {
  return walkEndOf(document_.saved(), document_.run());
}

bool LessonSession::walkForward() {
  const bool hasWalk = fault_.isEmpty() && walkStart_ != finalMoment;
  if (hasWalk && player_.isPlaying()) {
    player_.jumpTo(std::max(walkEnd(), document_.moment()));
    return true;
  }
  if (hasWalk && !document_.isAtEnd()) {
    const Moment end = player_.goesByLines() ? walkEnd() : Moment{walkEnd().tick, 0};
    if (document_.moment() < end) {
      player_.goesByLines() ? player_.stepForward() : player_.play(end);
      return true;
    }
  }
  if (!isOpen())
    return false;
  const auto questions = std::ssize(lesson_.text().steps[step_].questions());
  for (int question = 0; question < questions; ++question) {
    if (!answers_[step_].contains(question)) {
      answer(question, std::nullopt);
      return true;
    }
  }
  return false;
}

bool LessonSession::hasLinesBefore() {
  int steps = 1;
  document_.perform([&, &timeline = document_.timeline()] {
    steps = timeline.frameAt({document_.moment().tick - 1, 0}).traceStepCount;
  });
  return steps > 1;
}

bool LessonSession::walkBack() {
  if (Answers& given = answers_[step_]; isOpen() && !given.empty()) {
    given.erase(std::prev(given.end()));
    emit changed();
    return true;
  }
  if (!fault_.isEmpty() || document_.moment() <= walkStart_)
    return false;
  if (player_.goesByLines() || hasLinesBefore())
    player_.stepBack();
  else
    player_.jumpTo(walkStart_);
  return true;
}

void LessonSession::walkIntoPreviousStep() {
  if (!isOpen() || step_ == 0)
    return;
  goTo(step_ - 1);
  if (fault_.isEmpty() && walkStart_ < walkEnd())
    player_.jumpTo(walkEnd());
}

}  // namespace rebond
