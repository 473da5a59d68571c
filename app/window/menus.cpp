#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

#include "app/authoring/authoring.h"
#include "app/authoring/lesson_saving.h"
#include "app/coding/grade_dialog.h"
#include "app/compare/comparing.h"
#include "app/exercises/paper_dialog.h"
#include "app/export/export_dialog.h"
#include "app/handout/handout_dialog.h"
#include "app/window/blackboard.h"
#include "app/window/glossary.h"
#include "app/window/main_window.h"
#include "app/window/presenter.h"
#include "app/window/prompts.h"
#include "app/window/scene_files.h"
#include "app/window/shape_menu.h"
#include "app/window/shortcuts_sheet.h"
#include "lessons/format/course.h"
#include "views/labs/registry.h"

// Keys are letters, function keys and signs that need no Shift on AZERTY, or else have a twin that needs
// none.

namespace rebond {
namespace {

/// Fills a menu anew each time that it opens.
void fillOnDemand(QMenu* menu, const std::function<void()>& fill) {
  QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
    menu->clear();
    fill();
  });
}

QString literal(QString text) {
  return text.replace('&', "&&");
}

}  // namespace

void MainWindow::addMenus() {
  for (QMenu* menu : {fileMenu(), editMenu(), viewMenu(), comparing_->makeMenu(*actions_), studentsMenu(),
                      playMenu(), presentMenu(), helpMenu()})
    menuBar()->addMenu(menu);
}

QMenu* MainWindow::fileMenu() {
  const auto withScene = [this] { return hasScene() && session_.document.fault().isEmpty(); };
  QMenu* menu = actions_->menu([] { return tr("&File"); });
  actions_->add(menu, "home", [] { return tr("Course"); }, {Qt::CTRL | Qt::Key_H}, [this] { showHome(); });
  QMenu* labs = actions_->menu([] { return tr("Free play"); });
  fillOnDemand(labs, [=, this] {
    for (const LabSpec& lab : labSpecs())
      labs->addAction(lab.title, this, [&lab, this] { openLab(QString::fromStdString(lab.id)); });
  });
  menu->addMenu(labs);
  menu->addSeparator();

  actions_->add(
      menu, "open", [] { return tr("Open…"); }, {Qt::CTRL | Qt::Key_O},
      [this] {
        if (const QString path = files_->askFileToOpen(); !path.isEmpty())
          openFile(path);
      });
  QMenu* recent = actions_->menu([] { return tr("Recent scenes"); });
  recent->setObjectName("recentScenes");
  fillOnDemand(recent, [=, this] {
    for (const QString& path : session_.preferences.recentScenes())
      recent->addAction(literal(QDir::toNativeSeparators(path)), this, [=, this] { openFile(path); });
    if (recent->isEmpty())
      recent->addAction(tr("None yet"))->setEnabled(false);
  });
  menu->addMenu(recent);
  actions_->add(
      menu, "save", [] { return tr("Save"); }, {Qt::CTRL | Qt::Key_S},
      [this] { authoring_->isWriting() ? authoring_->save() : files_->save(); },
      [this] { return hasScene() || authoring_->isWriting(); });
  actions_->add(
      menu, "saveAs", [] { return tr("Save as…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
      [this] { authoring_->isWriting() ? authoring_->save(true) : files_->saveAs(); },
      [this] { return hasScene() || authoring_->isWriting(); });
  actions_->add(
      menu, "saveScene", [] { return tr("Save the step's scene as…"); }, {}, [this] { files_->saveAs(); },
      [this] { return hasScene() && session_.lesson.isOpen(); });
  actions_->add(
      menu, "export", [] { return tr("Export…"); }, {Qt::CTRL | Qt::Key_E},
      [this] { ExportDialog(session_, workspace_->stage(), this).exec(); }, withScene);
  actions_->add(
      menu, "handout", [] { return tr("Handout, slides or web page…"); }, {Qt::CTRL | Qt::Key_P},
      [this] {
        authoring_->record();
        HandoutDialog(session_, this).exec();
      },
      [this] { return isAtWork() && session_.lesson.isOpen(); });
  menu->addSeparator();
  addLessonCommands(menu);
  menu->addSeparator();
  actions_->add(menu, "quit", [] { return tr("Quit"); }, {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
  return menu;
}

QMenu* MainWindow::studentsMenu() {
  QMenu* menu = actions_->menu([] { return tr("E&xercises"); });
  QMenu* practice = actions_->menu([] { return tr("Practise"); });
  practice->setObjectName("practise");
  fillOnDemand(practice, [=, this] {
    for (const CourseEntry& entry : course()) {
      for (const QString& id : exercisesOfLesson(entry.id))
        practice->addAction(QString("%1 · %2").arg(entry.number).arg(literal(outlineOfLesson(id).title)),
                            this, [=, this] { openLesson(id); });
    }
  });
  menu->addMenu(practice);
  QMenu* tasks = actions_->menu([] { return tr("Write the algorithm"); });
  fillOnDemand(tasks, [=, this] {
    for (const auto& task : codeTasks())
      tasks->addAction(task->title(), this, [this, id = task->id()] { openCode(id); });
  });
  menu->addMenu(tasks);
  menu->addSeparator();
  actions_->add(
      menu, "exercises", [] { return tr("Exercises for a class…"); }, {},
      [this] {
        authoring_->record();
        PaperDialog(session_, this).exec();
      });
  actions_->add(
      menu, "grade", [] { return tr("Grade a class's code…"); }, {},
      [this] { GradeDialog(session_, this).exec(); });
  return menu;
}

void MainWindow::addLessonCommands(QMenu* menu) {
  actions_->add(
      menu, "openLesson", [] { return tr("Open a lesson folder…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
      [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Open a lesson folder"), QDir::homePath());
            !folder.isEmpty())
          openLesson(folder);
      });
  actions_->add(
      menu, "newLesson", [] { return tr("New lesson"); }, {Qt::CTRL | Qt::Key_N},
      [this] {
        // The scene on show becomes the first step, so it is not lost.
        const SavedScene first =
            hasScene() ? workspace_->currentScene() : SavedScene{labSpecs().front().defaultScene()};
        if (leaveCoding() && authoring_->leave())
          authoring_->startNew(first);
      });
  actions_->add(
      menu, "newLecture", [] { return tr("New lecture from steps of lessons…"); }, {},
      [this] {
        if (const auto steps = pickSteps(this, session_.preferences.ownLessons());
            !steps.empty() && mayLeave())
          authoring_->startLecture(steps);
      });
  actions_->add(
      menu, "editLesson", [] { return tr("Edit this lesson, or a copy"); }, {Qt::CTRL | Qt::Key_L},
      [this] { authoring_->startFromOpenLesson(); },
      [this] { return isAtWork() && session_.lesson.isOpen() && !authoring_->isWriting(); });
  actions_->add(
      menu, "share", [] { return tr("Share the lesson as one file…"); }, {},
      [this] {
        attempt(this, [this] {
          const QString path =
              shareLesson(this, authoring_->isWriting() ? authoring_->lesson() : session_.lesson.lesson(),
                          session_.preferences);
          if (!path.isEmpty())
            emit workspace_->noticed(
                tr("Send %1, or put it on a course site. It opens by double-click where Rebond is installed.")
                    .arg(path));
        });
      },
      [this] { return isAtWork() && session_.lesson.isOpen(); });
}

QMenu* MainWindow::editMenu() {
  QUndoStack* undo = &session_.document.undoStack();
  QMenu* menu = actions_->menu([] { return tr("&Edit"); });
  actions_->add(
      menu, "undo", [] { return tr("Undo"); }, {Qt::CTRL | Qt::Key_Z},
      [=, this] { authoring_->isWriting() ? authoring_->undo() : undo->undo(); },
      [=, this] { return authoring_->isWriting() || (hasScene() && undo->canUndo()); });
  actions_->add(
      menu, "redo", [] { return tr("Redo"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
      [=, this] { authoring_->isWriting() ? authoring_->redo() : undo->redo(); },
      [=, this] { return authoring_->isWriting() ? authoring_->canRedo() : hasScene() && undo->canRedo(); });
  actions_->add(
      menu, "copy", [] { return tr("Copy the figure"); }, {Qt::CTRL | Qt::Key_C},
      [this] { ExportDialog(session_, workspace_->stage(), this, Recall::LookOnly).copy(); },
      [this] { return hasScene() && session_.document.fault().isEmpty(); });
  menu->addSeparator();
  addShapeCommands(*actions_, menu, session_, workspace_->stage().scene());
  return menu;
}

void MainWindow::addLookCommands(QMenu* menu) {
  const auto setSkin = [this](const Appearance::Skin& skin) {
    session_.appearance.setSkin(skin);
    session_.preferences.setSkin(session_.appearance.skin(), presenter_->isPresenting());
  };
  const Appearance::Skin* skin = &session_.appearance.skin();
  actions_->add(
      menu, "larger", [] { return tr("Larger text"); },
      {Qt::Key_Plus, Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus},
      [=] { setSkin({skin->theme, skin->textSteps + 1}); });
  actions_->add(
      menu, "smaller", [] { return tr("Smaller text"); }, {Qt::Key_Minus, Qt::CTRL | Qt::Key_Minus},
      [=] { setSkin({skin->theme, skin->textSteps - 1}); });
  menu->addSeparator();
  for (const QString& id : themeIds())
    actions_->tickWhen(
        actions_->add(
            menu, id, [=] { return themeTitle(id); }, {}, [=] { setSkin({id, skin->textSteps}); }),
        [=] { return skin->theme == id; });
  menu->addSeparator();
  for (const Language language : allLanguages) {
    const bool isFrench = language == Language::French;
    QAction* action = actions_->add(
        menu, codeOf(language), [=] { return nameOf(language); }, {isFrench ? Qt::Key_F7 : Qt::Key_F8},
        [=, this] {
          session_.preferences.setLanguage(language);
          session_.appearance.switchLanguage(language);
        });
    actions_->tickWhen(action, [=] { return currentLanguage() == language; });
  }
  menu->addSeparator();
  for (const CodeLanguage language : allCodeLanguages)
    actions_->tickWhen(actions_->add(
                           menu, idOf(language), [=] { return tr("Code in %1").arg(nameOf(language)); }, {},
                           [=, this] { session_.chooseCodeLanguage(language); }),
                       [=] { return currentCodeLanguage() == language; });
}

QMenu* MainWindow::viewMenu() {
  QMenu* menu = actions_->menu([] { return tr("&View"); });
  const auto addPanel = [&](const char* name, const Wording& text, Qt::Key key,
                            bool Workspace::Panels::* panel) {
    QAction* action = actions_->add(
        menu, name, text, {key},
        [=, this] {
          Workspace::Panels panels = workspace_->panels();
          panels.*panel = !(panels.*panel);
          workspace_->setPanels(panels);
        },
        [this] { return isAtWork(); });
    actions_->tickWhen(action, [=, this] { return workspace_->panels().*panel; });
  };
  addPanel("left-panel", [] { return tr("Lesson text"); }, Qt::Key_T, &Workspace::Panels::lesson);
  addPanel("right-panel", [] { return tr("Values and code"); }, Qt::Key_C, &Workspace::Panels::inspector);
  actions_->add(
      menu, "fit", [] { return tr("Show everything"); }, {Qt::Key_F},
      [this] {
        workspace_->stage().scene().fit();
        workspace_->stage().charts().fit();
      },
      [this] { return hasScene(); });
  QAction* animations = actions_->add(
      menu, "animations", [] { return tr("Sliding transitions"); }, {},
      [this] {
        session_.appearance.setAnimates(!session_.appearance.animates());
        session_.preferences.setAnimates(session_.appearance.animates());
      });
  actions_->tickWhen(animations, [this] { return session_.appearance.animates(); });
  menu->addSeparator();
  addLookCommands(menu);
  return menu;
}

QMenu* MainWindow::playMenu() {
  const auto withScene = [this] { return hasScene(); };
  const auto atWork = [this] { return isAtWork(); };
  const auto inLesson = [this] { return isAtWork() && session_.lesson.isOpen(); };
  Player* player = &session_.player;
  LessonSession* lesson = &session_.lesson;
  QMenu* menu = actions_->menu([] { return tr("&Go"); });
  actions_->add(
      menu, "walkForward", [] { return tr("Walk on through the lesson"); }, {Qt::Key_PageDown},
      [this] { workspace_->walkForward(); }, atWork);
  actions_->add(
      menu, "walkBack", [] { return tr("Walk back"); }, {Qt::Key_PageUp}, [this] { workspace_->walkBack(); },
      atWork);
  actions_->add(
      menu, "nextStep", [] { return tr("Next lesson step"); }, {Qt::CTRL | Qt::Key_PageDown},
      [=] { lesson->goTo(lesson->step() + 1); }, inLesson);
  actions_->add(
      menu, "previousStep", [] { return tr("Previous lesson step"); }, {Qt::CTRL | Qt::Key_PageUp},
      [=] { lesson->goTo(lesson->step() - 1); }, inLesson);
  actions_->add(
      menu, "restore", [] { return tr("Restore the step's scene"); }, {Qt::Key_R}, [=] { lesson->restore(); },
      inLesson);
  menu->addSeparator();
  actions_->add(
      menu, "play", [] { return tr("Play or pause"); }, {Qt::Key_Space}, [=] { player->toggle(); },
      withScene);
  actions_->add(
      menu, "stepForward", [] { return tr("Step forward"); }, {Qt::Key_Period, Qt::Key_Semicolon},
      [=] { player->stepForward(); }, withScene);
  actions_->add(
      menu, "stepBack", [] { return tr("Step back"); }, {Qt::Key_Comma}, [=] { player->stepBack(); },
      withScene);
  actions_->add(
      menu, "toStart", [] { return tr("Go to the start"); }, {Qt::Key_Home}, [=] { player->jumpTo({}); },
      withScene);
  actions_->add(
      menu, "toEnd", [] { return tr("Go to the end"); }, {Qt::Key_End}, [=] { player->jumpTo(finalMoment); },
      withScene);
  return menu;
}

QMenu* MainWindow::presentMenu() {
  const auto atWork = [this] { return isAtWork(); };
  QMenu* menu = actions_->menu([] { return tr("&Present"); });
  actions_->add(
      menu, "present", [] { return tr("Present full screen"); }, {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5},
      [this] { presenter_->start(); }, atWork);
  actions_->add(
      menu, "leave", [] { return tr("Put the tools down, then stop presenting"); }, {Qt::Key_Escape},
      [this] {
        if (!blackboard_->hasPen() && !blackboard_->hasSpotlight())
          presenter_->stop();
        blackboard_->setPen(false);
        blackboard_->setSpotlight(false);
      },
      [this] { return presenter_->isPresenting() || blackboard_->hasPen() || blackboard_->hasSpotlight(); });
  QMenu* screens = actions_->menu([] { return tr("Screen"); });
  fillOnDemand(screens, [=, this] {
    for (const QScreen* screen : QApplication::screens()) {
      const QString name = screen->name();
      QAction* action = screens->addAction(
          literal(name) + QString(" (%1 × %2)").arg(screen->size().width()).arg(screen->size().height()),
          this, [=, this] { presenter_->chooseScreen(name); });
      action->setCheckable(true);
      action->setChecked(screen == presenter_->screen());
    }
  });
  menu->addMenu(screens);
  actions_->add(
      menu, "presenterView", [] { return tr("Presenter's view"); }, {Qt::Key_N},
      [this] { presenter_->showView(); }, atWork);
  menu->addSeparator();
  actions_->tickWhen(actions_->add(
                         menu, "pen", [] { return tr("Pen"); }, {Qt::Key_P},
                         [this] { blackboard_->setPen(!blackboard_->hasPen()); }, atWork),
                     [this] { return blackboard_->hasPen(); });
  actions_->add(
      menu, "erase", [] { return tr("Erase the pen's marks"); }, {Qt::Key_E},
      [this] { blackboard_->erase(); }, atWork);
  actions_->tickWhen(actions_->add(
                         menu, "spotlight", [] { return tr("Spotlight"); }, {Qt::Key_S},
                         [this] { blackboard_->setSpotlight(!blackboard_->hasSpotlight()); }, atWork),
                     [this] { return blackboard_->hasSpotlight(); });
  actions_->add(
      menu, "blank", [] { return tr("Blank the screen"); }, {Qt::Key_B},
      [this] { presenter_->blankScreen(); }, atWork);
  return menu;
}

QMenu* MainWindow::helpMenu() {
  QMenu* menu = actions_->menu([] { return tr("&Help"); });
  actions_->add(
      menu, "shortcuts", [] { return tr("Shortcuts"); }, {Qt::Key_F1},
      [this] { showShortcutsSheet(*menuBar(), this); });
  actions_->add(
      menu, "glossary", [] { return tr("Glossary"); }, {Qt::Key_F2}, [this] { showGlossary(this); });
  actions_->add(
      menu, "about", [] { return tr("About Rebond"); }, {},
      [this] {
        QMessageBox::about(
            this, tr("About Rebond"),
            tr("Rebond %1 teaches 2D collision detection and game physics.\n\nIt is free software, under the GNU GPL, version 3 or later. It is built with Qt, QCustomPlot, muParser, MathJax, JavaScriptCore, cmark-gfm, librsvg, libzip, libcsv and cminpack.")
                .arg(REBOND_VERSION));
      });
  return menu;
}

}  // namespace rebond
