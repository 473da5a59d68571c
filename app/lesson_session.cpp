#include "app/lesson_session.h"

#include <QRandomGenerator>

#include "app/closing_card.h"
#include "app/coding/code_task.h"
#include "lessons/format/course.h"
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
  practice_.reset(QRandomGenerator::global()->generate());
  loaded_.reset();
  isPreview_ = false;
  watcher_.watch(lesson_.isBuiltIn() ? QString() : lesson_.folder.path());
  goTo(step);
}

void LessonSession::preview(Lesson lesson, int step, int then) {
  lesson_ = std::move(lesson);
  isPreview_ = true;
  practice_.reset(1);
  answers_.clear();
  watcher_.watch({});
  goTo(step);
  if (then > 0)
    goToScene(then);
}

void LessonSession::rewrite(Lesson lesson, const QString& goal) {
  if (step_ >= lesson.stepCount() ||
      lesson.text().steps[step_].questions() != lesson_.text().steps[step_].questions())
    answers_.clear();
  lesson_ = std::move(lesson);
  goal_ = goal;
  if (step_ < lesson_.stepCount() && then_ > std::ssize(lesson_.text().steps[step_].laterScenes))
    then_ = 0;
  workOutAgain();
  tellChange();
}

/// While a lesson is written, its numbers follow its text and its scene.
void LessonSession::workOutAgain() {
  if (step_ >= lesson_.stepCount() || !fault_.isEmpty())
    return;
  const std::vector<Question> questions = lesson_.text().steps[step_].questions();
  const bool hasNumbers =
      !document_.saved().draw.isEmpty() ||
      std::ranges::any_of(questions, [](const Question& one) { return one.numeric.has_value(); });
  try {
    if (hasNumbers)
      document_.perform([this] {
        practice_.takeUp(lesson_, step_, readStepScene(lesson_, step_, labSpecs(), FormulaFaults::Keep));
      });
    else
      practice_.reset(1);
  } catch (const InputError&) {
    practice_.reset(1);  // the scene's fault is told where it is edited
  }
  if (const std::optional<Variant>& variant = practice_.variant(); variant && then_ == 0)
    document_.replace(variant->saved);
}

void LessonSession::close() {
  lesson_ = {};
  loaded_.reset();
  walkStart_ = {};
  goal_.clear();
  fault_.clear();
  then_ = 0;
  isClosing_ = false;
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

void LessonSession::readAgain() {
  try {
    lesson_ = isOpen() ? readLesson(lesson_.folder) : lesson_;
  } catch (const InputError&) {
    return;  // the last good text stays
  }
}

void LessonSession::refresh() {
  if (!isOpen())
    return;
  step_ = std::min(step_, lesson_.stepCount() - 1);
  then_ = std::min(then_, static_cast<int>(lesson_.text().steps[step_].laterScenes.size()));
  if (!isPreview_)
    loadScene(Replacing::IfItsFileChanged);
  tellChange();
}

void LessonSession::goTo(int step) {
  emit aboutToLoad();
  const bool leavesOwnSolution = loaded_ && step == step_ + 1 && isGoalMet();
  step_ = std::clamp(step, 0, lesson_.stepCount() - 1);
  isClosing_ = false;
  then_ = 0;
  const bool keepsScene = !isPreview_ && loaded_ && lesson_.text().steps[step_].sceneFile.isEmpty() &&
                          (leavesOwnSolution || lesson_.sceneLink(step_) == loadedLink_);
  player_.pause();
  loadScene(keepsScene ? Replacing::Never : Replacing::Always);
  then_ = sceneOfAnswers();  // which depends on the goal that has just been read
  if (then_ > 0) {
    loadScene(Replacing::Always);
  } else if (keepsScene) {
    walkStart_ = finalMoment;  // its walk was taken in the step before
    opening_.reset();          // and its outcome has been seen
  }
  emit loaded();
  tellChange();
  emit moved();
}

/// An answer is never shown beside the scene from before it.
int LessonSession::sceneOfAnswers() const {
  int then = 0;
  for (const Press& press : presses())
    then = press.question && isTaken(press) ? std::max(then, press.then) : then;
  return then;
}

void LessonSession::goToScene(int then) {
  for (const Press& press : presses()) {
    if (press.then > then || (press.then == 0 && then_ == then))
      break;
    if (press.question)
      answers_[step_].try_emplace(*press.question);
    if (press.then > 0 && press.then == then)
      changeScene(then);
  }
}

void LessonSession::changeScene(int then) {
  emit aboutToLoad();
  emit aboutToChangeScene();
  const Scene before = document_.scene();
  player_.pause();
  then_ = then;
  loadScene(Replacing::Always);
  emit loaded();
  tellChange();
  if (!fault_.isEmpty() || !player_.easeFrom(before))
    emit sceneChangedAbruptly();
}

void LessonSession::showClosingCard() {
  isClosing_ = true;
  player_.pause();
  tellChange();
}

QString LessonSession::nextLesson() const {
  const std::vector<CourseEntry> entries = course();
  const auto own =
      std::ranges::find_if(entries, [key = isPreview_ ? QString() : lesson_.key()](const CourseEntry& entry) {
        return entry.id == key || exercisesOfLesson(entry.id).contains(key);
      });
  return entries.end() - own > 1 ? std::next(own)->id : QString();
}

void LessonSession::tellChange() {
  // A scene that shows the answer to one question is not hidden for the sake of the next.
  const std::optional<Press> next = nextPress();
  const std::vector<Press> all = presses();
  const bool isAnswer = std::ranges::any_of(all, [this](const Press& press) {
    return press.tellsAnswer && isTaken(press) &&
           (press.then > 0 || !practice_.expected().contains(press.question.value_or(-1)));
  });
  document_.withholdAt(next && next->question && !isAnswer && !isClosing_ ? opening_ : std::nullopt);
  emit changed();
}

std::vector<Press> LessonSession::presses() const {
  return isOpen() && step_ < lesson_.stepCount() ? pressesOf(lesson_.text().steps[step_], !goal_.isEmpty())
                                                 : std::vector<Press>();
}

bool LessonSession::isTaken(const Press& press) const {
  return press.question ? answers_.contains(step_) && answers_.at(step_).contains(*press.question)
                        : press.then <= then_;
}

std::optional<Press> LessonSession::nextPress() const {
  const std::vector<Press> all = presses();
  const auto next = std::ranges::find_if_not(all, [this](const Press& press) { return isTaken(press); });
  return next == all.end() ? std::nullopt : std::optional(*next);
}

bool LessonSession::press() {
  const std::optional<Press> next = nextPress();
  if (next && next->question)
    answer(*next->question, std::nullopt);
  else if (next)
    changeScene(next->then);
  return next.has_value();
}

void LessonSession::restore() {
  if (!isOpen())
    return;
  emit aboutToLoad();
  then_ = sceneOfAnswers();
  loadScene(Replacing::Always);
  emit loaded();
  tellChange();
}

void LessonSession::loadScene(Replacing replacing) {
  fault_.clear();
  goal_.clear();
  try {
    SavedScene saved;
    QString goal;
    if (!document_.perform([&] {
          saved = readStepScene(lesson_, step_, labSpecs(), FormulaFaults::Keep);
          practice_.takeUp(lesson_, step_, saved);
          const Variant variant = practice_.variant().value_or(Variant{saved});
          saved = variant.saved;
          goal = std::exchange(saved.goal, {});
          if (then_ > 0)
            saved =
                inVariant(readLaterScene(lesson_, step_, then_, labSpecs(), FormulaFaults::Keep), variant);
        }))
      throw InputError(tr("Stopped before the scene was read."));
    loadedLink_ = lesson_.sceneLink(step_, then_);
    const bool hasChanged = std::exchange(loaded_, saved) != saved;
    if (replacing == Replacing::Always || (replacing == Replacing::IfItsFileChanged && hasChanged)) {
      document_.open(saved);
      walkStart_ = document_.moment();
      opening_ = document_.saved().moment;
    }
    goal_ = goal;
    if (!goal_.isEmpty() && then_ == 0 && !isPreview_ && !document_.isStopped())
      rebond::isGoalMet(goal_, *document_.frame());  // so that one which cannot be read is told at once
  } catch (const AmbiguousComma& error) {            // the lesson once opened, and still does
    emit document_.refused(InputError(error.cause(), goal_).message());
  } catch (const InputError& error) {
    practice_.reset(1);
    fault_ = goal_.isEmpty() ? error.message()
                             : InputError(error.cause(), lesson_.text().steps[step_].sceneFile).message();
  }
}

StepContent LessonSession::content() const {
  const LessonText& text = lesson_.text();
  if (isClosing_) {
    StepContent card = closingCard(lesson_, nextLesson());
    card.offer = exercise().isEmpty() ? Offer::None : Offer::Practice;
    return card;
  }
  const std::optional<Press> next = nextPress();
  Offer offer = Offer::None;
  if (next && !next->question)
    offer = next->solvesChallenge ? Offer::Solution : Offer::NextScene;
  std::vector<std::pair<QString, QString>> codeButtons;
  for (const QString& name : text.steps[step_].codeOffers)
    codeButtons.emplace_back(name, programFile(name, currentCodeLanguage()).isEmpty()
                                       ? tr("Write it yourself: %1").arg(findCodeTask(name).title())
                                       : tr("Save the program, in %1…").arg(nameOf(currentCodeLanguage())));
  return {step_,
          lesson_.stepCount(),
          practice_.textOf(text.steps[step_]),
          step_ == 0 ? text.introduction : Passage{},
          lesson_.folder,
          !goal_.isEmpty(),
          answers_.contains(step_) ? answers_.at(step_) : Answers{},
          offer,
          practice_.expected(),
          typed_.contains(step_) ? typed_.at(step_) : std::map<int, double>(),
          practice_.variant().has_value(),
          practice_.problem(),
          codeButtons};
}

bool LessonSession::isGoalMet() const {
  try {
    return !goal_.isEmpty() && document_.fault().isEmpty() && rebond::isGoalMet(goal_, *document_.frame());
  } catch (const InputError&) {
    return false;  // told as the step's fault
  }
}

void LessonSession::answer(int question, std::optional<int> choice) {
  typed_[step_].erase(question);
  takeAnswer(question, choice);
}

void LessonSession::answerWith(int question, double number) {
  typed_[step_][question] = number;
  takeAnswer(question, std::nullopt);
}

void LessonSession::takeAnswer(int question, std::optional<int> choice) {
  answers_[step_][question] = choice;
  const int then = sceneOfAnswers();
  then > then_ ? changeScene(then) : tellChange();
  // The figure of a worked solution is the outcome. An author's step must keep its opening.
  if (practice_.expected().contains(question) && !nextPress() && !isPreview_)
    jumpToWalkEnd();
}

void LessonSession::drawAnother() {
  if (const std::optional<Variant> variant = practice_.variant())
    document_.perform([&] { practice_.drawAnother(lesson_, step_, variant->saved); });
  answers_.erase(step_);
  restore();
}

QString LessonSession::exercise() const {
  return isOpen() && lesson_.isBuiltIn() ? exercisesOfLesson(lesson_.key()).value(0) : QString();
}

Moment LessonSession::walkEnd() const {
  return walkEndOf(document_.saved(), document_.run());
}

bool LessonSession::hasWalkLeft() const {
  if (!fault_.isEmpty() || isClosing_ || walkStart_ == finalMoment)
    return false;
  return player_.isPlaying() ||
         (!document_.isAtEnd() &&
          document_.moment() < (player_.goesByLines() ? walkEnd() : Moment{walkEnd().tick, 0}));
}

bool LessonSession::walkForward() {
  if (!hasWalkLeft())
    return !isClosing_ && press();
  if (player_.isPlaying())
    player_.jumpTo(std::max(walkEnd(), document_.moment()));
  else if (player_.goesByLines())
    player_.stepForward();
  else
    player_.play({walkEnd().tick, 0});
  return true;
}

bool LessonSession::hasLinesBefore() {
  int steps = 1;
  document_.perform([&, &timeline = document_.timeline()] {
    steps = timeline.frameAt({document_.moment().tick - 1, 0}).traceStepCount;
  });
  return steps > 1;
}

bool LessonSession::walkBack() {
  if (std::exchange(isClosing_, false)) {
    tellChange();
    return true;
  }
  std::vector<Press> taken = presses();
  std::erase_if(taken, [this](const Press& press) { return !isTaken(press); });
  // A drag may give an algorithm more steps, and a scene that is on its verdict has not been walked for that.
  const bool isWalked =
      fault_.isEmpty() && document_.moment() > walkStart_ && document_.saved().moment != opening_;
  if (!taken.empty() && (taken.back().then == 0 || !isWalked)) {
    const Press last = taken.back();
    answers_[step_].erase(last.question.value_or(-1));
    if (last.then == 0) {
      tellChange();
    } else {
      changeScene(last.then - 1);
      jumpToWalkEnd();
    }
    return true;
  }
  if (!isWalked)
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
  if (const auto last = static_cast<int>(lesson_.text().steps[step_].laterScenes.size()); last > then_)
    goToScene(last);
  jumpToWalkEnd();
}

void LessonSession::jumpToWalkEnd() {
  if (hasWalkLeft())
    player_.jumpTo(walkEnd());
}

}  // namespace rebond
