#include <QTest>

#include "model/scene/inputs.h"
#include "model/scene/logging.h"
#include "tests/support/suite.h"

namespace rebond {

class InputLogTest : public QObject {
  Q_OBJECT

  static constexpr NumberKey g{"g"};
  static constexpr NumberKey seed{"seed"};
  static constexpr Hand jumping{.keys = {.jump = true}};
  static constexpr Hand running{.keys = {.right = true}};

  static Body at(double x) {
    Body body;
    body.shape = Circle{1};
    body.position = {x, 0};
    return body;
  }
  /// g is 10, then 5 from tick 30, then 2 from tick 60.
  static Scene played() {
    return {.lab = "any",
            .bodies = {at(0), at(3), at(6)},
            .parameters = {g.is(10), seed.is(1)},
            .inputs = {{30, {g.is(5)}}, {60, {g.is(2)}}}};
  }
  static Scene edited(const Playhead& playhead, const std::function<void(Scene&)>& change) {
    Scene shown = sceneAt(played(), playhead.tick);
    shown.bodies = playhead.arriving.value_or(shown.bodies);
    Scene wanted = shown;
    change(wanted);
    return withEdit(played(), shown, wanted, playhead);
  }

 private slots:
  void anEditKeepsThePastAndDropsTheFuture() {
    const Scene scene = edited({.tick = 40}, [](Scene& wanted) { wanted.set(g, 7); });
    QVERIFY(scene.inputs == (Inputs{{30, {g.is(5)}}, {40, {g.is(7)}}}));
    QCOMPARE(scene.get(g), 10);
    QVERIFY(parametersAt(scene, 39) == (Parameters{g.is(5), seed.is(1)}));
    QVERIFY(parametersAt(scene, 40) == (Parameters{g.is(7), seed.is(1)}));
  }

  void aTimelessParameterChangesTheWholeRunAndDropsNothing() {
    const Scene scene =
        edited({.tick = 40, .timeless = idsOf(seed)}, [](Scene& wanted) { wanted.set(seed, 9); });
    QCOMPARE(scene.get(seed), 9);
    QVERIFY(scene.inputs == played().inputs);
  }

  void newRulesAtTheStartKeepAPlayButNewBodiesDoNot() {
    const Playhead start{.bodiesMove = true};
    QVERIFY(edited(start, [](Scene& wanted) { wanted.set(g, 1); }).inputs == played().inputs);
    QVERIFY(edited(start, [](Scene& wanted) { wanted.bodies.pop_back(); }).inputs.empty());
  }

  void onlyTheBodyThatWasMovedIsLogged() {
    const Playhead playhead{.tick = 70, .bodiesMove = true, .arriving = std::vector{at(1), at(4), at(7)}};
    const Input input = edited(playhead, [](Scene& wanted) { wanted.bodies[1] = at(5); }).inputs.back();
    QVERIFY(input == (Input{.tick = 70, .move = Move{1, at(5).position}}));
  }

  void removingABodyEndsThePull() {
    const Playhead playhead{
        .tick = 70, .bodiesMove = true, .hand = {.tug = MouseJoint{2, {}, {}}}, .arriving = played().bodies};
    QVERIFY(!sceneAt(edited(playhead, [](Scene& wanted) { wanted.bodies.pop_back(); }), 70).hand.tug);
    QVERIFY(sceneAt(edited(playhead, [](Scene& wanted) { wanted.set(g, 1); }), 70).hand.tug);
  }

  void aKeyIsLoggedAtItsTickOrInTheSceneItself() {
    QVERIFY(withHand(played(), 30, running, {}, -1).inputs ==
            (Inputs{{.tick = 30, .parameters = {g.is(5)}, .hand = running}}));
    const Scene fromTheStart = withHand(played(), 0, running, {}, -1);
    QVERIFY(fromTheStart.hand == running && fromTheStart.inputs.empty());
  }

  void aTapBetweenTwoTicksLastsOne() {
    const Scene scene = withHand(withHand(played(), 80, jumping, {}, -1), 80, {}, jumping, 80);
    QVERIFY(sceneAt(scene, 80).hand == jumping && sceneAt(scene, 81).hand == Hand{});
    const Scene held = withHand(withHand(played(), 79, jumping, {}, -1), 80, {}, jumping, 79);
    QVERIFY(sceneAt(held, 80).hand == Hand{});
  }
};

REBOND_SUITE(InputLogTest)

}  // namespace rebond

#include "input_log_test.moc"
