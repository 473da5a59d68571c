#include "app/lesson_session.h"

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
  watcher_.watch(lesson_.isBuiltIn() ? QString() : lesson_.folder);
  goTo(step);
}

void LessonSession::preview(Lesson lesson, int step) {
  const bool moves = lesson.folder != lesson_.folder || step != step_;
  lesson_ = std::move(lesson);
  answers_.clear();
  watcher_.watch({});
  if (moves)
    goTo(step);
  else
    refresh();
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
  try {
    lesson_ = openLesson(lesson_.folder);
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
  loadScene(false);
  emit changed();
}

void LessonSession::goTo(int step) {
  step_ = std::clamp(step, 0, lesson_.stepCount() - 1);
  const std::optional<int> owner = lesson_.sceneOwner(step_);
  const bool keepsScene = loaded_ && owner != step_ && owner == loadedOwner_;
  player_.pause();
  loadScene(!keepsScene);
  if (keepsScene)
    walkStart_ = finalMoment;  // its walk was taken in the step before
  emit changed();
  emit moved();
}

void LessonSession::restore() {
  if (!isOpen())
    return;
  loadScene(true);
  emit changed();
}

void LessonSession::loadScene(bool always) {
  fault_.clear();
  goal_.clear();
  try {
    SavedScene saved = readStepScene(lesson_, step_, labSpecs());
    const QString goal = std::exchange(saved.goal, {});
    loadedOwner_ = lesson_.sceneOwner(step_);
    if (always || saved != loaded_) {
      loaded_ = saved;
      document_.open(saved);
      walkStart_ = document_.moment();
    }
    goal_ = goal;
    if (!goal_.isEmpty())
      rebond::isGoalMet(goal_, *document_.frame());  // so that one which cannot be read is told at once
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
    return !goal_.isEmpty() && rebond::isGoalMet(goal_, *document_.frame());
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
  const auto questions = std::ssize(questionsOf(content().text));
  for (int question = 0; question < questions; ++question) {
    if (!answers_[step_].contains(question)) {
      answer(question, std::nullopt);
      return true;
    }
  }
  return false;
}

bool LessonSession::walkBack() {
  if (Answers& given = answers_[step_]; isOpen() && !given.empty()) {
    given.erase(std::prev(given.end()));
    emit changed();
    return true;
  }
  if (!fault_.isEmpty() || document_.moment() <= walkStart_)
    return false;
  if (player_.goesByLines() ||
      document_.timeline().frameAt({document_.moment().tick - 1, 0}).traceStepCount > 1)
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
