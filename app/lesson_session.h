#pragma once

#include "app/folder_watcher.h"
#include "app/player.h"
#include "lessons/format/lesson.h"
#include "views/widgets/step_page.h"

namespace rebond {

/// The open lesson: which step shows, what has been answered, and the walk that a clicker takes through it.
class LessonSession : public QObject {
  Q_OBJECT

 public:
  LessonSession(Document& document, Player& player);

  /// Follows changes to the lesson's folder.
  void open(Lesson lesson, int step = 0);
  /// Shows a step of a lesson that is being written.
  void preview(Lesson lesson, int step);
  /// The same with other words or another goal. The scene on show stays.
  void rewrite(Lesson lesson, const QString& goal);
  void close();

  bool isOpen() const { return !lesson_.texts.empty(); }
  const Lesson& lesson() const { return lesson_; }
  int step() const { return step_; }
  /// Why the step's scene cannot be shown. Empty if it can.
  const QString& fault() const { return fault_; }
  /// The step's formula, even if it cannot be read. Empty if it has none.
  const QString& goal() const { return goal_; }
  StepContent content() const;
  bool isGoalMet() const;

  void goTo(int step);
  /// Brings back the step's own scene and moment.
  void restore();
  void answer(int question, std::optional<int> choice);
  /// After a change of language.
  void refresh();

  // A step is walked through its algorithm or animation, then its answers. With no lesson open, these walk
  // the scene alone. They give false at the end of the step.
  bool walkForward();
  bool walkBack();
  /// Opens the step before as its walk leaves it.
  void walkIntoPreviousStep();

 signals:
  void changed();
  /// Before and after a step's scene replaces the one on show.
  void aboutToLoad();
  void loaded();
  /// Another step, or another lesson, shows.
  void moved();
  /// Files other than the text may have changed too.
  void reloaded();

 private:
  void loadScene(bool always);
  void reload();
  bool hasLinesBefore();
  Moment walkEnd() const;

  Document& document_;
  Player& player_;
  Lesson lesson_;
  bool isPreview_ = false;
  int step_ = 0;
  std::optional<SavedScene> loaded_;  ///< As its file gave it, less its goal.
  std::optional<int> loadedOwner_;
  Moment walkStart_;
  QString goal_;
  QString fault_;
  std::map<int, Answers> answers_;  ///< By step.
  FolderWatcher watcher_;
};

}  // namespace rebond
