#include <QSignalSpy>

#include "app/window/pair_dialog.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/editing/joint_edits.h"
#include "views/labs/registry.h"

namespace rebond {

/// The labs whose bodies move by themselves, in the real window.
class PlayTest : public QObject {
  Q_OBJECT

  /// As the player's timer would, but by a known count.
  static void advance(Driver& driver, int ticks, std::vector<QJsonObject>* seen = nullptr) {
    Document& document = driver.session.document;
    for (int i = 0; i < ticks; ++i) {
      if (seen)
        seen->push_back(document.timeline().labAt(document.moment().tick).results());
      document.seek({document.moment().tick + 1, 0});
    }
  }
  static void checkReplay(Driver& driver, const std::vector<QJsonObject>& seen) {
    const SavedScene& saved = driver.session.document.saved();
    const SavedScene read = parseScene(sceneToJson(saved, specOf(saved.scene)), "", labSpecs());
    QVERIFY(read == saved);
    Timeline replay = playThrough(read.scene, {std::ssize(seen), 0});
    for (Tick tick = std::ssize(seen) - 1; tick >= 0; --tick) {
      QCOMPARE(replay.labAt(tick).results(), seen[tick]);
      QCOMPARE(driver.session.document.timeline().labAt(tick).results(), seen[tick]);
    }
  }
  static QPoint pixelOf(const Driver& driver, Vec2 place) {
    return driver.sceneView().camera().toPixels(place).toPoint();
  }
  static QString faultOf(const QString& lab, const QString& keys) {
    return errorOf(
        [&] { parseScene(QString(R"({"rebond": 1, "lab": "%1", %2})").arg(lab, keys), "", labSpecs()); });
  }

 private slots:
  void keysAndADraggedPlatformReplayBitForBit() {
    Driver driver;
    driver.window.openLab("platformer");
    std::vector<QJsonObject> seen;
    QTest::keyPress(&driver.sceneView(), Qt::Key_Right);
    QVERIFY(driver.session.player.isPlaying());
    driver.session.player.pause();
    advance(driver, 40, &seen);
    QTest::keyPress(&driver.sceneView(), Qt::Key_Up);
    QTest::keyRelease(&driver.sceneView(), Qt::Key_Up);
    driver.session.player.pause();
    advance(driver, 30, &seen);
    QCOMPARE(driver.value("jumps"), 1);
    const Vec2 plank = driver.scene().bodies[8].position;
    const Body hero = driver.scene().bodies[0];
    driver.drag(plank, plank + Vec2{0, 2});
    CHECK_NEAR(driver.scene().bodies[8].position.y, plank.y + 2, 0.05);
    QVERIFY(driver.scene().bodies[0] == hero);
    driver.window.findChild<QAction*>("addShape0")->trigger();
    advance(driver, 200, &seen);
    checkReplay(driver, seen);

    driver.session.document.seek({20, 0});
    QTest::keyRelease(&driver.sceneView(), Qt::Key_Right);
    QCOMPARE(driver.session.document.saved().scene.inputs.size(), 1U);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(driver.session.document.saved().scene.inputs.size(), 3U);

    driver.key(Qt::Key_Home);
    driver.click("variable_jump");
    QCOMPARE(driver.session.document.saved().scene.inputs.size(), 3U);
    driver.session.document.seek({70, 0});
    QVERIFY(driver.value("jump_height") > 2);
  }

  void aPullAThrowAndJointsReplayBitForBit() {
    Driver driver;
    driver.session.appearance.setAnimates(false);
    driver.window.openLab("sandbox");
    SceneView& view = driver.sceneView();
    std::vector<QJsonObject> seen;
    advance(driver, 150, &seen);
    view.setPlaying(true);
    const Vec2 start = driver.scene().bodies[2].position;
    QTest::mousePress(&view, Qt::LeftButton, {}, pixelOf(driver, start));
    QTest::mouseMove(&view, pixelOf(driver, {4.5, 4}));
    advance(driver, 60, &seen);
    CHECK_NEAR(length(driver.scene().bodies[2].position - Vec2{4.5, 4}), 0, 0.05);
    QTest::mouseMove(&view, pixelOf(driver, {3, 5}));
    advance(driver, 3, &seen);
    QTest::mouseRelease(&view, Qt::LeftButton, {}, pixelOf(driver, {3, 5}));
    advance(driver, 3, &seen);
    QVERIFY(driver.scene().bodies[2].velocity.x < -5);

    view.setPlaying(false);
    driver.window.findChild<QAction*>("rod")->trigger();
    QTest::mouseClick(&view, Qt::LeftButton, {}, pixelOf(driver, {-3, 5.8}));
    QCOMPARE(driver.scene().joints.size(), 2U);
    advance(driver, 50, &seen);
    driver.window.findChild<QAction*>("delete")->trigger();
    QCOMPARE(driver.scene().joints.size(), 1U);
    advance(driver, 50, &seen);
    view.select(8);
    driver.window.findChild<QAction*>("pin")->trigger();
    driver.answering({[](QDialog& dialog) {
                       Driver::type(dialog.findChild<QWidget*>("mass"), "2,5");
                       dialog.accept();
                     }},
                     [&] { driver.window.findChild<QAction*>("properties")->trigger(); });
    QCOMPARE(driver.scene().bodies[8].mass, 2.5);
    advance(driver, 50, &seen);
    checkReplay(driver, seen);
  }

  void anEditThatCouldNotBeSavedIsRefused() {
    Scene scene = findLab(labSpecs(), "sandbox").defaultScene({{"g", 0.0}});
    scene.bodies = {plainBody("A", Circle{0.5}, {})};
    scene.bodies[0].velocity = {9e8, 0};
    scene.joints.clear();
    Document document;
    document.open({scene}, "");
    const QSignalSpy refusals(&document, &Document::refused);
    const auto pin = [&] {
      document.edit({withPin(document.scene(), 0, document.scene().bodies[0].position)});
    };
    document.edit({withRod(document.scene(), 0, {}, {2e9, 0})});
    QCOMPARE(refusals.size(), 1);
    document.seek({120, 0});
    QTRY_COMPARE(std::round(document.scene().bodies[0].position.x), 1.8e9);
    pin();
    QCOMPARE(refusals.size(), 2);
    for (const QList<QVariant>& refusal : refusals)
      CHECK_HOLDS(refusal.front().toString(), "too far away");
    QVERIFY(document.saved().scene == scene);
    document.seek({30, 0});
    QTRY_COMPARE(std::round(document.scene().bodies[0].position.x), 4.5e8);
    pin();
    QCOMPARE(document.scene().joints.size(), 1U);
    QCOMPARE(errorOf([&] { readableSceneFile(document.saved(), specOf(scene)); }), "");
  }

  void steppingBackAcrossAHitIsExact() {
    Scene scene = findLab(labSpecs(), "sandbox").defaultScene({{"g", 0.0}});
    scene.bodies = {plainBody("A", Circle{0.5}, {-2, 0}), plainBody("B", Circle{0.5}, {})};
    scene.bodies[0].velocity = {1, 0};
    scene.joints.clear();
    Timeline timeline = playThrough(scene);
    CHECK_NEAR(timeline.frameAt({70, 0}).value("vb")->number, 0.5, 1e-12);
    QVERIFY(timeline.frameAt({59, 0}).value("va")->number == 1 &&
            timeline.frameAt({59, 0}).value("vb")->number == 0);
  }

  void aContactOpensItsVeryPair() {
    for (const char* lab : {"platformer", "sandbox"}) {
      Driver driver;
      driver.session.appearance.setAnimates(false);
      driver.window.openLab(lab);
      advance(driver, 8);
      const ContactSpot contact = driver.frame().contacts.at(0);
      const SavedScene before = driver.session.document.saved();
      QTest::mouseClick(&driver.sceneView(), Qt::LeftButton, {}, pixelOf(driver, contact.at));
      auto* dialog = driver.window.findChild<PairDialog*>();
      QVERIFY(dialog && dialog->document().scene().lab == "sat");
      const std::vector<Body>& pair = dialog->document().scene().bodies;
      QVERIFY(pair[0].position == driver.scene().bodies[contact.a].position &&
              pair[1].shape == driver.scene().bodies[contact.b].shape);
      // In the platformer, it is the pair before the push: sunk by g h².
      const double depth = dialog->document().frame()->value("depth")->number;
      CHECK_NEAR(depth, contact.tested ? 30.0 / 3600 : 0.0025, contact.tested ? 1e-12 : 0.0025);
      dialog->reject();
      QVERIFY(driver.session.document.saved() == before);
    }
  }

  void badPlayIsRefusedWithItsCause() {
    const QString ball = R"("bodies": [{"name": "A", "type": "circle", "radius": 1}], )";
    CHECK_HOLDS(faultOf("platformer", ball.chopped(2)), "named \"player\"");
    CHECK_HOLDS(faultOf("platformer", R"("keys": ["rihgt"])"), "Did you mean “right”?");
    CHECK_HOLDS(
        faultOf("platformer", R"("inputs": [{"tick": 1, "edit": {"at": 0, "remove": 1, "bodies": []}}])"),
        "named \"player\"");
    CHECK_HOLDS(faultOf("platformer", R"("joints": [])"), "takes no joints");
    CHECK_HOLDS(
        faultOf("sandbox",
                ball + R"("joints": [{"type": "pin", "bodies": ["B"], "anchors": [[0, 0], [0, 0]]}])"),
        "no body has that name");
    CHECK_HOLDS(
        faultOf("sandbox", ball + R"("inputs": [{"tick": 1, "edit": {"at": 1, "remove": 1, "bodies": []}}])"),
        "remove");
    CHECK_HOLDS(faultOf("sandbox", ball + R"("pull": {"body": 1, "grip": [0, 0], "to": [0, 0]})"),
                "pull.body");
  }
};

REBOND_SUITE(PlayTest)

}  // namespace rebond

#include "play_test.moc"
