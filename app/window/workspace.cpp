#include "app/window/workspace.h"

#include <QTabBar>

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
      if (panels_.controls && widget(index)->isVisible())
        session_.preferences.setLayout(QString("share%1").arg(index),
                                       static_cast<double>(widget(index)->width()) / width());
    }
  });
  wireStage();
  wireLesson();
  session.appearance.follow(this, [this] {
    side_->setTabText(side_->indexOf(inspector_), tr("Lab"));
    side_->tabBar()->setAccessibleName(tr("Side panel"));
    if (side_->count() > 1)
      side_->setTabText(0, tr("Lesson"));
    shareWidth();
  });
}

void Workspace::wireStage() {
  Document* document = &session_.document;
  Player* player = &session_.player;
  SceneView* scene = &stage_->scene();
  Transport* transport = &stage_->transport();
  ParameterPanel* parameters = &inspector_->parameters();

  connect(document, &Document::opened, this, [=, this] {
    scene->reset(document->saved().camera);
    stage_->charts().fit();
  });
  connect(document, &Document::frameChanged, this, &Workspace::showFrame);
  connect(document, &Document::sceneChanged, this, [=] {
    parameters->showScene(document->scene(), document->saved().controls);
    transport->showNotice({});
  });
  connect(document, &Document::refused, transport, &Transport::showNotice);
  connect(document, &Document::computed, transport, &Transport::showProgress);
  connect(player, &Player::playingChanged, this, [=, this](bool isPlaying) {
    transport->showPlaying(isPlaying);
    if (!isPlaying && document->frame())
      showFrame();  // for screen readers, which are spared the captions of an animation
  });

  connect(scene, &SceneView::edited, document, &Document::edit);
  connect(scene, &SceneView::pointed, document, &Document::point);
  connect(scene, &SceneView::gestureEnded, document, &Document::endGesture);
  connect(parameters, &ParameterPanel::edited, document, &Document::edit);
  connect(parameters, &ParameterPanel::gestureEnded, document, &Document::endGesture);
  connect(parameters, &ParameterPanel::refused, transport, &Transport::showNotice);
  connect(transport, &Transport::backRequested, player, &Player::stepBack);
  connect(transport, &Transport::forwardRequested, player, &Player::stepForward);
  connect(transport, &Transport::playRequested, player, &Player::toggle);
  connect(transport, &Transport::speedChosen, player, &Player::setSpeed);
  connect(transport, &Transport::cancelRequested, document, &Document::stopComputing);
  connect(transport, &Transport::scrubbed, this, [=](int index) {
    player->jumpTo(document->timeline().run() ? Moment{index, 0} : Moment{0, index});
  });
  connect(&stage_->charts(), &ChartView::timeChosen, this, [=](double seconds) {
    if (const auto& run = document->timeline().run())
      player->jumpTo({static_cast<Tick>(std::clamp(std::round(seconds / run->h), 0.0,
                                                   static_cast<double>(document->timeline().length()))),
                      0});
  });
}

void Workspace::wireLesson() {
  LessonSession* lesson = &session_.lesson;
  StepPage* page = &lessonPanel_->page();
  connect(lesson, &LessonSession::changed, this, &Workspace::showLesson);
  connect(lesson, &LessonSession::reloaded, page, &StepPage::rebuild);
  connect(page, &StepPage::answered, lesson, &LessonSession::answer);
  connect(lessonPanel_, &LessonPanel::previousRequested, this, [=] { lesson->goTo(lesson->step() - 1); });
  connect(lessonPanel_, &LessonPanel::nextRequested, this, [=, this] {
    if (lesson->step() + 1 < lesson->lesson().stepCount())
      lesson->goTo(lesson->step() + 1);
    else
      emit finished();
  });
}

void Workspace::showFrame() {
  const Document& document = session_.document;
  const Frame& frame = *document.frame();
  const Timeline& timeline = document.timeline();
  const bool moves = timeline.run().has_value();
  stage_->showFrame(document.frame(), document.scene());
  stage_->transport().showStatus({frame.caption, frame.position,
                                  moves ? static_cast<int>(document.moment().tick) : frame.step,
                                  moves ? static_cast<int>(timeline.length()) : frame.stepCount - 1});
  inspector_->showFrame(frame);
  if (session_.lesson.isOpen()) {
    lessonPanel_->page().showValues(frame.values);
    lessonPanel_->page().showGoalMet(session_.lesson.isGoalMet());
  }
}

void Workspace::showLesson() {
  const LessonSession& lesson = session_.lesson;
  const bool hasScene = lesson.fault().isEmpty() && session_.document.isOpen();
  stage_->showFault(lesson.fault());
  inspector_->widget()->setVisible(lesson.fault().isEmpty());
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
  const int left = widthOf(0, hasRoom ? 0.37 : 0.26,
                           {std::min(22 * text, 0.29 * width()), std::max(30 * text, 0.29 * width())});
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
  return saved;
}

void Workspace::walkForward() {
  LessonSession& lesson = session_.lesson;
  if (lessonPanel_->scrollOn() || lesson.walkForward())
    return;
  if (lesson.isOpen() && lesson.step() + 1 < lesson.lesson().stepCount())
    lesson.goTo(lesson.step() + 1);
}

void Workspace::walkBack() {
  if (!session_.lesson.walkBack())
    session_.lesson.walkIntoPreviousStep();
}

}  // namespace rebond
