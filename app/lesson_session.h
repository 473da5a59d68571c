#pragma once

#include "app/exercises/practice.h"
#include "app/folder_watcher.h"
#include "app/player.h"
#include "lessons/format/lesson.h"
#include "lessons/format/presses.h"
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
  void preview(Lesson lesson, int step, int then = 0);
  /// The same with other words or another goal. The scene on show stays.
  void rewrite(Lesson lesson, const QString& goal);
  void close();

  bool isOpen() const { return !lesson_.texts.empty(); }
  const Lesson& lesson() const { return lesson_; }
  int step() const { return step_; }
  /// Which of the step's later scenes shows, from 1, or 0 for its opening one.
  int then() const { return then_; }
  /// The closing card shows, in place of the last step's text.
  bool isClosing() const { return isClosing_; }
  /// The id of the lesson that follows in the course. Empty if there is none.
  QString nextLesson() const;
  /// Why the step's scene cannot be shown. Empty if it can.
  const QString& fault() const { return fault_; }
  /// The step's formula, even if it cannot be read. Empty if it has none.
  const QString& goal() const { return goal_; }
  StepContent content() const;
  bool isGoalMet() const;

  void goTo(int step);
  /// Opens one of this step's scenes, with the answers that come before it.
  void goToScene(int then);
  void showClosingCard();
  /// Brings back the step's own scene and moment.
  void restore();
  void answer(int question, std::optional<int> choice);
  void answerWith(int question, double number);
  /// Sets the exercise on show again, with other values.
  void drawAnother();
  /// The built-in exercise that goes with the lesson. Empty if there is none.
  QString exercise() const;
  /// After a change of the language of code.
  void readAgain();
  /// After a change of language.
  void refresh();

  // A step is walked through its algorithm or animation, then its presses, each later scene being walked in
  // its turn. With no lesson open, these walk the scene alone. They give false at the end of the step.
  bool walkForward();
  bool walkBack();
  bool hasWalkLeft() const;
  std::optional<Press> nextPress() const;
  /// Takes the next press at once, whatever is left of the scene's walk. False if there is none.
  bool press();
  /// Opens the step before as its walk leaves it.
  void walkIntoPreviousStep();

 signals:
  void changed();
  /// Before and after a step's scene replaces the one on show.
  void aboutToLoad();
  void loaded();
  /// Before another of the step's scenes shows, and after it if its bodies could not slide there.
  void aboutToChangeScene();
  void sceneChangedAbruptly();
  /// Another step, or another lesson, shows.
  void moved();
  /// Files other than the text may have changed too.
  void reloaded();

 private:
  enum class Replacing : std::uint8_t { Always, IfItsFileChanged, Never };

  void loadScene(Replacing replacing);
  void takeAnswer(int question, std::optional<int> choice);
  void workOutAgain();
  void changeScene(int then);
  void jumpToWalkEnd();
  void tellChange();
  std::vector<Press> presses() const;
  bool isTaken(const Press& press) const;
  int sceneOfAnswers() const;
  void reload();
  bool hasLinesBefore();
  Moment walkEnd() const;

  Document& document_;
  Player& player_;
  Lesson lesson_;
  bool isPreview_ = false;
  int step_ = 0;
  int then_ = 0;
  bool isClosing_ = false;
  std::optional<SavedScene> loaded_;  ///< As its file gave it, less its goal.
  std::optional<SceneLink> loadedLink_;
  std::optional<Moment> opening_;  ///< As the document holds it.
  Moment walkStart_;
  QString goal_;
  QString fault_;
  std::map<int, Answers> answers_;              ///< By step.
  std::map<int, std::map<int, double>> typed_;  ///< Likewise.
  Practice practice_;
  FolderWatcher watcher_;
};

}  // namespace rebond
