#pragma once

#include <QAbstractButton>
#include <QLineEdit>
#include <QTimer>

#include "lessons/format/lesson_text.h"
#include "views/render/rich_text.h"
#include "views/run/expected.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// For each question of a step that has been answered, the answer chosen. One revealed by the clicker has
/// none.
using Answers = std::map<int, std::optional<int>>;

/// What a button under the text does, for someone with no clicker.
enum class Offer : std::uint8_t { None, NextScene, Solution, Practice };

struct StepContent {
  int index = 0;  ///< Equal to `count` on the closing card.
  int count = 0;
  StepText text;
  Passage introduction;  ///< Of the lesson, on its first step.
  LessonFolder folder;
  bool hasGoal = false;
  Answers answers;
  Offer offer = Offer::None;
  std::map<int, Expected> expected = {};  ///< By question.
  std::map<int, double> typed = {};       ///< What was answered to those.
  bool isExercise = false;
  QString problem = {};  ///< Why its numbers could not be worked out.
  std::vector<std::pair<QString, QString>> codeButtons =
      {};  ///< The name of a task or a program, and its button's words.
  bool operator==(const StepContent&) const = default;
};

/// The text of one step: title, passages, questions and challenge.
class StepPage : public QWidget {
  Q_OBJECT

 public:
  StepPage(const Appearance& appearance, FormulaCache& formulas);

  void showStep(const StepContent& content);
  void showValues(const std::vector<NamedValue>& values);
  void showGoalMet(bool isMet);
  /// The reading is left out for a class.
  void setPresenting(bool isPresenting);
  /// Sets the text for this room, in type a little smaller if it then fits.
  void fitInto(QSize room);
  /// Sets the text again, since a picture may have changed on disk.
  void rebuild();

  QString plainText() const;
  bool isGoalMet() const { return isGoalMet_; }
  /// The bottom of the last explanation shown, or 0.
  int explanationBottom() const { return qCeil(explainedCard().bottom()); }
  /// The top of its card.
  int explainedCardTop() const { return qFloor(explainedCard().top()); }
  /// The top of the reading if it is unfolded, or 0.
  int readingTop() const;
  /// The height that it would take if its type were not made smaller.
  int fullHeight() const { return fullHeight_; }

 signals:
  void answered(int question, int answer);
  void solutionAsked(int question);
  void numberGiven(int question, double number);
  void anotherAsked();
  void codeAsked(const QString& name);
  void offerTaken();
  void readingUnfolded();
  void rebuilt();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  enum class Part : std::uint8_t { Text, Heading, Answer, Field, Explanation, Reading };
  enum class Card : std::uint8_t { None, Question, OpenQuestion, Aside, Goal };
  enum class Marking : std::uint8_t { Open, Right, Wrong, Other };

  struct Item {
    std::unique_ptr<RichText> text;
    Part part = Part::Text;
    double spaceAbove = 0;  ///< In ems.
    Marking marking = Marking::Open;
    QAbstractButton* button = nullptr;
    QLineEdit* field = nullptr;
    QRectF box = {};
  };
  struct Section {
    Card card = Card::None;
    std::vector<Item> items = {};
    QRectF box = {};
  };

  /// The strip of the page that an item can paint in.
  QRect bandOf(const Item& item) const;
  QRectF explainedCard() const;
  std::vector<QRectF> boxes() const;
  void build(double scale);
  Item& addItem(const Passage& passage, Part part, double spaceAbove, const QFont& font,
                Role role = Role::Ink);
  void addOptions(const Question& question, int index);
  void addQuestion(const Question& question, int index);
  void addNumberField(int index);
  void takeNumber(int index);
  void addMarkedNumber(const Expected& expected, int index);
  void addOffer();
  void addChallenge(const Passage& text);
  void addAside(const Aside& aside);
  void addReading();
  /// `onClick` counts only the first time that this name is used.
  Item& addButton(const QString& name, const Passage& text, Role role, const std::function<void()>& onClick);
  int arrange();
  bool isTooWide() const;
  void paintCard(QPainter& painter, const Section& section) const;
  void paintAnswer(QPainter& painter, const Item& item) const;

  const Appearance& appearance_;
  TextContext context_;
  StepContent content_;
  std::vector<NamedValue> values_;
  std::vector<Section> sections_;
  std::map<QString, QAbstractButton*> buttons_;
  std::map<int, QLineEdit*> fields_;
  std::map<int, QString> refusals_;  ///< Why what a field holds is not a number.
  QTimer awaitingPicture_;
  QSize room_{300, 600};
  int fullHeight_ = 0;
  bool isGoalMet_ = false;
  bool isPresenting_ = false;
  bool isUnfolded_ = false;  ///< It stays so from step to step, for a student who reads it all.
};

}  // namespace rebond
