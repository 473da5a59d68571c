#pragma once

#include "app/drafts/autosave.h"
#include "app/window/workspace.h"

namespace rebond {

/// Opens and saves scene files for the window, and guards unsaved work.
class SceneFiles : public QObject {
  Q_OBJECT

 public:
  SceneFiles(Session& session, Workspace& workspace);

  Autosave& autosave() { return autosave_; }
  /// Opens again a scene that was not saved when Rebond last stopped. It takes the folder, unless it throws
  /// InputError.
  void recover(std::unique_ptr<DraftFolder>& kept);
  static bool isSceneDraft(const DraftFolder& kept);
  /// Without waiting for the changes to pause.
  void keepDraft();

  /// What is done to a lesson's scene is an experiment, not work to be saved.
  bool hasUnsavedWork() const {
    return !session_.lesson.isOpen() && !session_.document.undoStack().isClean();
  }
  /// True once nothing would be lost by replacing the scene.
  bool mayLeave();
  /// Empty if the user gives up.
  QString askFileToOpen();
  bool save();
  bool saveAs();

 signals:
  void saved();

 private:
  bool write(const QString& path);
  QString folder() const;

  Session& session_;
  Workspace& workspace_;
  QString digest_;  ///< Of the file, when it was opened or saved.
  QTimer pausing_;
  Autosave autosave_;
};

}  // namespace rebond
