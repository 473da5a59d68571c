#pragma once

#include <QElapsedTimer>

#include "app/authoring/draft.h"
#include "app/authoring/editor_panel.h"
#include "app/authoring/step_picker.h"
#include "app/drafts/autosave.h"
#include "app/window/workspace.h"

namespace rebond {

/// Writing a lesson in the window. Whatever the form and the stage show is the step: it goes into the draft a
/// few times a second, and before anything is done with that.
class Authoring : public QObject {
  Q_OBJECT

 public:
  Authoring(Session& session, Workspace& workspace);

  bool isWriting() const { return draft_ != nullptr; }
  bool hasUnsavedWork() const { return draft_ && draft_->isModified(); }
  bool canRedo() const { return draft_ && draft_->canRedo(); }
  Autosave& autosave() { return autosave_; }

  void startNew(const SavedScene& firstScene);
  void startFromOpenLesson();
  /// A new lesson made of copies of these.
  void startLecture(const std::vector<PickedStep>& steps);
  /// Carries on with a lesson that was not saved when Rebond last stopped. It takes the folder, unless it
  /// throws InputError.
  void recover(std::unique_ptr<DraftFolder>& kept);

  /// Takes in at once what is on the screen, as a change of its own.
  void record();
  void undo();
  void redo();
  bool save(bool asksFolder = false);
  /// As it would be saved. Throws InputError.
  Lesson lesson();
  /// Ends the writing, unless the user prefers to go on with unsaved work. True if it has ended.
  bool leave();

 signals:
  void started();
  void changed();
  /// The editor was closed, and there is no saved lesson to go back to.
  void abandoned();

 private:
  /// Changes of one sort that follow each other closely are undone as one.
  enum class Sort : std::uint8_t { Single, Typing, Erasing, Goal, View };

  void start(Draft draft, int step);
  void poll();
  void takeIn(bool withScene);
  bool recordText();
  bool recordScene();
  void change(Sort sort, const std::function<void(Manuscript&)>& edit);
  /// Records, makes a change that may throw InputError, and shows the step that it leads to.
  void command(const std::function<void(Manuscript&)>& edit, int then = 0);
  QByteArray fileOf(const SavedScene& scene) const;
  /// `then` is 0 for the step's opening scene.
  void setScene(Manuscript& manuscript, const SavedScene& scene, int then = 0) const;
  /// Changes the scene on show, be it a later one, which then shows again.
  void changeScene(const std::function<void(SavedScene&)>& edit);
  void addLaterScene();
  SavedScene sceneOnShow() const;
  void goTo(int step, Language language);
  void showText();
  void showStep(int then = 0);
  void noteLoadedScene();
  void run(const QString& name);
  void insertPicture();
  void insertChallenge();
  void insertNumericQuestion();
  void makeExercise();
  void endWalkHere();
  void check();
  void followOrigin();
  void close();

  Session& session_;
  Workspace& workspace_;
  std::unique_ptr<Draft> draft_;
  EditorPanel* panel_ = nullptr;
  QString lastOrigin_;  ///< Where the last draft was saved, if it was.
  std::optional<SavedScene>
      recorded_;  ///< The screen as the draft has it. Nothing if the step's scene is faulty.
  std::optional<Moment> loadedMoment_;
  QString unkeptScene_;        ///< Why the scene on show is not in the draft, if it is not.
  bool isRehearsing_ = false;  ///< The clicker is walking the step, which must not move its opening.
  bool isLoading_ = false;
  Sort lastSort_ = Sort::Single;
  QElapsedTimer sinceChange_;
  QTimer polling_;
  FolderWatcher watcher_;
  Autosave autosave_;
};

}  // namespace rebond
