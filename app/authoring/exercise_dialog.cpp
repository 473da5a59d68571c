#include "app/authoring/exercise_dialog.h"

#include <QComboBox>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTableWidget>

#include "app/authoring/value_menu.h"
#include "app/exercises/variant.h"
#include "app/window/progress_dialog.h"
#include "lessons/text/numbers.h"
#include "views/labs/registry.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct ExerciseText {
  Q_DECLARE_TR_FUNCTIONS(ExerciseText)
};

QLineEdit* hintedField(const char* name, const QString& label, const QString& hint,
                       const QString& text = {}) {
  auto* field = new QLineEdit(text);
  field->setObjectName(name);
  field->setAccessibleName(label);
  field->setPlaceholderText(hint);
  return field;
}

/// It always ends with a blank row.
class DrawnValuesTable : public QTableWidget {
 public:
  explicit DrawnValuesTable(const SavedScene& scene)
      : QTableWidget(0, 3), targets_(targetsIn(scene.scene, specOf(scene.scene))) {
    setObjectName("drawnValues");
    setAccessibleName(ExerciseText::tr("Values to draw"));
    setHorizontalHeaderLabels(
        {ExerciseText::tr("It sets"), ExerciseText::tr("Name"), ExerciseText::tr("Values")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    setTabKeyNavigation(false);
    for (const DrawnValue& value : scene.draw.values)
      addValue(value);
    addValue({});
  }

  std::vector<DrawnValue> typed() const {
    std::vector<DrawnValue> values;
    for (int row = 0; row < rowCount(); ++row) {
      const auto textAt = [&](int column) {
        return qobject_cast<QLineEdit*>(cellWidget(row, column))->text().trimmed();
      };
      const DrawnValue value{textAt(1), textAt(2),
                             qobject_cast<QComboBox*>(cellWidget(row, 0))->currentData().toString()};
      if (!value.values.isEmpty() || !value.name.isEmpty())
        values.push_back(value);
    }
    return values;
  }

 private:
  void addValue(const DrawnValue& value) {
    const int row = rowCount();
    insertRow(row);
    auto* target = new QComboBox;
    target->setObjectName(QString("sets%1").arg(row));
    target->setAccessibleName(ExerciseText::tr("It sets"));
    target->addItem(ExerciseText::tr("Nothing"), QString());
    for (const auto& [id, label] : targets_)
      target->addItem(label.isEmpty() ? id : withoutSubscriptMarks(label), id);
    if (target->findData(value.sets) < 0 && !value.sets.isEmpty())
      target->addItem(value.sets, value.sets);
    target->setCurrentIndex(std::max(0, target->findData(value.sets)));
    QLineEdit* name =
        hintedField(qPrintable(QString("name%1").arg(row)), ExerciseText::tr("Name"), {}, value.name);
    QLineEdit* values = hintedField(qPrintable(QString("values%1").arg(row)), ExerciseText::tr("Values"),
                                    ExerciseText::tr("8 to 20 by 0.5"), value.values);
    setCellWidget(row, 0, target);
    setCellWidget(row, 1, name);
    setCellWidget(row, 2, values);
    setRowHeight(row, target->sizeHint().height() + 4);
    connect(target, &QComboBox::currentIndexChanged, name, [=] {
      if (!name->isModified() && value.name.isEmpty())
        name->setText(target->currentData().toString().toLower().replace('.', '_').replace(
            QRegularExpression(R"(^(?=\d))"), "body"));
    });
    connect(values, &QLineEdit::textChanged, this, [=, this] {
      if (row + 1 == rowCount())
        addValue({});
    });
  }

  std::vector<std::pair<QString, QString>> targets_;
};

/// Throws InputError, also if the author stops the wait.
std::vector<Variant> firstVariants(QWidget* parent, const SavedScene& scene, std::size_t most) {
  std::vector<Variant> variants;
  Task task([&](const Progress& progress) {
    Dealer dealer(scene, {}, 1);
    try {
      while (variants.size() < most)
        variants.push_back(dealer.next(progress));
    } catch (const InputError&) {
      if (variants.empty())
        throw;
    }
  });
  awaitTask(parent, task);
  if (!task.wait())
    throw InputError(ExerciseText::tr("Stopped."));
  return variants;
}

QString drawnText(const Variant& variant) {
  QStringList parts;
  for (std::size_t i = 0; i < std::min<std::size_t>(variant.drawn.size(), 8); ++i)
    parts << variant.saved.draw.values[i].name + unbroken(" = ") + workedNumber(variant.drawn[i]);
  return parts.join(" · ");
}

}  // namespace

auto askDraw(QWidget* parent, const SavedScene& scene, const Frame& frame) -> std::optional<Draw> {
  CheckedDialog dialog(ExerciseText::tr("Values to draw"), parent);
  const LabSpec& lab = specOf(scene.scene);
  auto* table = new DrawnValuesTable(scene);
  QLineEdit* condition =
      hintedField("condition", ExerciseText::tr("Only if"),
                  ExerciseText::tr("A condition, such as depth > 0.5 (optional)"), scene.draw.condition);
  auto* sample = new QPushButton(ExerciseText::tr("Try it"));
  sample->setObjectName("sample");
  sample->setAutoDefault(false);
  dialog.addNote(ExerciseText::tr(
      "Each student gets other values. Write a range, such as “8 to 20 by 0.5”, a list, such as “1; 2; 5”, or a formula over the names above."));
  dialog.form().addRow(table);
  dialog.form().addRow(condition->accessibleName(), withValueMenu(condition, lab, frame));
  dialog.form().addRow(sample);
  table->setMinimumSize(38 * dialog.fontMetrics().height(), 13 * dialog.fontMetrics().height());

  SavedScene drawing = scene;
  const auto samples = [&] {
    drawing.draw = {};
    for (const DrawnValue& value : table->typed())
      drawing.draw.values.push_back(checked(value, drawing.draw.values, scene.scene, lab));
    if (drawing.draw.isEmpty())
      return QString();
    drawing.draw.condition = condition->text().trimmed();
    QStringList lines;
    for (const Variant& variant : firstVariants(&dialog, drawing, 3))
      lines << drawnText(variant);
    return lines.join('\n');
  };
  QObject::connect(sample, &QPushButton::clicked, &dialog, [&] {
    try {
      dialog.showStatus(samples(), false);
    } catch (const InputError& error) {
      dialog.showStatus(error.cause(), true);
    }
  });
  return dialog.ask(samples) ? std::optional(drawing.draw) : std::nullopt;
}

auto askNumericQuestion(QWidget* parent, const SavedScene& scene, const Frame& frame)
    -> std::optional<QString> {
  CheckedDialog dialog(ExerciseText::tr("Numeric question"), parent);
  const LabSpec& lab = specOf(scene.scene);
  QLineEdit* prompt =
      hintedField("prompt", ExerciseText::tr("Question"), ExerciseText::tr("How far does the ball go?"));
  QLineEdit* answer =
      hintedField("answer", ExerciseText::tr("Answer"), ExerciseText::tr("A number, a value or a formula"));
  QLineEdit* unit = hintedField("unit", ExerciseText::tr("Unit"), {});
  QLineEdit* tolerance = hintedField("tolerance", ExerciseText::tr("Tolerance"), {}, "1 %");
  QLineEdit* mistake = hintedField("mistake", ExerciseText::tr("A wrong method gives"),
                                   ExerciseText::tr("A formula (optional)"));
  QLineEdit* remark = hintedField("remark", ExerciseText::tr("Tell that student"), {});
  dialog.form().addRow(prompt->accessibleName(), prompt);
  dialog.form().addRow(answer->accessibleName(), withValueMenu(answer, lab, frame));
  dialog.form().addRow(unit->accessibleName(), unit);
  dialog.form().addRow(tolerance->accessibleName(), tolerance);
  dialog.form().addRow(mistake->accessibleName(), withValueMenu(mistake, lab, frame));
  dialog.form().addRow(remark->accessibleName(), remark);
  prompt->setMinimumWidth(24 * dialog.fontMetrics().height());
  QString markdown;
  const auto take = [&] {
    if (prompt->text().trimmed().isEmpty() || answer->text().trimmed().isEmpty())
      throw InputError(ExerciseText::tr("Write the question and its answer."));
    const NamedValues values =
        scene.draw.isEmpty() ? frame.values : firstVariants(&dialog, scene, 1).front().values;
    valueOf(answer->text(), values);
    const QString margin = tolerance->text().trimmed().isEmpty() ? QString() : "± " + tolerance->text();
    markdown = prompt->text().trimmed() + "\n> " +
               QStringList{"[!ANSWER]", answer->text(), unit->text(), margin}.join(' ').simplified() + '\n';
    if (!mistake->text().trimmed().isEmpty())
      markdown += "> [!MISTAKE] " + mistake->text().trimmed() + "\n> " + remark->text().trimmed() + '\n';
    markdown += "> [!SOLUTION]\n> " +
                (scene.draw.isEmpty() ? ExerciseText::tr("Its solution.") : "{{" + workingName + "}}") + '\n';
    for (const Question& question : parseLessonText("##\n" + markdown).steps.front().questions())
      expectedOf(question, question.numeric.value_or(NumericAnswer{}), 0, values);
  };
  return dialog.ask(take) ? std::optional(markdown) : std::nullopt;
}

QString givensOf(const SavedScene& scene) {
  const LabSpec& lab = specOf(scene.scene);
  QStringList givens;
  for (const DrawnValue& value : scene.draw.values) {
    const QString live = "{{" + value.name + "}}";
    if (!urnOf(value.values).isRandom())
      continue;
    if (value.sets.isEmpty() || value.sets.contains('.')) {
      givens << (value.sets.isEmpty() ? value.name : value.sets) + " = " + live;
    } else {
      const ParameterSpec spec = lab.settable(scene.scene, value.sets);
      givens << withoutSubscriptMarks(spec.label) + " = " +
                    withUnit("{{+" + value.name + "}}", std::get<NumberKind>(spec.kind).unit);
    }
  }
  return ExerciseText::tr("Given: %1.").arg(givens.join(ExerciseText::tr("; ")));
}

}  // namespace rebond
