#include "app/authoring/authoring.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "app/lesson_check.h"
#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "views/labs/registry.h"
#include "views/run/goal.h"

namespace rebond {

Authoring::Authoring(Session& session, Workspace& workspace)
    : QObject(&workspace), session_(session), workspace_(workspace) {
  typing_.setSingleShot(true);
  typing_.setInterval(200);
  connect(&typing_, &QTimer::timeout, this, [this] { change([] {}); });
  connect(&watcher_, &FolderWatcher::changed, this, &Authoring::followOrigin);
  connect(&session.lesson, &LessonSession::moved, this, [this] {  // by the preview's own buttons
    if (const int step = session_.lesson.step(); draft_ && session_.lesson.isOpen() && step != step_)
      change([=, this] { step_ = step; });
  });
}

void Authoring::startNew(const SavedScene& firstScene) {
  start([&] { return Draft::blank(firstScene); }, 0);
}

void Authoring::startFromOpenLesson() {
  start([this] { return Draft::of(session_.lesson.lesson()); }, session_.lesson.step());
}

bool Authoring::recover() {
  start(Draft::orphan, 0);
  if (draft_)
    panel_->showStatus(tr("This lesson had not been saved when Rebond stopped. Here it is as you left it."));
  return isWriting();
}

void Authoring::start(const std::function<std::unique_ptr<Draft>()>& make, int step) {
  if (!attempt(&workspace_, [&] { draft_ = make(); }) || !draft_)
    return;
  step_ = step;
  panel_ = new EditorPanel(session_.appearance, [this] {
    return session_.document.isOpen() ? session_.document.frame()->values : std::vector<NamedValue>();
  });
  connect(panel_, &EditorPanel::textEdited, this, [this] {
    if (!typing_.isActive())  // not restarted, so that the preview keeps up with steady typing
      typing_.start();
  });
  connect(panel_, &EditorPanel::languageChosen, this, [this] { change([] {}); });
  connect(panel_, &EditorPanel::stepChosen, this,
          [this](int chosen) { change([&] { step_ = std::max(chosen, 0); }); });
  connect(panel_, &EditorPanel::commanded, this, &Authoring::run);
  connect(panel_, &EditorPanel::goalEntered, this, [this](const QString& goal) {
    change([&] {
      SavedScene scene = stepScene();
      scene.goal = goal;
      draft_->setScene(step_, scene);
    });
  });
  workspace_.setEditor(panel_);
  watcher_.watch(draft_->origin());
  show();
  emit started();
}

SavedScene Authoring::stepScene() const {
  return readStepScene(draft_->lesson(language_), step_, labSpecs());
}

SavedScene Authoring::sceneOnShow() const {
  return session_.document.isOpen() ? workspace_.currentScene()
                                    : SavedScene{labSpecs().front().defaultScene()};
}

bool Authoring::change(const std::function<void()>& apply) {
  typing_.stop();
  const bool isDone = attempt(&workspace_, [&] {
    const LessonText& text = draft_->text(language_);
    if (panel_->lessonTitle().simplified() != text.title)
      draft_->setTitle(language_, panel_->lessonTitle());
    if (panel_->stepTitle().simplified() != text.steps[step_].title ||
        panel_->body() != text.steps[step_].body.markdown)
      draft_->setStepText(language_, step_, panel_->stepTitle(), panel_->body());
    apply();
  });
  show();
  return isDone;
}

void Authoring::show() {
  language_ = panel_->language();
  step_ = std::min(step_, draft_->stepCount() - 1);
  session_.lesson.preview(draft_->lesson(language_), step_);
  panel_->showDraft(*draft_, step_, session_.lesson.goal());
  panel_->showStatus(session_.lesson.isGoalMet() ? tr("The scene on show already meets the goal.")
                                                 : QString());
  emit changed();
}

void Authoring::run(const QString& command) {
  const auto moveStep = [this](int to) { draft_->swapSteps(std::exchange(step_, to), to); };
  const std::map<QString, std::function<void()>> edits{
      {"add",
       [this] {
         draft_->insertStep(step_ + 1, sceneOnShow());
         ++step_;
       }},
      {"up", [&] { moveStep(step_ - 1); }},
      {"down", [&] { moveStep(step_ + 1); }},
      {"remove",
       [this] {
         if (confirm(&workspace_, tr("Delete step %1, in both languages?").arg(step_ + 1)))
           draft_->removeStep(step_);
       }},
      {"takeScene",
       [this] {
         SavedScene scene = sceneOnShow();
         scene.goal = session_.lesson.goal();
         draft_->setScene(step_, scene);
       }},
      {"keepScene", [this] { draft_->setScene(step_, std::nullopt); }},
      {"endWalk",
       [this] {
         SavedScene scene = stepScene();
         scene.until = sceneOnShow().moment;
         draft_->setScene(step_, scene);
       }},
      {"picture", [this] {
         const QString path =
             QFileDialog::getOpenFileName(&workspace_, tr("Insert a picture"), QDir::homePath(),
                                          tr("Pictures (*.png *.jpg *.jpeg *.svg)"));
         if (!path.isEmpty())
           panel_->insert("\n\n![" + QFileInfo(path).completeBaseName().remove('[').remove(']') + "](" +
                          draft_->addPicture(path) + ")\n\n");
         draft_->setStepText(language_, step_, panel_->stepTitle(), panel_->body());
       }}};
  if (edits.contains(command) && change(edits.at(command)) && command == "takeScene")
    panel_->showStatus(tr("The step now opens on this scene, with this view and at this moment."));
  if (command.startsWith("lab:"))
    change([&] { draft_->setScene(step_, SavedScene{findLab(labSpecs(), command.mid(4)).defaultScene()}); });
  else if (command == "saveLesson")
    save();
  else if (command == "checkLesson")
    check();
  else if (command == "closeEditor")
    close();
}

void Authoring::check() {
  QStringList faults;
  const QTemporaryDir copy;
  const auto findFaults = [&](const Progress& progress) {
    for (const InputError& fault : checkLesson(copy.path(), progress))
      faults << fault.message().remove(copy.path() + '/');
  };
  if (change([&] { draft_->writeTo(copy.path()); }) && withProgress(&workspace_, findFaults) == Outcome::Done)
    panel_->showStatus(faults.isEmpty() ? tr("No fault found.") : faults.mid(0, 6).join('\n'));
}

QString Authoring::askFolder() const {
  static const QRegularExpression notInName(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
  const QString name =
      draft_->text(language_).title.toLower().replace(notInName, " ").simplified().replace(' ', '-');
  QFileDialog dialog(&workspace_, tr("Name the lesson's folder"),
                     QDir::home().filePath(name.isEmpty() ? tr("my-lesson") : name));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::ShowDirsOnly);
  const QString folder = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
  const bool isFree = folder.isEmpty() || QDir(folder).isEmpty();
  return isFree ||
                 confirm(
                     &workspace_,
                     tr("This folder is not empty. Write the lesson into it, replacing files of the same name?"))
             ? folder
             : QString();
}

bool Authoring::save() {
  change([] {});
  const QString folder = draft_->origin().isEmpty() ? askFolder() : draft_->origin();
  if (folder.isEmpty() ||
      (draft_->hasOriginChanged() &&
       !confirm(&workspace_,
                tr("Another program has changed the lesson's folder. Replace its changes with yours?"))))
    return false;
  if (!attempt(&workspace_, [&] { draft_->saveTo(folder); }))
    return false;
  session_.preferences.addOwnLesson(draft_->origin());
  watcher_.watch(draft_->origin());
  panel_->showStatus(tr("Saved in %1").arg(QDir::toNativeSeparators(draft_->origin())));
  emit changed();
  return true;
}

void Authoring::followOrigin() {
  if (!draft_ || !draft_->hasOriginChanged())
    return;
  try {
    if (hasUnsavedWork())
      throw InputError(
          tr("Another program has changed the lesson's folder. Your unsaved changes are kept here."));
    std::exchange(draft_, Draft::of(openLesson(draft_->origin())))->discard();
    show();
  } catch (const InputError& error) {
    panel_->showStatus(error.message());
  }
}

bool Authoring::leave() {
  if (!draft_)
    return true;
  change([] {});
  if (hasUnsavedWork() && !confirmLeaving(&workspace_, tr("The lesson has changed. Do you want to save it?"),
                                          [this] { return save(); }))
    return false;
  lastOrigin_ = draft_->origin();
  watcher_.watch({});
  workspace_.setEditor(nullptr);
  panel_->disconnect(this);
  std::exchange(panel_, nullptr)->deleteLater();
  std::exchange(draft_, nullptr)->discard();
  session_.document.undoStack().clear();
  session_.lesson.close();
  emit changed();
  return true;
}

void Authoring::close() {
  if (!leave())
    return;
  if (lastOrigin_.isEmpty() ||
      !attempt(&workspace_, [this] { session_.lesson.open(openLesson(lastOrigin_), step_); }))
    emit abandoned();
}

}  // namespace rebond
