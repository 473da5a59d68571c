#include "app/window/presenter_view.h"

#include <QBoxLayout>
#include <QEvent>
#include <QTime>

#include "app/window/lab_wiring.h"

namespace rebond {
namespace {

/// The notes, then each question as it stands once answered.
StepContent notesOf(StepContent content) {
  const std::vector<Question> questions = content.text.questions();
  const Passage notes = content.text.asides(Aside::Kind::Teacher);
  content.text.blocks.clear();
  if (!notes.empty())
    content.text.blocks.emplace_back(notes);
  for (int i = 0; i < std::ssize(questions); ++i) {
    content.text.blocks.emplace_back(questions[i]);
    content.answers[i] = std::nullopt;
  }
  content.introduction.clear();
  content.hasGoal = false;
  return content;
}

}  // namespace

PresenterView::PresenterView(Session& session, Workspace& workspace, QWidget* parent)
    : QWidget(parent, Qt::Window),
      session_(session),
      workspace_(workspace),
      notes_(new StepPage(session.appearance, session.formulas)),
      parameters_(new ParameterPanel(session.appearance)) {
  setObjectName("presenterView");
  setAttribute(Qt::WA_ShowWithoutActivating);
  setFocusPolicy(Qt::ClickFocus);
  addActions(parent->actions());  // the clicker works whichever window has the keyboard
  session.appearance.follow(this, [this] { setWindowTitle(tr("Presenter's view")); });

  notes_->setPresenting(true);
  auto* page = new QScrollArea;
  page->setWidget(notes_);
  page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  page->installEventFilter(this);
  auto* controls = new QScrollArea;
  auto* column = new QVBoxLayout(new QWidget);
  column->addWidget(parameters_);
  column->addStretch(1);
  controls->setWidget(column->parentWidget());
  controls->setWidgetResizable(true);
  next_->setObjectName("nextPress");
  next_->setWordWrap(true);
  clock_->setObjectName("clock");
  for (QLabel* label : {next_, clock_})
    label->setStyleSheet("font-size: 24px; font-weight: 600");
  QPushButton* back = makeButton(session.appearance, "pressBack", [] { return tr("Back"); });
  QPushButton* on = makeButton(session.appearance, "pressOn", [] { return tr("Go on"); });
  on->setProperty("primary", true);

  auto* middle = new QHBoxLayout;
  middle->addWidget(page, 3);
  middle->addWidget(controls, 2);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(next_, 1);
  bottom->addWidget(back);
  bottom->addWidget(on);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(20, 14, 20, 14);
  layout->addWidget(clock_, 0, Qt::AlignRight);
  layout->addLayout(middle, 1);
  layout->addLayout(bottom);
  resize(960, 600);

  wireParameters(session.document, *parameters_, workspace.stage());
  connect(back, &QPushButton::clicked, &workspace, &Workspace::walkBack);
  connect(on, &QPushButton::clicked, &workspace, &Workspace::walkForward);
  connect(&session.lesson, &LessonSession::changed, this, &PresenterView::showLesson);
  connect(&session.document, &Document::sceneChanged, this, &PresenterView::showControls);
  connect(&session.document, &Document::frameChanged, this, &PresenterView::showFrame);
  connect(&session.player, &Player::playingChanged, this, &PresenterView::showFrame);
  connect(&ticking_, &QTimer::timeout, this, &PresenterView::showClock);
}

void PresenterView::showEvent(QShowEvent* event) {
  if (!event->spontaneous())
    sinceStart_.start();
  ticking_.start(std::chrono::seconds(1));
  showClock();
  showControls();
  showLesson();
}

void PresenterView::hideEvent(QHideEvent* /*event*/) {
  ticking_.stop();
}

bool PresenterView::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Resize)
    notes_->fitInto(static_cast<QWidget*>(watched)->size() - QSize(4, 2));
  return false;
}

void PresenterView::showClock() {
  clock_->setText(tr("%1 min since the start · %2")
                      .arg(sinceStart_.elapsed() / 60'000)
                      .arg(QTime::currentTime().toString("HH:mm")));
}

void PresenterView::showLesson() {
  if (!isVisible())
    return;
  notes_->setVisible(session_.lesson.isOpen());
  if (session_.lesson.isOpen())
    notes_->showStep(notesOf(session_.lesson.content()));
  showFrame();
}

void PresenterView::showControls() {
  if (const Document& document = session_.document; isVisible() && document.isOpen())
    parameters_->showScene(document.scene(), document.saved().scene, document.saved().controls);
}

void PresenterView::showFrame() {
  if (!isVisible() || !session_.document.frame())
    return;
  notes_->showValues(session_.document.frame()->values);
  next_->setText(tr("Next press: %1").arg(nextPress()));
}

QString PresenterView::nextPress() const {
  const LessonSession& session = session_.lesson;
  if (workspace_.lessonPanel().hasMoreBelow())
    return tr("scrolls the text");
  if (session.hasWalkLeft()) {
    if (session_.player.isPlaying())
      return tr("skips to the end of the animation");
    return session_.player.goesByLines() ? tr("takes one step of the algorithm") : tr("plays the animation");
  }
  if (!session.isOpen() || (session.isClosing() && session.nextLesson().isEmpty()))
    return tr("nothing, this is the end");
  if (session.isClosing())
    return tr("opens the lesson %1").arg(quoted(outlineOfLesson(session.nextLesson()).title));
  if (const std::optional<Press> press = session.nextPress()) {
    if (press->question)
      return tr("reveals the answer");
    return press->solvesChallenge ? tr("shows the solution") : tr("changes the scene");
  }
  const std::vector<StepText>& steps = session.lesson().text().steps;
  return session.step() + 1 < std::ssize(steps)
             ? tr("opens the step %1").arg(quoted(steps[session.step() + 1].title))
             : tr("shows the closing card");
}

}  // namespace rebond
