#pragma once

#include "app/authoring/editor_panel.h"
#include "app/window/workspace.h"

namespace rebond {

/// Writing a lesson in the window: it joins the draft, the editor's form and the preview.
class Authoring : public QObject {
  Q_OBJECT

 public:
  Authoring(Session& session, Workspace& workspace);

  bool isWriting() const { return draft_ != nullptr; }
  bool hasUnsavedWork() const { return draft_ && (draft_->isModified() || typing_.isActive()); }

  void startNew(const SavedScene& firstScene);
  void startFromOpenLesson();
  /// Opens again a lesson that was not saved when Rebond last stopped. False if there is none.
  bool recover();
  bool save();
  /// Ends the writing, unless the user prefers to go on with unsaved work. True if it has ended.
  bool leave();

 signals:
  void started();
  void changed();
  /// The editor was closed, and there is no saved lesson to go back to.
  void abandoned();

 private:
  void start(const std::function<std::unique_ptr<Draft>()>& make, int step);
  /// Keeps what was typed, makes a change to the draft, then shows the result.
  bool change(const std::function<void()>& apply);
  void run(const QString& command);
  void show();
  void followOrigin();
  SavedScene stepScene() const;
  SavedScene sceneOnShow() const;
  QString askFolder() const;
  void check();
  void close();

  Session& session_;
  Workspace& workspace_;
  std::unique_ptr<Draft> draft_;
  EditorPanel* panel_ = nullptr;
  QString lastOrigin_;  ///< Where the last draft was saved, if it was.
  int step_ = 0;
  Language language_ = Language::French;  ///< Of the text in the form.
  QTimer typing_;
  FolderWatcher watcher_;
};

}  // namespace rebond
