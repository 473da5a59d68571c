#include "app/authoring/editor_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>

#include "app/authoring/value_menu.h"
#include "lessons/text/input_error.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
  auto* row = new QHBoxLayout;
  for (QWidget* widget : widgets)
    row->addWidget(widget, row->count() == 0 ? 1 : 0);
  return row;
}

}  // namespace

EditorPanel::EditorPanel(const Appearance& appearance, const Document& document)
    : appearance_(appearance),
      document_(document),
      lessonTitle_(makeField("lessonTitle", [] { return tr("Title of the lesson"); })),
      stepTitle_(makeField("stepTitle", [] { return tr("Title of the step"); })),
      goal_(makeField("goal", [] { return tr("Goal, such as gap > 0.5 (optional)"); })) {
  languages_->setObjectName("languages");
  languages_->setDrawBase(false);
  languages_->addTab(nameOf(Language::French));
  languages_->addTab(nameOf(Language::English));
  languages_->setCurrentIndex(currentLanguage() == Language::French ? 0 : 1);
  body_->setObjectName("body");
  body_->setTabChangesFocus(true);
  body_->setMinimumHeight(110);
  body_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  status_->setObjectName("editorStatus");
  status_->setWordWrap(true);
  appearance.follow(this, [this] {
    languages_->setAccessibleName(tr("Language of the text"));
    steps_->setAccessibleName(tr("Steps"));
    body_->setAccessibleName(tr("Text of the step"));
    body_->setPlaceholderText(tr("Text of the step, in Markdown"));
  });
  connect(languages_, &QTabBar::currentChanged, this, &EditorPanel::languageChosen);
  body_->setUndoRedoEnabled(false);
  for (QWidget* field : std::initializer_list<QWidget*>{lessonTitle_, stepTitle_, goal_, body_})
    field->installEventFilter(this);

  QAbstractButton* save = command(makeButton(appearance, "saveLesson", [] { return tr("Save"); }));
  save->setProperty("primary", true);
  auto* layout = new QVBoxLayout(new QWidget);
  layout->setContentsMargins(12, 4, 12, 10);
  layout->addWidget(languages_);
  layout->addWidget(lessonTitle_);
  layout->addLayout(stepList());
  layout->addLayout(rowOf({stepTitle_, insertButton()}));
  layout->addWidget(body_, 1);
  layout->addWidget(goal_);
  layout->addLayout(sceneCommands());
  layout->addWidget(status_);
  layout->addLayout(rowOf({save, command(makeButton(appearance, "checkLesson", [] { return tr("Check"); })),
                           command(makeButton(appearance, "closeEditor", [] { return tr("Close"); }))}));
  setWidget(layout->parentWidget());
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
}

QAbstractButton* EditorPanel::command(QAbstractButton* button) {
  connect(button, &QAbstractButton::clicked, this, [=, this] { emit commanded(button->objectName()); });
  return button;
}

QLineEdit* EditorPanel::makeField(const char* name, const Wording& description) {
  auto* field = new QLineEdit;
  field->setObjectName(name);
  appearance_.follow(field, [=] {
    field->setAccessibleName(description());
    field->setPlaceholderText(description());
    field->setToolTip(description());
  });
  return field;
}

QLayout* EditorPanel::stepList() {
  steps_->setObjectName("steps");
  steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(steps_, &QListWidget::currentRowChanged, this, &EditorPanel::stepChosen);
  auto* buttons = new QVBoxLayout;
  buttons->setSpacing(2);
  buttons->addWidget(
      command(makeIconButton(appearance_, "add", [] { return tr("Add a step after this one"); })));
  buttons->addWidget(command(makeIconButton(appearance_, "up", [] { return tr("Move the step up"); })));
  buttons->addWidget(command(makeIconButton(appearance_, "down", [] { return tr("Move the step down"); })));
  buttons->addWidget(command(makeIconButton(appearance_, "remove", [] { return tr("Delete the step"); })));
  QHBoxLayout* row = rowOf({steps_});
  row->addLayout(buttons);
  return row;
}

QLayout* EditorPanel::sceneCommands() {
  QPushButton* more = makeButton(appearance_, "sceneMenu", [] { return tr("Scene") + "   "; });
  auto* menu = new QMenu(more);
  more->setMenu(menu);
  connect(menu, &QMenu::aboutToShow, this, [=, this] {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    menu->addAction(tr("Add a scene for the next press, an answer or a solution"), this,
                    [this] { emit commanded("later"); });
    addSceneSwitches(*menu);
    menu->addSeparator();
    for (const LabSpec& lab : labSpecs())
      menu->addAction(tr("Start from the lab %1").arg(quoted(lab.title)), this,
                      [&lab, this] { emit commanded("lab:" + QString::fromStdString(lab.id)); });
    menu->addSeparator();
    menu->addAction(tr("End the clicker's walk at this moment"), this, [this] { emit commanded("endWalk"); });
    menu->addAction(tr("Keep the scene of the step before"), this, [this] { emit commanded("keepScene"); })
        ->setEnabled(steps_->currentRow() > 0);
  });
  reminder_->setWordWrap(true);
  return rowOf({reminder_, more});
}

void EditorPanel::showScene(int then) {
  showsLaterScene_ = then > 0;
  reminder_->setText(then == 0
                         ? tr("The step opens on what you see.")
                         : tr("A press leads to what you see: later scene %1. PageUp goes back.").arg(then));
}

void EditorPanel::addSceneSwitches(QMenu& menu) {
  if (!document_.isOpen())
    return;
  const auto addSwitch = [this](QMenu& in, const QString& title, const QString& name, bool isOn) {
    QAction* action = in.addAction(title, this, [=, this] { emit commanded(name); });
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(isOn);
  };
  const SavedScene& saved = document_.saved();
  QMenu* controls = menu.addMenu(tr("Controls under the text"));
  for (const ParameterSpec& spec : specOf(saved.scene).settableIn(saved.scene)) {
    const bool isNamed = std::ranges::count(saved.controls, spec.id) > 0;
    if (isNamed || spec.matters(saved.scene))
      addSwitch(*controls, spec.label, "control:" + QString::fromStdString(spec.id), isNamed);
  }
  addSwitch(menu, tr("Code under the text"), "code", saved.showsCode);
  addSwitch(menu, tr("Hide the outcome until the question is answered"), "withhold", saved.withholds);
}

QPushButton* EditorPanel::insertButton() {
  QPushButton* button = makeButton(appearance_, "insertMenu", [] { return tr("Insert") + "   "; });
  auto* menu = new QMenu(button);
  button->setMenu(menu);
  auto* values = new QMenu(button);

  connect(menu, &QMenu::aboutToShow, this, [=, this] {
    const auto offer = [this](QMenu* in, const QString& title, const QString& markdown) {
      in->addAction(title, this, [=, this] { insert(markdown); });
    };
    menu->clear();
    const bool hasScene = goal_->isEnabled() || showsLaterScene_;
    values->setTitle(tr("Live value"));
    values->setEnabled(hasScene);
    if (hasScene)
      fillWithValues(*values, specOf(document_.scene()), document_.frame()->values,
                     [this](const NamedValue& value) { insert("{{" + value.id + "}}"); });
    for (std::size_t i = 0; hasScene && i < document_.saved().draw.values.size(); ++i) {
      const QString name = document_.saved().draw.values[i].name;
      offer(values, tr("Drawn: %1").arg(name), "{{" + name + "}}");
    }
    menu->addMenu(values);
    offer(menu, tr("Formula in the line"), "$x^2$");
    offer(menu, tr("Formula on its own line"), "\n\n$$y = \\frac{1}{2} g t^2$$\n\n");
    offer(
        menu, tr("Question"),
        tr("\n\nYour question?\n- [ ] A wrong answer\n  > [!FEEDBACK] Why it is wrong.\n- [x] The right answer\n> Why it is right.\n"));
    const auto marked = [](const char* marker, const QString& words) {
      return QString("\n> [!%1]\n> %2\n\n").arg(marker, words);
    };
    offer(menu, tr("Open question"), "\n\n" + tr("Your question?") + marked("SOLUTION", tr("Its solution.")));
    menu->addAction(tr("Numeric question…"), this, [this] { emit commanded("numeric"); })
        ->setEnabled(hasScene);
    menu->addAction(tr("Exercise with drawn values…"), this, [this] { emit commanded("exercise"); })
        ->setEnabled(goal_->isEnabled());
    menu->addAction(tr("Challenge…"), this, [this] { emit commanded("challenge"); })
        ->setEnabled(goal_->isEnabled());
    offer(menu, tr("Reading for students"), '\n' + marked("MORE", tr("Why this is so.")));
    offer(menu, tr("Note for the teacher"), '\n' + marked("TEACHER", tr("What classes get wrong.")));
    offer(menu, tr("Words for the screen only"), '\n' + marked("SCREEN", tr("Drag the shape.")));
    offer(menu, tr("Words for paper only"), '\n' + marked("PAPER", tr("Draw the shape.")));
    offer(menu, tr("Table"), "\n\n| A | B |\n|---|---|\n| 1 | 2 |\n\n");
    offer(menu, tr("Code"), "\n\n```js\nx += h * v;\n```\n\n");
    menu->addAction(tr("Picture…"), this, [this] { emit commanded("picture"); });
    menu->addAction(tr("Steps of other lessons…"), this, [this] { emit commanded("copySteps"); });
  });
  return button;
}

void EditorPanel::insert(const QString& markdown) {
  emit commanded("record");  // so that it is undone by itself
  body_->insertPlainText(markdown);
  body_->setFocus();
  emit commanded("record");
}

// toPlainText would turn no-break spaces into ordinary ones.
QString EditorPanel::body() const {
  return body_->document()
      ->toRawText()
      .replace(QChar::ParagraphSeparator, '\n')
      .replace(QChar::LineSeparator, '\n');
}

/// After an undo the cursor stands where the change was.
void EditorPanel::showBody(const QString& text) {
  const QString old = body();
  if (old == text)
    return;
  const auto [oldRest, newRest] = std::ranges::mismatch(old, text);
  const auto [oldEnd, newEnd] = std::mismatch(old.rbegin(), std::reverse_iterator(oldRest), text.rbegin(),
                                              std::reverse_iterator(newRest));
  body_->setPlainText(text);
  QTextCursor cursor = body_->textCursor();
  cursor.setPosition(static_cast<int>(newEnd.base() - text.begin()));
  body_->setTextCursor(cursor);
}

/// Undo and Redo are the window's, for the whole lesson, and not each field's own.
bool EditorPanel::eventFilter(QObject* watched, QEvent* event) {
  const auto* key = dynamic_cast<QKeyEvent*>(event);
  if (!key || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                key->keyCombination() == (Qt::CTRL | Qt::Key_Y)))
    return QScrollArea::eventFilter(watched, event);
  event->ignore();
  return true;
}

void EditorPanel::showGoal(const std::optional<QString>& goal) {
  goal_->setEnabled(goal.has_value());
  if (this->goal() != goal.value_or(QString()))
    goal_->setText(goal.value_or(QString()));
}

void EditorPanel::showManuscript(const Manuscript& manuscript) {
  const QSignalBlocker blocker(this);
  const int step = manuscript.step;
  const LessonSource& text = manuscript.text();
  const LessonSource& other =
      manuscript.texts.at(manuscript.language == Language::French ? Language::English : Language::French);
  languages_->setCurrentIndex(static_cast<int>(manuscript.language));
  QStringList titles;
  for (int i = 0; i < manuscript.stepCount(); ++i) {
    const QString& title = text.steps[i].title;
    titles << QString::number(i + 1) + ". " +
                  (title.isEmpty() && !other.steps[i].title.isEmpty() ? '(' + other.steps[i].title + ')'
                                                                      : title);
  }
  while (steps_->count() > titles.size())
    delete steps_->takeItem(0);
  steps_->addItems(titles.mid(steps_->count()));
  for (int i = 0; i < titles.size(); ++i)
    steps_->item(i)->setText(titles[i]);
  steps_->setCurrentRow(step);

  for (const auto& [field, value] :
       {std::pair(lessonTitle_, text.title), std::pair(stepTitle_, text.steps[step].title)}) {
    if (field->text() != value)
      field->setText(value);
  }
  showBody(text.steps[step].body);
  findChild<QWidget*>("up")->setEnabled(step > 0);
  findChild<QWidget*>("down")->setEnabled(step + 1 < manuscript.stepCount());
  findChild<QWidget*>("remove")->setEnabled(manuscript.stepCount() > 1);
}

}  // namespace rebond
