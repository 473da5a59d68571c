#pragma once

#include <QMainWindow>
#include <QStackedWidget>

#include "app/commands/command_line.h"
#include "app/commands/source.h"
#include "app/session.h"

namespace rebond {

class ActionList;
class Authoring;
class Blackboard;
class CodingPanel;
class Comparing;
class Home;
class NoticeBar;
class Presenter;
class SceneFiles;
class TopBar;
class Workspace;

/// Lays the screens out, and moves between them. The session outlives it.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Session& session);
  ~MainWindow() override;

  void showSource(const Source& source);
  // These ask first if work would be lost, and show any error, leaving what is open as it was.
  /// A scene, a figure, a table of measurements, or a lesson by its folder, its text or its archive.
  void openFile(const QString& path);
  void openLesson(const QString& key, int step = 0);
  void openLab(const QString& id);
  /// A task for the student to write, or else a whole program of the course to save.
  void openCode(const QString& name);
  void showHome();
  /// Opens the lesson step last seen, or else the start of the course.
  void resume();
  /// Opens again the work that was not saved when Rebond last stopped. False if there is none.
  bool recover();

  Workspace& workspace() const { return *workspace_; }
  Presenter& presenter() const { return *presenter_; }
  Authoring& authoring() const { return *authoring_; }
  SceneFiles& sceneFiles() const { return *files_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool mayLeave();
  bool leaveCoding();
  /// False if it was not opened.
  bool open(const std::function<Source()>& read);
  void showWorkspace();
  void refresh();
  bool isAtWork() const;
  /// True if a scene shows, rather than the home screen or a step's fault.
  bool hasScene() const;

  // In menus.cpp.
  void addMenus();
  QMenu* fileMenu();
  void addLessonCommands(QMenu* menu);
  QMenu* studentsMenu();
  QMenu* editMenu();
  QMenu* viewMenu();
  QMenu* playMenu();
  QMenu* presentMenu();
  QMenu* helpMenu();
  void addLookCommands(QMenu* menu);

  Session& session_;
  QStackedWidget* screens_ = new QStackedWidget;
  TopBar* topBar_;
  NoticeBar* notices_;
  Home* home_;
  Workspace* workspace_;
  Blackboard* blackboard_;
  Presenter* presenter_;
  SceneFiles* files_;
  Authoring* authoring_;
  Comparing* comparing_;
  CodingPanel* coding_;
  Preferences::Place beforeCoding_;
  bool hadInspector_ = true;  ///< Before the task.
  ActionList* actions_;
};

}  // namespace rebond
