#include <QComboBox>
#include <QPlainTextEdit>

#include "model/core/random.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/editing/body_edits.h"
#include "views/editing/typed_vertices.h"
#include "views/labs/registry.h"
#include "views/render/chart_stack.h"
#include "views/render/scene_painter.h"
#include "views/widgets/table_view.h"

namespace rebond {

class RoomTest : public QObject {
  Q_OBJECT

  static Scene pairOf(const Shape& a, const Shape& b, Vec2 at, double degrees,
                      const Parameters& changes = {}) {
    Scene scene = findLab(labSpecs(), "sat").defaultScene(changes);
    scene.bodies = {plainBody("A", a, {}), plainBody("B", b, at, degrees)};
    return scene;
  }
  /// The axes that have a rail, by their names.
  static std::map<QString, Arrow> railsOf(const Drawing& drawing) {
    std::map<QString, Arrow> rails;
    for (std::size_t i = 1; i < drawing.items.size(); ++i) {
      const auto* arrow = std::get_if<Arrow>(&drawing.items[i - 1].content);
      const auto* label = std::get_if<Label>(&drawing.items[i].content);
      if (arrow && label && label->text.startsWith('n') && length(arrow->to - arrow->from) > 1)
        rails.emplace(label->text, *arrow);
    }
    return rails;
  }
  static qsizetype litIn(const Frame& frame) {
    return std::ranges::count_if(frame.drawing.items, [](const Item& item) {
      return std::holds_alternative<Area>(item.content) &&
             std::get<Area>(item.content).style.tone == Role::Glow;
    });
  }
  static void hover(QWidget* widget, QPointF at) {
    QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, Qt::NoButton, {});
    QCoreApplication::sendEvent(widget, &move);
  }

 private slots:
  void cleanup() { setLanguage(Language::English); }

  void chartsHaveThreeTicksAndAreNoStrips() {
    Driver driver(false, {1280, 720});
    driver.session.appearance.switchLanguage(Language::French);
    const Theme& theme = driver.session.appearance.theme();
    for (const LabSpec& lab : labSpecs()) {
      std::vector<Scene> scenes{lab.defaultScene()};
      for (const Option& preset : lab.presets)
        scenes.push_back(lab.presetScene(preset));
      for (const Option& system :
           lab.measuring ? std::get<ChoiceKind>(lab.parameter("system").kind).options : std::vector<Option>())
        scenes.push_back(lab.chosen(scenes[0], lab.parameter("system"), system.id));
      for (const Scene& scene : scenes) {
        driver.window.showSource({SavedScene{scene}, {}, {}});
        QCoreApplication::processEvents();
        std::vector<Chart> charts = driver.frame().charts;
        const std::vector<ChartPlacement> placements =
            stackCharts(charts, driver.window.workspace().stage().charts().rect(), theme);
        for (std::size_t i = 0; i < charts.size(); ++i) {
          const Plot& plot = charts[i].plot;
          const Camera camera = chartCamera(plot, placements[i], theme);
          QVERIFY2(camera.area.height() > theme.em(5) && yGraduations(plot, camera, theme).size() >= 3 &&
                       (plot.hasBars() || xGraduations(plot, camera, theme).size() >= 3),
                   qPrintable(QString("%1 %2 %3").arg(lab.title, charts[i].view).arg(camera.area.height())));
        }
      }
    }
  }

  void aThrowFillsItsViewAndAFallIsLevelWithItsChart() {
    Driver driver(false, {1280, 720});
    const LabSpec& lab = findLab(labSpecs(), "integrators");
    const Scene thrown = lab.chosen(lab.defaultScene(), lab.parameter("system"), "projectile");
    driver.session.appearance.setAnimates(false);
    driver.window.showSource({SavedScene{thrown}, {}, {}});
    QTRY_VERIFY(16 * driver.sceneView().camera().scale.x > 0.7 * driver.sceneView().width());
    Driver::type(driver.find<QLineEdit>("launch_angle"), "90");
    const Camera chart = driver.window.workspace().stage().charts().firstCamera().value_or(Camera{});
    for (const double height : {0.0, 7.0})
      CHECK_NEAR(driver.sceneView().camera().toPixels({0, height}).y(), chart.toPixels({0, height}).y(),
                 0.01);
  }

  void twelveAxesLeaveTheShapesLarge() {
    const Theme theme = themeNamed("light");
    for (const bool showsAll : {false, true}) {
      Timeline timeline = playThrough(
          pairOf(regularPolygon(5, 1), regularPolygon(7, 1), {1.4, 0.5}, 10, {{"all_axes", showsAll}}));
      QCOMPARE(timeline.frameAt({}).tables[0].rows.size(), 12);
      for (int step = 2; step < timeline.frameAt({}).traceStepCount; step += 3) {
        const Drawing drawing = timeline.frameAt({0, step}).drawing;
        QVERIFY(showsAll || railsOf(drawing).size() == 1);
        QVERIFY(2 * cameraFor(drawing, {0, 0, 920, 500}, theme).scale.y > 0.33 * 500);
      }
    }
  }

  void noRailChangesSidesAsAShapeMovesOrTurns() {
    Random random(3);
    for (const Shape& shape : {Shape(Box{{1.8, 2.6}}), Shape(regularPolygon(3, 1))}) {
      std::map<QString, bool> isOnTheLeft;
      for (int trial = 0; trial < 200; ++trial) {
        const Scene scene = pairOf(Box{{2.6, 1.7}}, shape, {random.between(-3, 3), random.between(-3, 3)},
                                   random.between(-180, 180));
        for (const auto& [name, rail] : railsOf(playThrough(scene).frameAt(finalMoment).drawing)) {
          const bool isLeft = cross(rail.to - rail.from, rail.from) > 0;
          QCOMPARE(isOnTheLeft.try_emplace(name, isLeft).first->second, isLeft);
        }
      }
      QVERIFY(isOnTheLeft.size() >= 4);
    }
  }

  void aSideAnAxisAndARowLightEachOther() {
    Driver driver;
    driver.session.appearance.setAnimates(false);
    driver.window.openLab("sat");
    QCoreApplication::processEvents();
    const auto litRow = [&] {
      const std::vector<Table::Row>& rows = driver.frame().tables[0].rows;
      return std::ranges::find(rows, Tone(Role::Glow), &Table::Row::highlight) - rows.begin();
    };
    const Camera camera = driver.sceneView().camera();
    const Arrow rail = railsOf(driver.frame().drawing).at("n₂");
    hover(&driver.sceneView(), camera.toPixels({-2.55, -0.2}));  // the left side of A
    QCOMPARE(litRow(), 0);
    QCOMPARE(litIn(driver.frame()), 3);
    hover(&driver.sceneView(), camera.toPixels(lerp(rail.from, rail.to, 0.5)));
    QCOMPARE(litRow(), 1);
    auto* table = driver.window.workspace().inspector().findChild<TableView*>();
    hover(table->viewport(), {20, 0.9 * table->height()});
    QCOMPARE(litRow(), 3);
    QVERIFY(litIn(driver.frame()) == 3 && railsOf(driver.frame().drawing).contains("n₄"));
    QVERIFY(driver.sceneView().camera() == camera);
    hover(&driver.sceneView(), {1, 1});
    QCOMPARE(litIn(driver.frame()), 0);
  }

  void verticesAreTypedAsPeopleWriteThem() {
    const std::vector<Vec2> triangle{{0, 0}, {4, -1.5}, {1, 3}};
    for (const char* text : {"(0;0)\n(4 ; −1,5)\n\n(1;3)", "A(0, 0), B(4, -1.5), C(1, 3)",
                             "0 0\r\n4 -1,5\r\n1 3", "0\t0\n4\t-3/2\n1\t3", "0,0\n4,-1.5\n1,3"})
      QVERIFY2(readVertices(text) == triangle, text);
    CHECK_HOLDS(errorOf([] { readVertices("1,5,2"); }), "is not a point");

    Driver driver;
    driver.window.openLab("sat");
    const auto answer = [](QDialog& dialog) {
      for (const char* text : {"0 0\n1 1\n1 0\n0 1", "0 0\n4 -1,5\n1 3"}) {  // the first crosses itself
        QVERIFY(dialog.isVisible());
        dialog.findChild<QPlainTextEdit*>()->setPlainText(text);
        QTest::keyClick(&dialog, Qt::Key_Return);
      }
    };
    QCOMPARE(driver.answering({answer}, [&] { driver.click("vertices1"); }), 1);
    QVERIFY(std::ranges::is_permutation(driver.scene().bodies[1].outline().vertices, triangle));
  }
};

REBOND_SUITE(RoomTest)

}  // namespace rebond

#include "room_test.moc"
