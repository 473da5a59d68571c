#include "model/shapes/polygon.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"
#include "views/editing/body_handles.h"
#include "views/editing/dragging.h"
#include "views/labs/registry.h"
#include "views/render/clipping.h"
#include "views/run/compose.h"
#include "views/run/listing.h"

namespace rebond {

/// What the labs say at each step, and the shared pieces under them.
class SteppingTest : public QObject {
  Q_OBJECT

  static Timeline timelineOf(const QString& json) {
    return playThrough(parseScene(R"({"rebond": 1, )" + json + '}', "", labSpecs()).scene);
  }
  static QString captionAt(Timeline& timeline, Moment moment) {
    return timeline.frameAt(moment).caption.replace(QChar(0x00a0), ' ');
  }
  static QString lineAt(Timeline& timeline, Moment moment) {
    const Listing listing = listingAt(timeline.frameAt(moment).source);
    return listing.lines.value(listing.running).trimmed();
  }

 private slots:
  void satStepsFollowTheCode() {
    Timeline timeline = timelineOf(
        R"("lab": "sat", "bodies": [{"type": "box", "size": [2, 2]}, {"type": "box", "size": [2, 2], "position": [1.5, 3]}])");
    const std::vector<std::pair<QString, QString>> steps{{"Push shortest", "each axis in turn"},
                                                         {"for (Side", "side of A"},
                                                         {"side.normal", "(1.00, 0.00)"},
                                                         {"project(a", "[−1.00, 1.00]"},
                                                         {"project(b", "[0.50, 2.50]"},
                                                         {"pushOut", "overlap by 0.50 m"},
                                                         {"shorter", "go on"},
                                                         {"for (Side", "side of A"},
                                                         {"side.normal", "(0.00, 1.00)"},
                                                         {"project(a", "[−1.00, 1.00]"},
                                                         {"project(b", "[2.00, 4.00]"},
                                                         {"pushOut", "gap of 1.00 m"},
                                                         {"return apart", "apart"}};
    QCOMPARE(timeline.frameAt({}).traceStepCount, steps.size());
    for (int step = 0; step < std::ssize(steps); ++step) {
      CHECK_HOLDS(lineAt(timeline, {0, step}), steps[step].first);
      CHECK_HOLDS(captionAt(timeline, {0, step}), steps[step].second);
      QCOMPARE(timeline.frameAt({0, step}).drawing.badge.text, step + 1 == std::ssize(steps) ? "Apart" : "");
    }
  }

  void thePushOutArrowFreesTheShape() {
    Timeline timeline = timelineOf(
        R"("lab": "sat", "bodies": [{"type": "box", "size": [10, 10], "position": [5, 5]}, {"type": "box", "size": [2, 2], "position": [2, 5]}])");
    CHECK_HOLDS(captionAt(timeline, {0, 5}), "contains the other: it takes 3.00 m");
    const Frame frame = timeline.frameAt(finalMoment);
    QCOMPARE(std::ranges::count_if(frame.drawing.items,
                                   [](const Item& item) {
                                     const auto* arrow = std::get_if<Arrow>(&item.content);
                                     return arrow && arrow->style.tone == Role::Overlap &&
                                            arrow->from == Vec2{3, 5} && arrow->to == Vec2{0, 5};
                                   }),
             1);
    QCOMPARE(frame.value("shared")->number, 2);
  }

  void aHullIsShownToBeWrong() {
    const QString scene =
        R"("lab": "sat", "bodies": [{"type": "polygon", "vertices": [[0,0],[4,0],[4,1],[1,1],[1,4],[0,4]]}, {"type": "circle", "radius": 0.5, "position": [2, 2]}])";
    QCOMPARE(timelineOf(scene).frameAt(finalMoment).drawing.badge.text, "Apart");
    Timeline hull = timelineOf(scene + R"(, "parameters": {"concave": "hull"})");
    QCOMPARE(hull.frameAt(finalMoment).drawing.badge.text, "Wrong answer: overlapping");
    QCOMPARE(hull.labAt(0).results()["contact"], "apart");
  }

  void sightingLaysTheAxisLevel() {
    Timeline timeline = timelineOf(R"("lab": "sat", "parameters": {"sight": true})");
    CHECK_NEAR(timeline.frameAt(finalMoment).drawing.turn, toRadians(-35), 1e-12);
  }

  void eulerIsWorkedLineByLine() {
    Timeline timeline = timelineOf(
        R"("lab": "integrators", "parameters": {"system": "projectile", "inside": true, "h": "1/30"})");
    CHECK_HOLDS(lineAt(timeline, {1, 2}), "x += h * v");
    CHECK_HOLDS(captionAt(timeline, {1, 2}), "y = 0 + 1/30 × (−0.327) = −0.0109 m");
    CHECK_HOLDS(lineAt(timeline, {1, 3}), "v += h * a");
    CHECK_HOLDS(captionAt(timeline, {1, 3}), "−0.327 + 1/30 × (−9.81) = −0.654 m/s");
  }

  void chronophotographyDifferences() {
    for (const auto& [differences, velocity, change] :
         {std::tuple("forward", "(2.00, −7.50)", "(0.00, −5.00)"),
          std::tuple("centred", "(2.00, −5.00)", "")}) {
      Timeline timeline = timelineOf(
          QString(
              R"("lab": "integrators", "parameters": {"system": "projectile", "g": 10, "vx0": 2, "duration": 2, "h": 0.1, "interval": 0.5, "differences": "%1"})")
              .arg(differences));
      Table table = timeline.frameAt(finalMoment, {.view = "chronophotography"}).tables[0];
      QCOMPARE(table.rows.size(), 5);
      QCOMPARE(table.rows[1].cells[2].text.replace(QChar(0x00a0), ' '), velocity);
      QCOMPARE(table.rows[1].cells[3].text.replace(QChar(0x00a0), ' '), change);
      CHECK_HOLDS(table.rows[2].cells[3].text, *change == '\0' ? "−10.00" : "−5.00");
    }
  }

  void aFixedStepFrameIsWorkedLineByLine() {
    Timeline timeline = timelineOf(
        R"("lab": "frame-rate", "parameters": {"loop": "interpolated", "inside": true, "rate_a": 4, "h": 0.1, "g": 10})");
    QCOMPARE(timeline.frameAt({}).traceStepCount, 6);
    CHECK_HOLDS(captionAt(timeline, {0, 2}), "holds 250 ms");
    CHECK_HOLDS(captionAt(timeline, {0, 4}), "y = 0.900 m, and will leave 50 ms");
    CHECK_HOLDS(captionAt(timeline, {0, 5}),
                "50 % of the way from the previous state to the latest: y = 0.700 m");
    CHECK_HOLDS(lineAt(timeline, {0, 5}), "lerp");
  }

  void aDivergingMethodLeavesTheChartReadable() {
    Timeline timeline = timelineOf(
        R"("lab": "integrators", "parameters": {"x0": 1, "h": 0.2, "duration": 2000, "methods": "rk4,euler"})");
    const Frame frame = timeline.frameAt(finalMoment);
    const Plot& plot = frame.charts[0].plot;
    QVERIFY((Interval{-4, 4}.contains(plot.y.range) && plot.y.range.contains(Interval{-1, 1})));
    QCOMPARE(plot.notes.size(), 1);
    CHECK_HOLDS(plot.notes[0].text, "Explicit Euler diverges");
    CHECK_HOLDS(frame.caption, "Explicit Euler has diverged");
    QCOMPARE(timeline.labAt(timeline.length()).results()["methods"].toObject()["euler"],
             QJsonObject({{"diverged", true}}));
  }

  /// x₁ = 1 − 25 × 0.41² = −3.2 is still in the chart's margin; x₂ = 6.05 is not.
  void aCurveIsSaidToLeaveTheChartWhenItDoes() {
    Timeline timeline = timelineOf(
        R"("lab": "integrators", "parameters": {"x0": 1, "stiffness": 25, "h": 0.41, "methods": "semi-implicit"})");
    const Plot plot = timeline.frameAt(finalMoment).charts[0].plot;
    QVERIFY(plot.y.range.contains(-3.2025) && !plot.y.range.contains(6.05));
    CHECK_HOLDS(plot.notes.at(0).text, "t ≈ 0.82");
  }

  void aLongHistoryIsBoundedAndKeepsItsExtremes() {
    History history(1, 0.5, 0);
    for (int tick = 0; tick <= 300'001; ++tick)
      history.append(std::array{tick == 12'345 ? 9.0 : (tick == 250'003 ? -7.0 : std::sin(tick))});
    const std::vector<Vec2>& curve = *history.curve(0);
    QVERIFY(curve.size() <= 3 * History::mostRows + 1);
    QVERIFY(std::ranges::is_sorted(curve, {}, &Vec2::x));
    QVERIFY((std::ranges::max(curve, {}, &Vec2::y) == Vec2{6172.5, 9}));
    QVERIFY((std::ranges::min(curve, {}, &Vec2::y) == Vec2{125'001.5, -7}));
    QCOMPARE(curve.back().x, 150'000.5);
  }

  void aThinnedHistoryKeepsItsColumnsApartAndCanBeRewritten() {
    History history(2, 1, 0);
    for (int tick = 0; tick < 50'000; ++tick)
      history.append(std::array{1.0 * tick, -2.0 * tick});
    history.forgetFrom(32'768);
    for (int tick = 32'768; tick < 70'001; ++tick)
      history.append(std::array{1.0 * tick, 3.0 * tick});
    const auto isTrue = [](Vec2 point) { return point.y == (point.x < 32'768 ? -2 : 3) * point.x; };
    QVERIFY(std::ranges::all_of(*history.curve(1), isTrue));
    QCOMPARE(history.curve(1)->back().x, 70'000);
    const std::vector<Vec2> path = history.path(0, 1, 40'000);
    QVERIFY(std::ranges::all_of(path, isTrue));
    QCOMPARE(path.back().x, 40'000);
  }

  void seekingAcrossCopiesIsExact() {
    Timeline timeline =
        timelineOf(R"("lab": "integrators", "parameters": {"x0": 1, "h": 0.001, "duration": 3})");
    const std::unique_ptr<Lab> played = timeline.labAt(0).copy();
    Tick reached = 0;
    for (const Tick tick : {255, 256, 257, 1'000, 2'999}) {
      for (; reached < tick; ++reached)
        played->advance();
      timeline.labAt(2'999);
      QCOMPARE(timeline.labAt(tick).results(), played->results());
    }
  }

  void thinningStaysWithinItsTolerance() {
    const Camera camera = Camera::stretched({0, 0, 800, 300}, {{0, 10}, {-1.5, 1.5}});
    std::vector<Vec2> wave;
    for (int i = 0; i <= 20'000; ++i)
      wave.push_back({i / 2000.0, std::sin(i / 500.0)});
    const std::vector<QPolygonF> runs = visibleRuns(tellingPoints(wave, camera, infinity), camera, 0.2);
    QCOMPARE(runs.size(), 1);
    QVERIFY(runs[0].size() < 400);
    for (const Vec2 point : wave) {
      const Vec2 pixel = toVec(camera.toPixels(point));
      double nearest = infinity;
      for (qsizetype i = 1; i < runs[0].size(); ++i) {
        if (std::abs(runs[0][i].x() - pixel.x) < 60)
          nearest = std::min(
              nearest, length(pixel - nearestOnSegment(toVec(runs[0][i - 1]), toVec(runs[0][i]), pixel)));
      }
      QVERIFY(nearest < 0.3);
    }
  }

  void hugeAndMissingValuesAreCutToThePage() {
    const Camera camera = Camera::stretched({0, 0, 100, 100}, {{0, 10}, {0, 10}});
    const std::vector<QPolygonF> runs = visibleRuns(
        std::vector<Vec2>{{1, 5}, {2, 1e300}, {3, -1e300}, {4, notANumber}, {5, 5}, {6, 5}}, camera, 0.1);
    QCOMPARE(runs.size(), 3);
    for (const QPolygonF& run : runs)
      QVERIFY(camera.area.adjusted(-0.01, -0.01, 0.01, 0.01)
                  .contains(run.boundingRect().adjusted(0, 0, 1e-3, 1e-3)));
    CHECK_NEAR(runs[1].first().x(), 25, 1e-6);
  }

  void noDragMakesAShapeThatAFileWouldRefuse() {
    RandomShapes random(5);
    const LabSpec& lab = findLab(labSpecs(), "sat");
    Scene scene = lab.defaultScene();
    int refused = 0;
    for (int i = 0; i < 3'000; ++i) {
      if (i % 10 == 0)
        scene.bodies[0] =
            Body{.name = "", .shape = random.body(2).shape, .position = {}, .velocity = {}, .mass = {}};
      const std::vector<Handle> handles = handlesOf(scene.bodies[0], 0, Role::ShapeA, 0.2);
      const Handle& handle = handles[random.below(static_cast<int>(handles.size()))];
      const Vec2 target = i % 3 == 0 ? handles[0].at : Vec2{random.between(-3, 3), random.between(-3, 3)};
      const std::optional<Scene> after = dragged(
          scene, lab, {handle, handle.at, target, {i % 2 == 0 ? Vec2{0.5, 0.5} : Vec2{0.01, 0.01}, 0.5}});
      refused += after ? 0 : 1;
      scene = after.value_or(scene);
      QVERIFY(parseScene(sceneToJson({scene}, lab), "", labSpecs()).scene == scene);
      QVERIFY(!playThrough(scene).frameAt(finalMoment).caption.isEmpty());
    }
    QVERIFY(refused > 50 && refused < 1'000);
  }
};

REBOND_SUITE(SteppingTest)

}  // namespace rebond

#include "stepping_test.moc"
