#include "app/window/lab_wiring.h"

#include "views/labs/registry.h"

namespace rebond {
namespace {

void showDocument(const Document& document, Stage& stage, Inspector& inspector) {
  const Frame& frame = *document.frame();

  const bool moves = document.run().has_value();
  stage.showFrame(document.frame(), document.scene());
  stage.transport().showStatus({frame.caption, frame.position,
                                moves ? static_cast<int>(document.moment().tick) : frame.traceStep,
                                moves ? static_cast<int>(document.length()) : frame.traceStepCount - 1});

  inspector.showFrame(frame);
}

void wireTransport(Document* document, Player* player, Transport* transport) {
  QObject::connect(document, &Document::refused, transport, &Transport::showNotice);
  QObject::connect(document, &Document::computed, transport, &Transport::showProgress);
  QObject::connect(transport, &Transport::backRequested, player, &Player::stepBack);
  QObject::connect(transport, &Transport::forwardRequested, player, &Player::stepForward);
  QObject::connect(transport, &Transport::playRequested, player, &Player::toggle);
  QObject::connect(transport, &Transport::speedChosen, player, &Player::setSpeed);
  QObject::connect(transport, &Transport::cancelRequested, document, &Document::stopComputing);
  QObject::connect(transport, &Transport::scrubbed, player,
                   [=](int index) { player->jumpTo(document->run() ? Moment{index, 0} : Moment{0, index}); });
}

}  // namespace

void wireParameters(Document& document, ParameterPanel& parameters, Stage& stage) {
  QObject::connect(&document, &Document::frameChanged, &parameters,
                   [&] { parameters.keepUpWith(document.scene()); });
  QObject::connect(&parameters, &ParameterPanel::edited, &document, &Document::edit);
  QObject::connect(&parameters, &ParameterPanel::gestureEnded, &document, &Document::endGesture);
  QObject::connect(&parameters, &ParameterPanel::numberEntered, &stage, [&] {
    // Or the arrows would go to the field, and not to a game or to the lesson's walk.
    if (specOf(document.scene()).play == Play::Keys || stage.window()->isFullScreen())
      stage.scene().setFocus();
  });
  QObject::connect(&parameters, &ParameterPanel::refused, &stage.transport(), &Transport::showNotice);
}

void wireLab(Document& document, Player& player, Stage& stage, Inspector& inspector) {
  SceneView* scene = &stage.scene();
  Transport* transport = &stage.transport();
  ParameterPanel* parameters = &inspector.parameters();
  wireTransport(&document, &player, transport);

  QObject::connect(&document, &Document::opened, &stage, [&] {
    stage.scene().reset(document.saved().camera);
    stage.charts().fit();
  });
  QObject::connect(&document, &Document::frameChanged, &stage,
                   [&] { showDocument(document, stage, inspector); });
  QObject::connect(&document, &Document::sceneChanged, &stage, [=, &document] {
    parameters->showScene(document.scene(), document.saved().scene, document.saved().controls);
    transport->showNotice({});
  });
  QObject::connect(&player, &Player::playingChanged, &stage, [&](bool isPlaying) {
    stage.transport().showPlaying(isPlaying);
    stage.scene().setPlaying(isPlaying);
    if (!isPlaying && document.frame())  // for screen readers, which are spared the captions of an animation
      showDocument(document, stage, inspector);
  });

  QObject::connect(scene, &SceneView::edited, &document, &Document::edit);
  QObject::connect(scene, &SceneView::pointed, &document, &Document::point);
  QObject::connect(scene, &SceneView::partPointed, &document, &Document::pointAt);
  QObject::connect(&inspector, &Inspector::partPointed, &document, &Document::pointAt);
  QObject::connect(scene, &SceneView::gestureEnded, &document, &Document::endGesture);
  QObject::connect(scene, &SceneView::handChanged, &document, [&](const Hand& hand) {
    document.hold(hand);
    if (hand.keys != Keys{} && !player.isPlaying() && !player.goesByLines())
      player.play();
  });
  wireParameters(document, *parameters, stage);
  QObject::connect(&stage.charts(), &ChartView::timeChosen, &player, [&](double seconds) {
    if (const auto& run = document.run())
      player.jumpTo({static_cast<Tick>(std::clamp(std::round(seconds / run->h), 0.0,
                                                  static_cast<double>(document.length()))),
                     0});
  });
}

}  // namespace rebond
