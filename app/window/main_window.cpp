#include "app/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include "app/authoring/authoring.h"
#include "app/coding/coding_panel.h"
#include "app/commands/source.h"
#include "app/compare/comparing.h"
#include "app/export/export.h"
#include "app/window/action_list.h"
#include "app/window/blackboard.h"
#include "app/window/clicker.h"
#include "app/window/home.h"
#include "app/window/notice_bar.h"
#include "app/window/presenter.h"
#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "app/window/scene_files.h"
#include "app/window/top_bar.h"
#include "lessons/format/course.h"
#include "views/labs/registry.h"

namespace rebond {

MainWindow::MainWindow(Session& session)
    : session_(session),
      topBar_(new TopBar(session)),
      notices_(new NoticeBar(session.appearance)),
      home_(new Home(session)),
      workspace_(new Workspace(session)),
      blackboard_(new Blackboard(session.appearance, workspace_->stage().figures())),
      presenter_(new Presenter(session, *this, *workspace_)),
      files_(new SceneFiles(session, *workspace_)),
      authoring_(new Authoring(session, *workspace_)),
      comparing_(new Comparing(
          session, *workspace_, [this] { return hasScene(); },
          [this](const SavedScene& saved) { return open([&] { return Source{saved, {}, std::nullopt}; }); })),
      coding_(new CodingPanel(session)),
      actions_(new ActionList(session.appearance, *this)) {
  screens_->addWidget(home_);
  screens_->addWidget(workspace_);
  auto* layout = new QVBoxLayout(new QWidget);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(topBar_);
  layout->addWidget(notices_);
  layout->addWidget(screens_, 1);
  setCentralWidget(layout->parentWidget());
  setWindowIcon(session.appearance.icon("rebond"));
  setAcceptDrops(true);
  addMenus();
  new Clicker(session, *this, *workspace_, *presenter_);
  qApp->installEventFilter(this);
  session.document.waitThrough([this](Task& task) {
    show();  // a heavy scene may be the first that is opened
    awaitTask(this, task);
  });

  coding_->setParent(this);
  coding_->hide();
  connect(coding_, &CodingPanel::noticed, notices_, &NoticeBar::showNotice);
  connect(coding_, &CodingPanel::backRequested, this,
          [this] { openLesson(beforeCoding_.lesson, beforeCoding_.step); });
  connect(&workspace_->lessonPanel().page(), &StepPage::codeAsked, this, &MainWindow::openCode,
          Qt::QueuedConnection);
  connect(topBar_, &TopBar::commanded, actions_, &ActionList::trigger);
  connect(home_, &Home::lessonChosen, this, &MainWindow::openLesson);
  connect(home_, &Home::labChosen, this, &MainWindow::openLab);
  connect(home_, &Home::newLessonChosen, this, [this] { actions_->trigger("newLesson"); });
  connect(workspace_, &Workspace::finished, this,
          [this](const QString& next) { next.isEmpty() ? showHome() : openLesson(next, 0); });
  connect(workspace_, &Workspace::panelsChanged, this, &MainWindow::refresh);
  connect(workspace_, &Workspace::noticed, notices_, &NoticeBar::showNotice);
  connect(presenter_, &Presenter::changed, this, &MainWindow::refresh);
  connect(files_, &SceneFiles::saved, this, &MainWindow::refresh);
  connect(authoring_, &Authoring::changed, this, &MainWindow::refresh);
  connect(authoring_, &Authoring::started, this, &MainWindow::showWorkspace);
  connect(authoring_, &Authoring::abandoned, this, &MainWindow::showHome);
  connect(&session.document.undoStack(), &QUndoStack::indexChanged, this, &MainWindow::refresh);
  connect(&session.document, &Document::sceneChanged, this, &MainWindow::refresh);
  connect(&session.lesson, &LessonSession::moved, this, [this] {
    blackboard_->erase();
    if (session_.lesson.isOpen() && !authoring_->isWriting())
      session_.preferences.recordVisit({session_.lesson.lesson().key(), session_.lesson.step()});
  });
  session.appearance.follow(this, [this] { refresh(); });

  const auto wasShown = [&](const char* key) {
    return session.preferences.layout(key).toString() != "false";
  };
  workspace_->setPanels({wasShown("lessonPanel"), wasShown("inspector"), true});
  if (restoreGeometry(session.preferences.layout("geometry").toByteArray()))
    return;
  constexpr QSize usual(1600, 900);
  resize(usual.boundedTo(screen()->availableSize() - QSize(8, 40)));  // room for its frame
  // Wayland does not tell how much of the screen its panels take.
  if (size() != usual && QGuiApplication::platformName().startsWith("wayland"))
    setWindowState(Qt::WindowMaximized);
}

MainWindow::~MainWindow() {
  session_.document.waitThrough({});
  workspace_->stage()
      .scene()
      .clearFocus();  // which lets go of any key, while the window can still hear of it
}

bool MainWindow::isAtWork() const {
  return screens_->currentWidget() == workspace_;
}

bool MainWindow::hasScene() const {
  return isAtWork() && session_.document.isOpen() && session_.lesson.fault().isEmpty();
}

void MainWindow::refresh() {
  const Document& document = session_.document;
  QString title;
  if (isAtWork() && session_.lesson.isOpen())
    title = numberedTitle(session_.lesson.lesson());
  else if (hasScene())
    title =
        document.file().isEmpty() ? specOf(document.scene()).title : QFileInfo(document.file()).fileName();
  topBar_->showTitle(title);
  setWindowTitle(title.isEmpty() ? "Rebond[*]" : title + "[*] – Rebond");
  setWindowModified((files_->hasUnsavedWork() && !coding_->task()) || authoring_->hasUnsavedWork());
  topBar_->setVisible(!presenter_->isPresenting());
  menuBar()->setVisible(!presenter_->isPresenting());
  actions_->refresh();
}

bool MainWindow::mayLeave() {
  return leaveCoding() && files_->mayLeave() && authoring_->leave();
}

bool MainWindow::leaveCoding() {
  if (!coding_->task())
    return true;
  if (!coding_->leave())
    return false;
  session_.document.undoStack().setClean();  // as in a lesson, changes to the scene were experiments
  workspace_->setCodingPanel(nullptr);
  workspace_->setPanels({workspace_->panels().lesson, hadInspector_, workspace_->panels().controls});
  return true;
}

void MainWindow::openCode(const QString& name) {
  if (!programFile(name, currentCodeLanguage()).isEmpty()) {
    if (const QString path = saveCourseProgram(this, name); !path.isEmpty())
      notices_->showNotice(tr("Saved as %1. Its first lines say how to run it.").arg(path));
    return;
  }
  const CodeTask& task = findCodeTask(name);
  const bool isFromLesson = isAtWork() && session_.lesson.isOpen() && !authoring_->isWriting();
  const Preferences::Place place =
      isFromLesson ? Preferences::Place{session_.lesson.lesson().key(), session_.lesson.step()}
                   : Preferences::Place{task.facts().lesson};
  if (!mayLeave())
    return;
  beforeCoding_ = place;
  presenter_->stop();
  session_.lesson.close();
  hadInspector_ = workspace_->panels().inspector;
  workspace_->setCodingPanel(coding_);
  // Shapes are dragged, and need the room. A motion is set by its controls.
  workspace_->setPanels(
      {workspace_->panels().lesson, dynamic_cast<const StillTask*>(&task) == nullptr, true});
  showWorkspace();
  coding_->open(task);
}

void MainWindow::showWorkspace() {
  screens_->setCurrentWidget(workspace_);
  if (!authoring_->isWriting())
    workspace_->stage().scene().setFocus();
  refresh();
}

void MainWindow::showSource(const Source& source) {
  leaveCoding();
  notices_->showNotice({});
  if (source.lesson) {
    if (!source.lesson->isBuiltIn())
      session_.preferences.addOwnLesson(source.lesson->key());
    session_.lesson.open(*source.lesson, source.step);
    session_.lesson.goToScene(source.then);
    if (source.saved)
      session_.document.replace(*source.saved);
  } else if (source.saved) {
    if (!source.file.isEmpty())
      session_.preferences.addRecentScene(QFileInfo(source.file).absoluteFilePath());
    session_.lesson.close();
    // Saving must never write a scene over the figure that it came from.
    session_.document.open(*source.saved, isFigureFile(source.file) ? QString() : source.file);
  }
  showWorkspace();
}

bool MainWindow::open(const std::function<Source()>& read) {
  Source source;
  const auto isRead = [&] {
    return withProgress(this, [&](const Progress& /*progress*/) { source = read(); }) == Outcome::Done;
  };
  // Read first, to refuse a bad file before any question, and again if the answer may have saved over it.
  const bool maySave = files_->hasUnsavedWork() || authoring_->isWriting();
  return isRead() && mayLeave() && (!maySave || isRead()) && attempt(this, [&] { showSource(source); });
}

void MainWindow::openFile(const QString& path) {
  if (const std::optional<QString> lesson = lessonAt(path))
    openLesson(*lesson);
  else if (Comparing::isTableFile(path))
    comparing_->openTable(path);
  else
    open([&] { return Source{readSceneOrFigure(path, FormulaFaults::Keep), path, std::nullopt}; });
}

void MainWindow::openLesson(const QString& key, int step) {
  open([&] { return Source{std::nullopt, {}, rebond::openLesson(key), step}; });
}

void MainWindow::openLab(const QString& id) {
  open([&] { return Source{SavedScene{findLab(labSpecs(), id).defaultScene()}, {}, std::nullopt}; });
}

void MainWindow::resume() {
  const Preferences::Place place = session_.preferences.lastPlace();
  openLesson(place.lesson.isEmpty() ? course().front().id : place.lesson, place.step);
}

bool MainWindow::recover() {
  std::unique_ptr<DraftFolder> kept = DraftFolder::orphan();
  if (!kept)
    return false;
  QString failure;
  try {
    if (!kept->hasFailedToOpen() ||
        confirm(this, tr("Rebond stopped while it was opening your unsaved work. Try again?"))) {
      kept->markOpening(true);
      Autosave& autosave = SceneFiles::isSceneDraft(*kept) ? files_->autosave() : authoring_->autosave();
      SceneFiles::isSceneDraft(*kept) ? files_->recover(kept) : authoring_->recover(kept);
      constexpr int trialMilliseconds = 1'500;  // by then it has been shown
      QTimer::singleShot(trialMilliseconds, &autosave, &Autosave::markOpened);
      showWorkspace();
      notices_->showNotice(tr("This had not been saved when Rebond stopped. Here it is as you left it."));
      return true;
    }
  } catch (const InputError& error) {
    failure = ' ' + error.cause();
  }
  notices_->showNotice(tr("Unsaved work was not opened. Its files are in %1.")
                           .arg(QDir::toNativeSeparators(kept->setAside())) +
                       failure);
  return false;
}

void MainWindow::showHome() {
  if (!mayLeave())
    return;
  presenter_->stop();
  session_.player.pause();
  session_.document.stopComputing();
  session_.document.undoStack().clear();
  session_.lesson.close();
  screens_->setCurrentWidget(home_);
  refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (session_.document.isBusy() || !mayLeave()) {
    event->ignore();
    return;
  }
  presenter_->stop();
  session_.preferences.setLayout("geometry", saveGeometry());
  session_.preferences.setLayout("lessonPanel", workspace_->panels().lesson);
  session_.preferences.setLayout("inspector", workspace_->panels().inspector);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> files = event->mimeData()->urls();
  event->setAccepted(files.isEmpty() ? event->mimeData()->text().contains('\n')
                                     : files.size() == 1 && files.first().isLocalFile());
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Later, so that a question does not hold up the program that the file came from.
  QTimer::singleShot(
      0, this,
      [this, path = event->mimeData()->urls().value(0).toLocalFile(), text = event->mimeData()->text()] {
        path.isEmpty() ? comparing_->takeText(text) : openFile(path);
      });
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride)
    return false;
  // Space plays, unless the keyboard has brought the focus to a control that it works.
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key == Qt::Key_Space && (qobject_cast<QAbstractButton*>(watched) || qobject_cast<QComboBox*>(watched)))
    event->accept();
  return false;
}

}  // namespace rebond
