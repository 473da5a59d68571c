#include "app/window/workspace.h"

#include <QTabBar>

#include "app/window/lab_wiring.h"
#include "views/widgets/cross_fade.h"

namespace rebond {

Workspace::Workspace(Session& session)
    : session_(session),
      lessonPanel_(new LessonPanel(session.appearance, session.formulas)),
      stage_(new Stage(session.appearance)),
      inspector_(new Inspector(session.appearance)) {
  setHandleWidth(1);
  setChildrenCollapsible(false);
  side_->setTabBarAutoHide(true);
  side_->setDocumentMode(true);
  side_->addTab(inspector_, {});
  lessonPanel_->setMinimumWidth(240);
  side_->setMinimumWidth(280);
  addWidget(lessonPanel_);
  addWidget(stage_);
  addWidget(side_);
  connect(this, &QSplitter::splitterMoved, this, [this] {
    for (const int index : {0, 2}) {
      if (panels_.controls && !coding_ && widget(index)->isVisible())
        session_.preferences.setLayout(QString("share%1").arg(index),
                                       static_cast<double>(widget(index)->width()) / width());
    }
  });
  wireLab(session.document, session.player, *stage_, *inspector_);
  wireLesson();
  session.appearance.follow(this, [this] {
    side_->setTabText(side_->indexOf(inspector_), tr("Lab"));
    side_->tabBar()->setAccessibleName(tr("Side panel"));
    if (side_->count() > 1)
      side_->setTabText(0, tr("Lesson"));
    shareWidth();
  });
}

void Workspace::wireLesson() {
  LessonSession* lesson = &session_.lesson;
  StepPage* page = &lessonPanel_->page();
  connect(lesson, &LessonSession::changed, this, &Workspace::showLesson);
  connect(&session_.document, &Document::frameChanged, this, [=, this] {
    if (lesson->isOpen() && session_.document.fault().isEmpty()) {
      page->showValues(session_.document.frame()->values);
      page->showGoalMet(lesson->isGoalMet());
      if (!lessonPanel_->code().isHidden())
        lessonPanel_->code().showListing(listingAt(session_.document.frame()->source));
    }
  });
  connect(&session_.document, &Document::sceneChanged, this, &Workspace::showFault);
  connect(lesson, &LessonSession::reloaded, page, &StepPage::rebuild);
  connect(page, &StepPage::answered, lesson, &LessonSession::answer);
  connect(lessonPanel_, &LessonPanel::previousRequested, this,
          [=] { lesson->goTo(lesson->step() - (lesson->isClosing() ? 0 : 1)); });
  connect(lessonPanel_, &LessonPanel::nextRequested, this, &Workspace::goOn);
  connect(page, &StepPage::solutionAsked, lesson,
          [=](int question) { lesson->answer(question, std::nullopt); });
  connect(lesson, &LessonSession::moved, this, &Workspace::prepareFormulas);
  connect(page, &StepPage::offerTaken, this, [=, this] {
    if (lesson->isClosing())
      emit finished(lesson->exercise());
    else
      lesson->press();
  });
  connect(page, &StepPage::numberGiven, lesson, &LessonSession::answerWith);
  connect(page, &StepPage::anotherAsked, lesson, &LessonSession::drawAnother);
  wireParameters(session_.document, lessonPanel_->parameters(), *stage_);
  connect(&session_.document, &Document::sceneChanged, this, &Workspace::showUnderText);
  auto* fade = new CrossFade(*stage_);
  connect(lesson, &LessonSession::aboutToChangeScene, fade, [=, this] {
    if (session_.appearance.animates())
      fade->remember();
  });
  connect(lesson, &LessonSession::sceneChangedAbruptly, fade, &CrossFade::start);
}

/// So that a press does not show dots while they are typeset.
void Workspace::prepareFormulas() {
  const LessonSession& session = session_.lesson;
  for (int step = session.step();
       session.isOpen() && step < std::min(session.step() + 2, session.lesson().stepCount()); ++step) {
    session.lesson().text().steps[step].forEachNode([this](const Node& node) {
      if (node.isFormula())
        session_.formulas.find(formulaOf(node));
    });
  }
}

void Workspace::goOn() {
  LessonSession& lesson = session_.lesson;
  if (lesson.isClosing())
    emit finished(lesson.nextLesson());
  else if (lesson.step() + 1 < lesson.lesson().stepCount())
    lesson.goTo(lesson.step() + 1);
  else
    lesson.showClosingCard();
}

void Workspace::showUnderText() {
  const Document& document = session_.document;
  const bool isWanted = session_.lesson.isOpen() && !session_.lesson.isClosing() &&
                        session_.lesson.fault().isEmpty() && document.isOpen();
  const bool hasControls = isWanted && !document.saved().controls.empty();
  if (hasControls)
    lessonPanel_->parameters().showScene(document.scene(), document.saved().scene, document.saved().controls);
  lessonPanel_->parameters().setVisible(hasControls);
  const bool hasCode = isWanted && document.saved().showsCode;
  if (hasCode)
    lessonPanel_->code().showListing(listingAt(document.frame()->source));
  if (lessonPanel_->code().isHidden() == hasCode) {
    lessonPanel_->code().setVisible(hasCode);
    shareWidth();
  }
}

void Workspace::showFault() {
  stage_->showFault(session_.lesson.fault().isEmpty() ? session_.document.fault() : session_.lesson.fault());
}

void Workspace::showLesson() {
  const LessonSession& lesson = session_.lesson;
  const bool hasScene =
      lesson.fault().isEmpty() && session_.document.isOpen() && session_.document.fault().isEmpty();
  showFault();
  inspector_->widget()->setVisible(lesson.fault().isEmpty());
  showUnderText();
  setPanels(panels_);
  if (!lesson.isOpen())
    return;
  lessonPanel_->page().showValues(hasScene ? session_.document.frame()->values : std::vector<NamedValue>());
  lessonPanel_->page().showGoalMet(lesson.isGoalMet());
  lessonPanel_->showStep(lesson.content());
}

void Workspace::setPanels(const Panels& panels) {
  panels_ = panels;
  lessonPanel_->setVisible(panels.lesson && session_.lesson.isOpen());
  side_->setVisible(panels.inspector);
  lessonPanel_->setButtonsVisible(panels.controls);
  lessonPanel_->page().setPresenting(!panels.controls);
  stage_->scene().setHandlesShy(!panels.controls && session_.lesson.isOpen());
  stage_->transport().setControlsVisible(panels.controls);
  shareWidth();
  emit panelsChanged();
}

void Workspace::setEditor(QWidget* editor) {
  if (side_->count() > 1)
    side_->removeTab(0);
  if (editor)
    side_->setCurrentIndex(side_->insertTab(0, editor, tr("Lesson")));
  setPanels({true, true, panels_.controls});
}

void Workspace::setCodingPanel(QWidget* panel) {
  if (QWidget* wanted = panel ? panel : lessonPanel_; wanted != widget(0)) {
    QWidget* replaced = replaceWidget(0, wanted);
    replaced->setParent(window());  // which still owns it
    replaced->hide();
  }
  coding_ = panel;
  if (panel)
    panel->show();
  setPanels(panels_);
}

void Workspace::shareWidth() {
  const auto widthOf = [&](int index, double usualShare, Interval sensible) {
    const double chosen =
        panels_.controls ? session_.preferences.layout(QString("share%1").arg(index)).toDouble() : 0;
    const double pixels =
        chosen > 0.05 && chosen < 0.6 ? chosen * width() : sensible.clamp(usualShare * width());
    return widget(index)->isHidden() ? 0 : qRound(pixels);
  };
  const double text = session_.appearance.theme().textPixels;
  const double controls = session_.appearance.panelTheme().textPixels;
  const bool hasRoom = side_->isHidden() && !panels_.controls;
  const double least =
      hasRoom && !lessonPanel_->code().isHidden() ? 0.48 * width() : std::min(22 * text, 0.29 * width());
  const int left =
      coding_ ? qRound(0.4 * width())
              : widthOf(0, hasRoom ? 0.37 : 0.26, {least, std::max({least, 30 * text, 0.29 * width()})});
  const int right = widthOf(2, 0.25, {std::min(25 * controls, 0.3 * width()), 31 * controls});
  setSizes({left, width() - left - right, right});
}

void Workspace::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  shareWidth();
}

SavedScene Workspace::currentScene() const {
  SavedScene saved = session_.document.saved();
  saved.camera = stage_->scene().chosenFraming();
  // A step may name a control that an edit has since taken away, such as a formula's constant.
  std::erase_if(saved.controls, [&](const std::string& id) {
    return std::ranges::count(specOf(saved.scene).settableIn(saved.scene), id, &ParameterSpec::id) == 0;
  });
  return saved;
}

void Workspace::walkForward() {
  emit aboutToWalk();
  LessonSession& lesson = session_.lesson;
  if (lessonPanel_->scrollOn() || lesson.walkForward())
    return;
  // A press too many must not throw the class back to the home screen.
  if (lesson.isOpen() && !(lesson.isClosing() && lesson.nextLesson().isEmpty()))
    goOn();
}

void Workspace::walkBack() {
  emit aboutToWalk();
  if (!session_.lesson.walkBack())
    session_.lesson.walkIntoPreviousStep();
}

}  // namespace rebond
