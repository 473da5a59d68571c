#include <QJsonArray>

#include "model/collision/masks.h"
#include "model/collision/sat.h"
#include "tests/support/driver.h"
#include "tests/support/random_shapes.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"
#include "views/widgets/own_picture.h"

namespace rebond {

/// The detection labs, on inputs that trip up collision code.
class DetectionTest : public QObject {
  Q_OBJECT

  static Body box(Vec2 low, Vec2 high) { return plainBody("", Box{high - low}, lerp(low, high, 0.5)); }
  static Body circle(Vec2 centre, double radius) { return plainBody("", Circle{radius}, centre); }
  static Body polygon(std::vector<Vec2> vertices) { return plainBody("", Polygon{std::move(vertices)}, {}); }

  static Scene sceneOf(const char* lab, std::vector<Body> bodies, const Parameters& changes = {}) {
    Scene scene = findLab(labSpecs(), lab).defaultScene(changes);
    scene.bodies = std::move(bodies);
    return scene;
  }
  static QJsonObject resultOf(const char* lab, std::vector<Body> bodies) {
    return startLab(sceneOf(lab, std::move(bodies)))->results();
  }
  static Frame lastFrameOf(const Scene& scene) { return playThrough(scene).frameAt(finalMoment); }
  static Vec2 vectorOf(const QJsonValue& json) { return {json[0].toDouble(), json[1].toDouble()}; }

  static void checkOverlap(const QJsonObject& json, double depth, std::optional<Vec2> normal = {}) {
    QCOMPARE(json["contact"], "overlap");
    CHECK_NEAR(json["depth"].toDouble(), depth, 1e-6);
    CHECK_NEAR(length(vectorOf(json["normal"])), 1, 1e-12);
    CHECK_NEAR(length(vectorOf(json["normal"]) - normal.value_or(vectorOf(json["normal"]))), 0, 1e-12);
  }

 private slots:
  void thePlayerTheWallAndTheCoin() {
    checkOverlap(resultOf("aabb", {box({50, 50}, {80, 80}), box({70, 40}, {90, 120})}), 10, Vec2{1, 0});
    const LabSpec& lab = findLab(labSpecs(), "aabb");
    const Frame wall = lastFrameOf(lab.presetScene(lab.presets[0]));
    for (const auto& [id, text] : {std::pair("a_x", "50"), std::pair("b_y", "40"),
                                   std::pair("penetration_x", "10"), std::pair("penetration_y", "40")})
      QCOMPARE(wall.value(id)->text, text + QString("\u00a0px"));
    const Frame coin = lastFrameOf(lab.presetScene(lab.presets[1]));
    CHECK_NEAR(coin.value("penetration_x")->number, -20, 1e-9);
    CHECK_NEAR(coin.value("penetration_y")->number, -20, 1e-9);
    QCOMPARE(coin.value("first_false")->number, 2);
  }

  void touchingIsAHitOnlyWithOrEqual() {
    const std::vector<Body> bodies{box({0, 0}, {0.1 + 0.2, 1}),
                                   box({0.3, 0}, {2, 1})};  // not quite the same edge
    QCOMPARE(resultOf("aabb", bodies)["contact"], "touch");
    QCOMPARE(lastFrameOf(sceneOf("aabb", bodies)).value("collide")->number, 0);
    QCOMPARE(lastFrameOf(sceneOf("aabb", bodies, {{"comparison", std::string("or-equal")}}))
                 .value("collide")
                 ->number,
             1);
  }

  void boxesGiveTheKnownAnswers() {
    for (const char* lab : {"aabb", "gjk"}) {
      checkOverlap(resultOf(lab, {box({0, 0}, {10, 10}), box({1, 4}, {3, 6})}), 3, Vec2{-1, 0});
      checkOverlap(resultOf(lab, {box({0, 0}, {2, 2}), box({1.5, 0}, {3.5, 2})}), 0.5, Vec2{1, 0});
      QCOMPARE(resultOf(lab, {box({0, 0}, {1, 1}), box({1, 0}, {2, 1})})["contact"], "touch");
    }
    for (int degrees = 0; degrees < 360; degrees += 7)
      QCOMPARE(resultOf("gjk", {plainBody("", Box{}, {}, degrees),
                                plainBody("", Box{}, direction(toRadians(degrees)), degrees)})["contact"],
               "touch");
    CHECK_NEAR(
        resultOf("gjk", {polygon({{0, 0}, {4, 0}, {0, 4}}), polygon({{5, 1}, {1, 5}, {5, 5}})})["distance"]
            .toDouble(),
        1.414214, 1e-6);
  }

  void circlesGiveTheKnownAnswers() {
    for (const char* lab : {"circles", "gjk"}) {
      checkOverlap(resultOf(lab, {circle({100, 100}, 20), circle({110, 110}, 15)}), 20.857864,
                   normalized({1, 1}));
      CHECK_NEAR(resultOf(lab, {circle({100, 100}, 20), circle({200, 200}, 10)})["distance"].toDouble(),
                 111.421356, 1e-6);
      checkOverlap(resultOf(lab, {polygon({{0, 0}, {1, 0}, {2, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}}),
                                  circle({1, -0.25}, 0.5)}),
                   0.25, Vec2{0, -1});
      QCOMPARE(resultOf(lab, {polygon({{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}}),
                              circle({2, 2}, 0.5)})["contact"],
               "apart");
      checkOverlap(resultOf(lab, {circle({3, 3}, 1), circle({3, 3}, 0.5)}), 1.5);
      checkOverlap(resultOf(lab, {box({0, 0}, {2, 2}), circle({2, 2}, 0.5)}), 0.5);
    }
    const LabSpec& lab = findLab(labSpecs(), "circles");
    CHECK_HOLDS(
        playThrough(lab.presetScene(lab.presets[0])).frameAt({0, 3}).caption.replace(QChar(0xa0), ' '),
        "200 < 35² = 1225");
    CHECK_HOLDS(
        playThrough(lab.presetScene(lab.presets[1])).frameAt({0, 3}).caption.replace(QChar(0xa0), ' '),
        "20 000 > 30² = 900");
  }

  void theNearestPointAgreesWithSat() {
    RandomShapes random(31);
    for (int trial = 0; trial < 2'000; ++trial) {
      const double scale = std::pow(10.0, -3 + trial % 10);
      std::vector<Body> bodies{random.body(scale), random.body(scale)};
      bodies[trial % 2].shape = Circle{scale * random.between(0.1, 1)};
      if (trial % 7 == 0)
        bodies[1].position = bodies[0].position;
      const Convex a = hullOf(bodies[0].shape, bodies[0].placement());
      const Convex b = hullOf(bodies[1].shape, bodies[1].placement());
      const Contact sat = separatingAxisTest(a, b);
      const QJsonObject json = resultOf("circles", bodies);
      QCOMPARE(json.contains("depth"), sat.verdict == Verdict::Overlap);
      if (sat.verdict != Verdict::Overlap)
        continue;
      const Vec2 normal = vectorOf(json["normal"]);
      CHECK_NEAR(json["depth"].toDouble(), sat.push.depth, 1e-9 * scale);
      CHECK_NEAR(project(a, normal).max - project(b, normal).min, sat.push.depth, 1e-9 * scale);
    }
  }

  void aBulletTunnelsUnlessItIsSwept() {
    std::vector<Body> bodies{circle({0, 0}, 0.1), box({5, -1}, {5.1, 1})};
    bodies[0].velocity = {600, 0};
    const QJsonObject json = resultOf("tunnelling", bodies);
    QCOMPARE(json["discrete"], false);
    CHECK_NEAR(json["swept"]["fraction"].toDouble(), 0.49, 1e-12);
    QCOMPARE(vectorOf(json["swept"]["normal"]), (Vec2{-1, 0}));
    CHECK_NEAR(json["ray"]["fraction"].toDouble(), 0.5, 1e-12);
    bodies[0].velocity = {290, 0};
    QVERIFY(resultOf("tunnelling", bodies)["swept"].isNull());
  }

  void awkwardPairsAreFoundOnce() {
    const std::vector<Body> astride{box({490, 490}, {510, 510}), box({495, 495}, {515, 515}),
                                    box({0, 0}, {1, 1}), box({999, 999}, {1000, 1000})};
    for (const auto& [bodies, pairs] :
         {std::pair(std::vector(50, box({1, 1}, {2, 2})), 1'225), std::pair(astride, 1)}) {
      const QJsonObject methods = resultOf("broad-phase", bodies)["methods"].toObject();
      QCOMPARE(methods.size(), 5);
      for (const auto& method : methods)
        QCOMPARE(method.toObject()["pairs"], pairs);
    }
  }

  void masksAgreeWithTheirPictures() {
    RandomShapes random(32);
    const auto speckled = [&] {
      Picture picture{1 + random.below(150), 1 + random.below(6)};
      for (int i = 0; i < picture.width * picture.height; ++i)
        picture.pixels.push_back(random.below(9) == 0 ? 0x80000000 : 0x7fffffff);
      return picture;
    };
    int hits = 0;
    for (int trial = 0; trial < 1'500; ++trial) {
      const Picture a = speckled();
      const Picture b = speckled();
      const QPoint offset(random.below(200) - 100, random.below(7) - 3);
      bool expected = false;
      for (int i = 0; i < a.width * a.height; ++i) {
        const QPoint inB = QPoint(i % a.width, i / a.width) - offset;
        expected = expected || (a.pixels[i] == 0x80000000 && QRect(0, 0, b.width, b.height).contains(inB) &&
                                b.at(inB.x(), inB.y()) == 0x80000000);
      }
      const PlacedMask second{Mask(b), offset.x(), offset.y()};
      QCOMPARE(pixelByPixel({Mask(a)}, second), expected);
      QCOMPARE(wordByWord({Mask(a)}, second), expected);
      hits += expected ? 1 : 0;
    }
    QVERIFY(hits > 200 && hits < 1'300);
  }

  void aTeachersPictureIsFittedAndSaved() {
    const QTemporaryDir folder;
    const Scene start = findLab(labSpecs(), "bounding-shapes").defaultScene();
    QImage image(600, 400, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    image.save(folder.filePath("vide é.png"));
    CHECK_HOLDS(errorOf([&] { withOwnPicture(start, folder.filePath("vide é.png")); }), "transparent");
    CHECK_HOLDS(errorOf([&] { withOwnPicture(start, put(folder, "text.png", "no picture")); }),
                "cannot be read");
    for (int i = 0; i < 256 * 256; ++i)
      image.setPixel(50 + i % 256, 70 + i / 256, qRgb(200, 0, 0));
    image.save(folder.filePath("square.png"));

    Driver driver;
    driver.window.openLab("bounding-shapes");
    driver.answering({[&](QDialog& dialog) { Driver::chooseFile(dialog, folder.filePath("square.png")); }},
                     [&] { driver.click("picture"); });
    QCOMPARE(driver.scene().picture.width, 128);
    CHECK_NEAR(driver.value("circle_waste"), 100 * (1 - 2 / pi), 1e-9);
    CHECK_NEAR(driver.value("oriented_box_waste"), 0, 1e-9);
    CHECK_NEAR(driver.value("box_waste"), 100 * (1 - 1 / (1 + std::sin(toRadians(70)))), 1e-9);
    QVERIFY(parseScene(sceneToJson({driver.scene()}, specOf(start)), "", labSpecs()).scene == driver.scene());
  }

  void theSpeedAndTheWallHaveTheirControls() {
    Driver driver;
    driver.window.openLab("tunnelling");
    QCOMPARE(driver.find<NumberField>("speed")->text(), "360\u00a0m/s");
    QCOMPARE(driver.find<NumberField>("substeps")->text(), "4");
    Driver::type(driver.find<NumberField>("thickness"), "0,9");
    Driver::type(driver.find<NumberField>("speed"), "240");
    CHECK_NEAR(driver.value("fraction"), (3.75 - 0.45 - 0.25) / 4, 1e-12);
    driver.drag({4, 0}, {2, 0});
    CHECK_NEAR(driver.scene().bodies[0].velocity.x, 120, 3);
  }

  void pointingShowsCandidatesAndGrowthArrivesLater() {
    Driver driver;
    const std::vector<Body> row{box({0, 0}, {1, 1}), box({0.5, 3}, {1.5, 4}), box({5, 0}, {6, 1})};
    driver.window.openLab("broad-phase");
    driver.session.document.open({sceneOf(
        "broad-phase", row, {{"method", std::string("sweep-and-prune")}, {"charts", Choices{"growth"}}})});
    QTRY_COMPARE(driver.frame().charts[0].plot.series.size(), 5U);
    CHECK_NEAR(driver.frame().charts[0].plot.series[0].points->back().y, std::log10(49'995'000), 1e-12);
    SceneView& view = driver.sceneView();
    QTest::mouseMove(driver.window.windowHandle(),
                     view.mapTo(&driver.window, view.camera().toPixels({0.5, 0.5}).toPoint()));
    QTRY_COMPARE(driver.value("candidates"), 1);
  }
};

REBOND_SUITE(DetectionTest)

}  // namespace rebond

#include "detection_test.moc"
