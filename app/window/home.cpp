#include "app/window/home.h"

#include <QAction>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScrollBar>

#include "lessons/format/course.h"
#include "lessons/text/input_error.h"
#include "views/labs/registry.h"
#include "views/widgets/controls.h"

namespace rebond {
namespace {

constexpr int gutter = 16;

std::optional<LessonOutline> lessonIfSound(const QString& key) {
  try {
    return outlineOfLesson(key);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// So that "equation" finds « Équation », and a typed apostrophe a curly one.
QString searchable(const QString& text) {
  static const QRegularExpression accents(R"(\p{M})");
  return text.normalized(QString::NormalizationForm_KD)
      .remove(accents)
      .replace(QChar(0x2019), '\'')
      .toCaseFolded();
}

QString numberedTitle(const QString& key, const QString& own) {
  QString title = own.isEmpty() ? Home::tr("Untitled lesson") : own;
  for (const CourseEntry& entry : course()) {
    if (entry.id == key)
      title.prepend(QString::number(entry.number) + " · ");
  }
  return title;
}

}  // namespace

QString numberedTitle(const Lesson& lesson) {
  return numberedTitle(lesson.key(), lesson.text().title);
}

Home::Home(Session& session) : session_(session) {
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
  connect(&session.appearance, &Appearance::changed, this, &Home::rebuild);
  search_->setObjectName("search");
  search_->setClearButtonEnabled(true);
  connect(search_, &QLineEdit::textChanged, this, &Home::rebuild, Qt::QueuedConnection);
}

bool Home::isFound(const QString& words) const {
  const QString held = searchable(words);
  return std::ranges::all_of(searchable(search_->text()).split(' ', Qt::SkipEmptyParts),
                             [&](const QString& word) { return held.contains(word); });
}

bool Home::isLessonFound(const QString& key, const QString& summary) {
  if (search_->text().trimmed().isEmpty())
    return true;
  try {
    const Lesson lesson = openLesson(key);
    return isFound(numberedTitle(lesson) + ' ' + summary + ' ' + toMarkdown(lesson.text().source));
  } catch (const InputError&) {
    return isFound(key);
  }
}

QLayout* Home::finder() {
  search_->setPlaceholderText(tr("Search the lessons and the labs"));
  search_->setAccessibleName(search_->placeholderText());
  auto* row = new QHBoxLayout;
  row->addWidget(search_, 1);
  const auto addJump = [&](const char* name, const Wording& text, QWidget* const* heading) {
    QPushButton* button = makeButton(session_.appearance, name, text);
    connect(button, &QPushButton::clicked, this, [=, this] {
      if (*heading)
        verticalScrollBar()->setValue((*heading)->y());
    });
    row->addWidget(button);
  };
  addJump("toLabs", [] { return tr("Free play"); }, &labsHeading_);
  addJump("toOwnLessons", [] { return tr("Your lessons"); }, &ownHeading_);
  return row;
}

int Home::columnsThatFit() const {
  return std::clamp((width() - 3 * gutter) / (session_.appearance.panelTheme().em(19.5) + gutter), 1, 4);
}

void Home::showEvent(QShowEvent* /*event*/) {
  rebuild();
}

void Home::resizeEvent(QResizeEvent* event) {
  QScrollArea::resizeEvent(event);
  if (columnsThatFit() != columns_)
    rebuild();
}

Card* Home::lessonCard(const QString& key, const QString& summary) {
  const std::optional<LessonOutline> lesson = lessonIfSound(key);
  Card::Content content{QFileInfo(key).fileName(), tr("This folder cannot be opened."), 0,
                        [key] { return coverOfLesson(key, labSpecs()); }};
  if (lesson) {
    const int steps = lesson->stepCount;
    const int seen = std::min(steps, session_.preferences.stepsSeen(key));
    content.title = numberedTitle(key, lesson->title);
    content.detail =
        seen == 0 ? tr("%n step(s)", nullptr, steps) : tr("Steps seen: %1 of %2").arg(seen).arg(steps);
    if (!summary.isEmpty())
      content.detail.prepend(summary + '\n');
    content.progress = static_cast<double>(seen) / steps;
  }
  auto* card = new Card(session_.appearance, content);
  card->setObjectName("lesson:" + key);
  connect(card, &Card::clicked, this, [=, this] { emit lessonChosen(key, 0); });
  return card;
}

QWidget* Home::resumeButton() {
  const Preferences::Place place = session_.preferences.lastPlace();
  const std::optional<LessonOutline> lesson =
      place.lesson.isEmpty() ? std::nullopt : lessonIfSound(place.lesson);
  if (!lesson)
    return nullptr;
  const int step = std::clamp(place.step, 0, lesson->stepCount - 1);
  const QString title = numberedTitle(place.lesson, lesson->title).left(60).replace('&', "&&");
  QPushButton* button = makeButton(session_.appearance, "resume", [=] {
    return tr("Resume %1, step %2").arg(title, QString::number(step + 1));
  });
  button->setProperty("primary", true);
  connect(button, &QPushButton::clicked, this, [=, this] { emit lessonChosen(place.lesson, step); });
  return button;
}

std::vector<Home::Shelf> Home::shelves() {
  std::vector<Shelf> shelves;
  for (const CourseEntry& entry : course()) {
    if (shelves.empty() || shelves.back().title != entry.part)
      shelves.push_back({entry.part});
    if (isLessonFound(entry.id, entry.summary))
      shelves.back().cards.push_back(lessonCard(entry.id, entry.summary));
  }

  shelves.push_back({tr("Free play"), {}, &labsHeading_});
  for (const LabSpec& lab : labSpecs()) {
    if (!isFound(lab.title + ' ' + lab.summary))
      continue;
    auto* card = new Card(session_.appearance,
                          {lab.title, lab.summary, 0, [&lab] { return SavedScene{lab.defaultScene()}; }});
    card->setObjectName("lab:" + QString::fromStdString(lab.id));
    connect(card, &Card::clicked, this, [&lab, this] { emit labChosen(QString::fromStdString(lab.id)); });
    shelves.back().cards.push_back(card);
  }

  shelves.push_back({tr("Your lessons"), {}, &ownHeading_});
  auto* fresh = new Card(session_.appearance, {tr("New lesson"), tr("Write your own, step by step.")});
  fresh->setObjectName("newLesson");
  connect(fresh, &Card::clicked, this, &Home::newLessonChosen);
  shelves.back().cards.push_back(fresh);
  for (const QString& folder : session_.preferences.ownLessons()) {
    if (!isLessonFound(folder, {}))
      continue;
    Card* card = lessonCard(folder);
    auto* forget = new QAction(tr("Remove from this list"), card);
    connect(
        forget, &QAction::triggered, this,
        [=, this] {
          session_.preferences.forgetOwnLesson(folder);
          rebuild();
        },
        Qt::QueuedConnection);
    card->addAction(forget);
    card->setContextMenuPolicy(Qt::ActionsContextMenu);
    shelves.back().cards.push_back(card);
  }
  std::erase_if(shelves, [](const Shelf& shelf) { return shelf.cards.empty(); });
  return shelves;
}

void Home::rebuild() {
  if (!isVisible())
    return;
  columns_ = columnsThatFit();
  auto* content = new QWidget;
  auto* grid = new QGridLayout(content);
  grid->setContentsMargins(gutter, gutter, gutter, 2 * gutter);
  grid->setHorizontalSpacing(gutter);
  grid->setVerticalSpacing(gutter / 2);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(columns_ + 1, 1);
  for (int column = 1; column <= columns_; ++column)
    grid->setColumnMinimumWidth(column, session_.appearance.panelTheme().em(19.5));

  QLabel* welcome = makeLabel();
  welcome->setText(tr("Collisions and game physics, step by step"));
  welcome->setStyleSheet(
      QString("font-size: %1px; font-weight: 700").arg(session_.appearance.panelTheme().em(1.7)));
  grid->addWidget(welcome, 0, 1, 1, columns_);
  const bool isTyping = search_->hasFocus();
  QLayout* top = finder();
  if (QWidget* resume = resumeButton())
    top->addWidget(resume);
  grid->addLayout(top, 1, 1, 1, columns_);
  labsHeading_ = ownHeading_ = nullptr;

  // A short shelf shares its row with the one before.
  int row = 2;
  int column = 0;
  for (const Shelf& shelf : shelves()) {
    const int count = static_cast<int>(shelf.cards.size());
    if (column > 0 && column + count > columns_) {
      row += 2;
      column = 0;
    }
    QLabel* heading = makeLabel("heading");
    heading->setText(shelf.title.toUpper());
    heading->setContentsMargins(2, gutter / 2, 0, 0);
    grid->addWidget(heading, row, 1 + column);
    if (shelf.heading)
      *shelf.heading = heading;
    for (QWidget* card : shelf.cards) {
      if (column == columns_) {
        row += 2;
        column = 0;
      }
      grid->addWidget(card, row + 1, 1 + column++);
    }
  }
  grid->setRowStretch(row + 2, 1);
  if (QWidget* old = takeWidget())
    old->deleteLater();
  setWidget(content);
  search_->show();
  if (isTyping)
    search_->setFocus();
}

}  // namespace rebond
