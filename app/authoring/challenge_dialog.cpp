#include "app/authoring/challenge_dialog.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include "app/authoring/value_menu.h"
#include "lessons/text/input_error.h"
#include "views/run/goal.h"
#include "views/widgets/controls.h"

namespace rebond {
namespace {

struct ChallengeText {
  Q_DECLARE_TR_FUNCTIONS(ChallengeText)
};

bool isReadableGoal(const QString& goal, const Frame& frame) {
  try {
    isGoalMet(goal, frame);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

QString goalProblem(const QString& goal, const Frame& frame) {
  try {
    return !goal.isEmpty() && isGoalMet(goal, frame)
               ? ChallengeText::tr("The scene on show already meets the goal.")
               : QString();
  } catch (const InputError& error) {
    return ChallengeText::tr("The goal cannot be read.") + ' ' + error.cause();
  }
}

std::optional<Challenge> askChallenge(QWidget* parent, const LabSpec& lab, const Frame& frame,
                                      const QString& goal) {
  QDialog dialog(parent);
  dialog.setWindowTitle(ChallengeText::tr("Challenge"));
  auto* statement = new QLineEdit;
  statement->setObjectName("statement");
  statement->setPlaceholderText(ChallengeText::tr("Drag B until the shapes overlap."));
  auto* formula = new QLineEdit(goal);
  formula->setObjectName("challengeGoal");
  formula->setPlaceholderText(ChallengeText::tr("A condition, such as 1 < t < 2"));
  formula->setAccessibleName(ChallengeText::tr("It is met when"));
  QLayout* row = withValueMenu(formula, lab, frame, [](const NamedValue& value) {
    const bool isYesOrNo = value.text == flagged({}, value.number != 0).text;
    return isYesOrNo ? QString(" = %1").arg(value.number != 0 ? 0 : 1) : QString(" > ");
  });
  QLabel* verdict = makeLabel();
  verdict->setWordWrap(true);
  verdict->setMinimumHeight(3 * verdict->fontMetrics().height());
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  const auto judge = [=, &frame] {
    const QString typed = formula->text().trimmed();
    const QString problem = goalProblem(typed, frame);
    verdict->setText(problem.isEmpty() && !typed.isEmpty()
                         ? ChallengeText::tr("The goal is not met yet, as it should be when the step opens.")
                         : problem);
    setStyleFlag(verdict, "warning", !problem.isEmpty());
    buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(!statement->text().trimmed().isEmpty() && isReadableGoal(typed, frame));
  };
  judge();
  QObject::connect(statement, &QLineEdit::textChanged, &dialog, judge);
  QObject::connect(formula, &QLineEdit::textChanged, &dialog, judge);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

  auto* form = new QFormLayout(&dialog);
  form->addRow(ChallengeText::tr("The student must"), statement);
  form->addRow(formula->accessibleName(), row);
  form->addRow(verdict);
  form->addRow(buttons);
  dialog.resize(40 * dialog.fontMetrics().height(), 0);
  if (dialog.exec() != QDialog::Accepted)
    return std::nullopt;
  return Challenge{statement->text(), formula->text().trimmed()};
}

}  // namespace rebond
