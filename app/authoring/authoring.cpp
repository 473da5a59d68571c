#include "app/authoring/authoring.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopedValueRollback>

#include "app/authoring/challenge_dialog.h"
#include "app/authoring/exercise_dialog.h"
#include "app/authoring/lesson_saving.h"
#include "app/lesson_check.h"
#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "lessons/text/files.h"
#include "views/labs/registry.h"
#include "views/render/lesson_picture.h"

namespace rebond {

namespace {

void addCopies(const std::vector<PickedStep>& steps, const Draft& draft, Manuscript& manuscript) {
  for (const PickedStep& picked : steps)
    manuscript.addCopyOf(picked.lesson, picked.step, [&](const QString& extension) {
      return draft.freeName(extension == "json" ? "scene" : "picture", extension, manuscript);
    });
}

}  // namespace

Authoring::Authoring(Session& session, Workspace& workspace)
    : QObject(&workspace), session_(session), workspace_(workspace) {
  polling_.setInterval(200);
  connect(&polling_, &QTimer::timeout, this, &Authoring::poll);
  connect(&watcher_, &FolderWatcher::changed, this, [this] {
    // A question about saving must stay true until it is answered.
    QApplication::activeModalWidget() || session_.document.isBusy() ? watcher_.tellAgain() : followOrigin();
  });
  connect(&autosave_, &Autosave::failed, &workspace, &Workspace::noticed);
  connect(&workspace, &Workspace::aboutToWalk, this, [this] {
    if (!isRehearsing_)
      record();
    isRehearsing_ = true;
  });
  // The preview has its own buttons and keys to change the step.
  connect(&session.lesson, &LessonSession::aboutToLoad, this, [this] {
    if (!isLoading_)
      takeIn(true);
  });
  connect(&session.lesson, &LessonSession::loaded, this, &Authoring::noteLoadedScene);
}

void Authoring::startNew(const SavedScene& firstScene) {
  attempt(&workspace_, [&] {
    start(Draft(readableSceneFile(firstScene, specOf(firstScene.scene), FormulaFaults::Keep)), 0);
  });
}

void Authoring::startFromOpenLesson() {
  // Read again, since what is on show may be older than its folder.
  attempt(&workspace_,
          [&] { start(Draft(readLesson(session_.lesson.lesson().folder)), session_.lesson.step()); });
}

void Authoring::startLecture(const std::vector<PickedStep>& steps) {
  attempt(&workspace_, [&] {
    Draft draft(fileOf({labSpecs().front().defaultScene()}));
    draft.change([&](Manuscript& manuscript) {
      for (auto& [language, text] : manuscript.texts) {
        const LanguageScope scope(language);
        text.title = tr("My lecture");
      }
      addCopies(steps, draft, manuscript);
      manuscript.step = 0;
      manuscript.removeStep();
    });
    start(std::move(draft), 0);
  });
}

void Authoring::recover(std::unique_ptr<DraftFolder>& kept) {
  const Draft draft(readLesson(LessonFolder(kept->path())), kept->state());
  autosave_.adopt(std::move(kept));  // first, or an unmarked copy of what may crash would be made
  start(draft, draft.now().step);
  followOrigin();
}

void Authoring::start(Draft draft, int step) {
  draft_ = std::make_unique<Draft>(std::move(draft));
  draft_->goTo(step, draft_->now().language);
  panel_ = new EditorPanel(session_.appearance, session_.document);
  connect(panel_, &EditorPanel::languageChosen, this,
          [this] { goTo(session_.lesson.step(), panel_->language()); });
  connect(panel_, &EditorPanel::stepChosen, this, [this](int chosen) { goTo(chosen, panel_->language()); });
  connect(panel_, &EditorPanel::commanded, this, &Authoring::run);
  workspace_.setEditor(panel_);
  watcher_.watch(draft_->origin());
  showStep();
  polling_.start();
  emit started();
}

void Authoring::poll() {
  if (QApplication::activeModalWidget() || session_.document.isBusy())
    return;
  // A drag or an animation is one change, taken when it ends.
  takeIn(!session_.player.isPlaying() && QApplication::mouseButtons() == Qt::NoButton);
}

void Authoring::takeIn(bool withScene) {
  const bool hasText = draft_ && recordText();
  if ((withScene && recordScene()) || hasText)
    showText();
}

void Authoring::record() {
  if (!draft_)
    return;
  CheckedField::commitFocused();
  isRehearsing_ = false;
  takeIn(true);
  lastSort_ = Sort::Single;
}

void Authoring::change(Sort sort, const std::function<void(Manuscript&)>& edit) {
  constexpr int pauseMilliseconds = 1'500;
  draft_->change(edit,
                 sort != Sort::Single && sort == lastSort_ && !sinceChange_.hasExpired(pauseMilliseconds));
  lastSort_ = sort;
  sinceChange_.start();
}

bool Authoring::recordText() {
  const Manuscript& now = draft_->now();
  const QStringList before{now.text().title, now.stepSource().title, now.stepSource().body};
  const QStringList typed{panel_->lessonTitle(), panel_->stepTitle(), panel_->body()};
  if (typed == before)
    return false;
  change(typed.join("").size() > before.join("").size() ? Sort::Typing : Sort::Erasing,
         [&](Manuscript& manuscript) {
           manuscript.text().title = typed[0];
           manuscript.text().steps[manuscript.step].title = typed[1];
           manuscript.text().steps[manuscript.step].body = typed[2];
         });
  return true;
}

SavedScene Authoring::sceneOnShow() const {
  SavedScene scene = recorded_ ? workspace_.currentScene() : SavedScene{labSpecs().front().defaultScene()};
  scene.goal = session_.lesson.then() == 0 ? panel_->goal() : QString();
  return scene;
}

QByteArray Authoring::fileOf(const SavedScene& scene) const {
  QByteArray json;
  if (!session_.document.perform(
          [&] { json = readableSceneFile(scene, specOf(scene.scene), FormulaFaults::Keep); }))
    throw InputError(tr("Stopped before the scene was kept."));
  return json;
}

void Authoring::setScene(Manuscript& manuscript, const SavedScene& scene, int then) const {
  const QString name = draft_->freeName("scene", "json");
  then == 0 ? manuscript.setScene(fileOf(scene), name) : manuscript.setLaterScene(then, fileOf(scene), name);
}

void Authoring::changeScene(const std::function<void(SavedScene&)>& edit) {
  const int then = session_.lesson.then();
  command(
      [&](Manuscript& manuscript) {
        SavedScene scene = sceneOnShow();
        edit(scene);
        setScene(manuscript, scene, then);
      },
      then);
}

void Authoring::addLaterScene() {
  int then = 0;
  command([&](Manuscript& manuscript) {
    SavedScene scene = sceneOnShow();
    scene.goal.clear();
    scene.draw = {};
    then = manuscript.addLaterScene(fileOf(scene), draft_->freeName("scene", "json"));
  });
  showStep(then);
}

bool Authoring::recordScene() {
  if (!recorded_)
    return false;
  SavedScene shown = sceneOnShow();
  if (isRehearsing_ && shown.scene == recorded_->scene)
    shown.moment = recorded_->moment;
  if (shown == recorded_)
    return false;
  const Sort ofView = shown.goal == recorded_->goal ? Sort::View : Sort::Goal;
  try {
    change(shown.scene == recorded_->scene ? ofView : Sort::Single,
           [&](Manuscript& manuscript) { setScene(manuscript, shown, session_.lesson.then()); });
    unkeptScene_.clear();
  } catch (const InputError& error) {
    emit workspace_.noticed(unkeptScene_ = error.message());
  }
  recorded_ = std::move(shown);
  return true;
}

void Authoring::command(const std::function<void(Manuscript&)>& edit, int then) {
  record();
  if (attempt(&workspace_, [&] { change(Sort::Single, edit); }))
    showStep(then);
}

void Authoring::goTo(int step, Language language) {
  record();
  const Manuscript before = draft_->now();
  draft_->goTo(step, language);
  const bool keepsScene =
      step == before.step && before.stepSource().sceneFile == draft_->now().stepSource().sceneFile;
  keepsScene ? showText() : showStep();
}

void Authoring::showText() {
  const int then = session_.lesson.then();
  const QString goal = recorded_ ? recorded_->goal : QString();
  if (const Lesson preview = draft_->preview();
      then > std::ssize(preview.text().steps.at(draft_->now().step).laterScenes))
    return showStep();  // the line of the scene on show is gone
  session_.lesson.rewrite(draft_->preview(), then == 0 ? goal : session_.lesson.goal());
  panel_->showManuscript(draft_->now());
  panel_->showScene(then);
  panel_->showStatus(recorded_ && !session_.document.isStopped()
                         ? goalProblem(goal, *session_.document.frame())
                         : QString());
  if (draft_->isModified())
    autosave_.keep([files = draft_->files(), state = draft_->state()](DraftFolder& folder) {
      folder.keep(files, state);
    });
  else
    autosave_.clear();
  emit changed();
}

void Authoring::showStep(int then) {
  const QScopedValueRollback loading(isLoading_, true);
  session_.lesson.preview(draft_->preview(), draft_->now().step, then);
}

void Authoring::noteLoadedScene() {
  if (!draft_)
    return;
  draft_->goTo(session_.lesson.step(), draft_->now().language);
  recorded_.reset();
  if (session_.lesson.fault().isEmpty()) {
    recorded_ = workspace_.currentScene();
    recorded_->goal = session_.lesson.then() == 0 ? session_.lesson.goal() : QString();
    loadedMoment_ = recorded_->moment;
  }
  isRehearsing_ = false;
  unkeptScene_.clear();
  lastSort_ = Sort::Single;
  panel_->showGoal(recorded_ && session_.lesson.then() == 0 ? std::optional(recorded_->goal) : std::nullopt);
  showText();
}

void Authoring::undo() {
  record();
  if (draft_->canUndo()) {
    draft_->undo();
    showStep();
  }
}

void Authoring::redo() {
  record();
  if (draft_->canRedo()) {
    draft_->redo();
    showStep();
  }
}

void Authoring::run(const QString& name) {
  const auto addStep = [this](Manuscript& manuscript) {
    SavedScene scene = sceneOnShow();
    scene.goal.clear();
    scene.draw = {};
    manuscript.addStep();
    setScene(manuscript, scene);
  };
  const std::map<QString, std::function<void()>> commands{
      {"record", [this] { record(); }},
      {"add", [&] { command(addStep); }},
      {"up", [this] { command([](Manuscript& manuscript) { manuscript.moveStep(manuscript.step - 1); }); }},
      {"down", [this] { command([](Manuscript& manuscript) { manuscript.moveStep(manuscript.step + 1); }); }},
      {"remove",
       [this] {
         command(&Manuscript::removeStep);
         panel_->showStatus(tr("The step is deleted, in both languages. Undo brings it back."));
       }},
      {"keepScene", [this] { command(&Manuscript::keepSceneBefore); }},
      {"endWalk", [this] { endWalkHere(); }},
      {"later", [this] { addLaterScene(); }},
      {"code", [this] { changeScene([](SavedScene& scene) { scene.showsCode = !scene.showsCode; }); }},
      {"withhold", [this] { changeScene([](SavedScene& scene) { scene.withholds = !scene.withholds; }); }},
      {"copySteps",
       [this] {
         if (const auto steps = pickSteps(&workspace_, session_.preferences.ownLessons()); !steps.empty())
           command([&](Manuscript& manuscript) { addCopies(steps, *draft_, manuscript); });
       }},
      {"picture", [this] { insertPicture(); }},
      {"challenge", [this] { insertChallenge(); }},
      {"numeric", [this] { insertNumericQuestion(); }},
      {"exercise", [this] { makeExercise(); }},
      {"saveLesson", [this] { save(); }},
      {"checkLesson", [this] { check(); }},
      {"closeEditor", [this] { close(); }}};
  if (name.startsWith("lab:"))
    changeScene([&](SavedScene& scene) { scene = {findLab(labSpecs(), name.mid(4)).defaultScene()}; });
  else if (name.startsWith("control:"))
    changeScene([id = name.section(':', 1).toStdString()](SavedScene& scene) {
      if (std::erase(scene.controls, id) == 0)
        scene.controls.push_back(id);
    });
  else
    commands.at(name)();
}

/// To show the end, the author had to leave the opening, which now comes back.
void Authoring::endWalkHere() {
  changeScene([this](SavedScene& scene) {
    scene.until = scene.moment;
    scene.moment = loadedMoment_ < scene.until ? loadedMoment_ : Moment{};
  });
  panel_->showStatus(tr("The clicker's walk now ends there. The step opens here."));
}

void Authoring::insertPicture() {
  const QFileInfo picture(QFileDialog::getOpenFileName(&workspace_, tr("Insert a picture"), QDir::homePath(),
                                                       tr("Pictures (*.png *.jpg *.jpeg *.svg)")));
  const QString name = draft_->freeName("picture", picture.suffix().toLower());
  QByteArray bytes;
  const auto read = [&](const Progress& /*progress*/) {
    decodePicture(bytes = readFile(picture.filePath()), picture.fileName());
  };
  if (picture.filePath().isEmpty() || withProgress(&workspace_, read) != Outcome::Done)
    return;
  record();
  draft_->addFile(name, bytes);
  panel_->insert("\n\n![" + picture.completeBaseName().remove('[').remove(']') + "](" + name + ")\n\n");
}

void Authoring::insertChallenge() {
  record();
  session_.player.pause();
  const std::shared_ptr<const Frame> frame = session_.document.frame();
  if (const auto challenge =
          askChallenge(&workspace_, specOf(session_.document.scene()), *frame, panel_->goal())) {
    command([&](Manuscript& manuscript) {
      SavedScene scene = sceneOnShow();
      scene.goal = challenge->goal;
      setScene(manuscript, scene);
      QString& body = manuscript.text().steps[manuscript.step].body;
      body = withoutEndLines(withoutEndLines(body) + "\n\n> " + challenge->statement);
      // Under answers that have no explanation, the quotation would be taken for one.
      if (const StepText step = parseLessonText("##\n" + body).steps.front();
          !step.blocks.empty() && std::holds_alternative<Question>(step.blocks.back()))
        body.insert(body.lastIndexOf("\n> "), '\n' + tr("Now try it.") + '\n');
    });
  }
}

void Authoring::insertNumericQuestion() {
  record();
  session_.player.pause();
  const std::shared_ptr<const Frame> frame = session_.document.frame();
  if (const std::optional<QString> question = askNumericQuestion(&workspace_, sceneOnShow(), *frame))
    panel_->insert("\n\n" + *question + '\n');
}

/// A step with no question yet gets its givens stated, and is asked for one.
void Authoring::makeExercise() {
  record();
  session_.player.pause();
  const std::shared_ptr<const Frame> frame = session_.document.frame();
  SavedScene scene = sceneOnShow();
  const std::optional<Draw> draw = askDraw(&workspace_, scene, *frame);
  if (!draw)
    return;
  const bool isNew = scene.draw.isEmpty() && !draw->isEmpty();
  scene.draw = *draw;
  const bool asks = isNew && session_.lesson.content().text.questions().empty();
  const QString question =
      asks ? askNumericQuestion(&workspace_, scene, *frame).value_or(QString()) : QString();
  command([&](Manuscript& manuscript) {
    setScene(manuscript, scene);
    QString& body = manuscript.text().steps[manuscript.step].body;
    if (isNew)
      body = withoutEndLines(asks ? body + "\n\n" + givensOf(scene) + "\n\n" + question
                                  : givensOf(scene) + "\n\n" + body);
  });
}

Lesson Authoring::lesson() {
  record();
  if (!unkeptScene_.isEmpty())
    throw InputError(unkeptScene_);
  return readLesson({{}, draft_->files()});
}

void Authoring::check() {
  QStringList faults;
  Lesson checked;
  const auto findFaults = [&](const Progress& progress) {
    const LessonReport report = checkLesson(checked, progress);
    for (const InputError& fault : report.faults)
      faults << fault.message();
    for (const InputError& hint : report.advice)
      faults << tr("Warning: %1").arg(hint.message());
  };
  if (attempt(&workspace_, [&] { checked = lesson(); }) &&
      withProgress(&workspace_, findFaults) == Outcome::Done)
    panel_->showStatus(faults.isEmpty() ? tr("No fault found.") : faults.mid(0, 6).join('\n'));
}

bool Authoring::save(bool asksFolder) {
  session_.player.pause();
  followOrigin();
  if (!attempt(&workspace_, [this] { lesson(); }) || !saveLesson(&workspace_, *draft_, asksFolder))
    return false;
  session_.preferences.addOwnLesson(draft_->origin());
  watcher_.watch(draft_->origin());
  followOrigin();
  showText();
  const QString problem = recorded_ ? goalProblem(recorded_->goal, *session_.document.frame()) : QString();
  panel_->showStatus(
      QString(tr("Saved in %1").arg(QDir::toNativeSeparators(draft_->origin())) + '\n' + problem).trimmed());
  return true;
}

void Authoring::followOrigin() {
  if (!draft_)
    return;
  record();
  try {
    if (draft_->followOrigin())
      showStep();
    if (!draft_->origin().isEmpty() && !draft_->conflictsIn(draft_->origin()).isEmpty())
      panel_->showStatus(
          tr("Another program has changed the lesson's folder. Your unsaved changes are kept here."));
  } catch (const InputError& error) {
    showStep();
    panel_->showStatus(error.message());
  }
}

bool Authoring::leave() {
  if (!draft_)
    return true;
  record();
  if ((hasUnsavedWork() || !unkeptScene_.isEmpty()) &&
      !confirmLeaving(&workspace_, tr("The lesson has changed. Do you want to save it?"),
                      [this] { return save(); }))
    return false;
  lastOrigin_ = draft_->origin();
  polling_.stop();
  watcher_.watch({});
  workspace_.setEditor(nullptr);
  panel_->disconnect(this);
  std::exchange(panel_, nullptr)->deleteLater();
  draft_.reset();
  recorded_.reset();
  autosave_.clear();
  session_.document.undoStack().clear();
  session_.lesson.close();
  emit changed();
  return true;
}

void Authoring::close() {
  const int step = session_.lesson.step();
  if (leave() && (lastOrigin_.isEmpty() ||
                  !attempt(&workspace_, [&] { session_.lesson.open(openLesson(lastOrigin_), step); })))
    emit abandoned();
}

}  // namespace rebond
