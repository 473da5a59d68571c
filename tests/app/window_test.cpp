#include <QClipboard>
#include <QMessageBox>

#include "lessons/text/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

class WindowTest : public QObject {
  Q_OBJECT

  static Handle handleOf(const Driver& driver, Handle::Kind kind, std::size_t index = 0) {
    for (const Handle& handle : driver.sceneView().handles()) {
      if (handle.kind == kind && handle.index == index)
        return handle;
    }
    qFatal("No such handle");
  }
  static std::function<void(QDialog&)> press(QMessageBox::StandardButton button) {
    return [=](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); };
  }
  static void choose(QComboBox* combo, int index) {
    combo->setCurrentIndex(index);
    emit combo->activated(index);
  }

 private slots:
  void aLessonADragAnUndoALanguageAndAnExport() {
    Driver driver;
    driver.click("lesson:sat");
    const Lesson lesson = openLesson("sat");
    for (int step = 0; step + 1 < lesson.stepCount(); ++step) {
      CHECK_HOLDS(driver.page().plainText(), QString("STEP %1 OF").arg(step + 1));
      QVERIFY(driver.scene() == readStepScene(lesson, step, labSpecs()).scene);
      driver.click("next");
    }
    driver.click("previous");
    const int step = lesson.stepCount() - 2;
    QCOMPARE(driver.session.lesson.step(), step);

    driver.key(Qt::Key_End);
    const Scene before = driver.scene();
    driver.drag(centroidOf(before.bodies[1].outline()), centroidOf(before.bodies[0].outline()), {},
                [&] { QCOMPARE(driver.frame().drawing.badge.text, "Overlapping"); });
    const Scene after = driver.scene();
    QVERIFY(after != before);
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(driver.scene() == before);
    driver.key(Qt::Key_Y, Qt::ControlModifier);

    driver.click("fr");
    QVERIFY(driver.scene() == after);
    QCOMPARE(driver.session.lesson.step(), step);
    QVERIFY(driver.session.document.undoStack().canUndo());
    QCOMPARE(driver.find("next")->text(), "Suivant");
    QCOMPARE(driver.find("all_axes")->text(), "Tous les axes à la fois");
    CHECK_HOLDS(driver.find<QLabel>("caption")->text(), "Aucun axe");
    CHECK_HOLDS(driver.page().plainText(), "ÉTAPE");

    const QTemporaryDir folder;
    const auto fillIn = [](QDialog& dialog) {
      auto* preview = dialog.findChild<QLabel*>("preview");
      const QImage earlier = preview->pixmap().toImage();
      dialog.findChild<QComboBox*>("format")->setCurrentIndex(2);
      Driver::type(dialog.findChild<QLineEdit*>("width"), "12,7");
      Driver::type(dialog.findChild<QLineEdit*>("dpi"), "100");
      QVERIFY(!earlier.isNull() && preview->pixmap().toImage() != earlier);
      dialog.findChild<QAbstractButton*>("copy")->click();
      dialog.findChild<QAbstractButton*>("save")->click();
    };
    driver.answering(
        {fillIn, [&](QDialog& dialog) { Driver::chooseFile(dialog, folder.filePath("figure")); }},
        [&] { driver.click("export"); });
    QCOMPARE(QImage(folder.filePath("figure.png")).size(), QSize(500, 394));
    QCOMPARE(QApplication::clipboard()->image(), QImage(folder.filePath("figure.png")));
  }

  void aDragKeepsTheStepAndTheCamera() {
    Driver driver;
    driver.click("lab:sat");
    driver.key(Qt::Key_Home);
    for (const Qt::Key key :
         {Qt::Key_Period, Qt::Key_Semicolon, Qt::Key_Period, Qt::Key_Period, Qt::Key_Period, Qt::Key_Comma})
      driver.key(key);
    const Camera camera = driver.sceneView().camera();
    driver.drag({1.35, 1.25}, {3.4, 1.1}, Qt::ShiftModifier, [&] {
      QVERIFY(driver.sceneView().camera() == camera);
      QCOMPARE(driver.frame().traceStep, 4);
      CHECK_HOLDS(driver.frame().caption, "The projection of B");
    });
    QVERIFY((driver.scene().bodies[1].position == Vec2{3.5, 1}));
  }

  void shapesAreTurnedResizedAndReshaped() {
    Driver driver;
    driver.click("lab:sat");
    const auto body = [&] { return driver.scene().bodies[1]; };
    const Handle turn = handleOf(driver, Handle::Kind::Turn);
    driver.drag(turn.at, turn.anchor + Vec2{0, 2}, Qt::ShiftModifier);
    QCOMPARE(body().angle, 0);
    const Vec2 corner = handleOf(driver, Handle::Kind::Corner, 1).at;
    driver.drag(corner, corner + Vec2{0.2, -0.6});
    QVERIFY((std::get<Box>(body().shape).size == Vec2{2, 2}));
    CHECK_NEAR(boundsOf(body().outline()).x.min, 0.45, 1e-12);

    choose(driver.find<QComboBox>("shape1"), 1);
    const auto vertices = [&] { return std::get<Polygon>(body().shape).vertices.size(); };
    const Handle middle = handleOf(driver, Handle::Kind::NewVertex);
    driver.drag(middle.at, lerp(middle.anchor, middle.at, 1.3));
    QCOMPARE(vertices(), 6);
    QTest::mouseDClick(
        &driver.sceneView(), Qt::LeftButton, {},
        driver.sceneView().camera().toPixels(handleOf(driver, Handle::Kind::Vertex).at).toPoint());
    QCOMPARE(vertices(), 5);

    choose(driver.find<QComboBox>("shape1"), 2);
    const Handle radius = handleOf(driver, Handle::Kind::Radius);
    driver.drag(radius.at, radius.anchor + Vec2{0.5, 0});
    QCOMPARE(std::get<Circle>(body().shape).radius, 0.5);

    driver.key(Qt::Key_D, Qt::ControlModifier);
    QCOMPARE(body().name, "C");
    driver.key(Qt::Key_Delete);
    driver.key(Qt::Key_Delete);  // refused: the lab needs two
    QCOMPARE(driver.scene().bodies.size(), 2);
    QCOMPARE(body().name, "B");
  }

  void theKeyboardSelectsAndMoves() {
    Driver driver;
    driver.click("lab:sat");
    driver.key(Qt::Key_Backtab, Qt::ShiftModifier);
    QCOMPARE(driver.sceneView().selectedBody(), 0);
    driver.key(Qt::Key_Up);
    driver.key(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(driver.scene().bodies[0].position.y > -0.45);
    QCOMPARE(driver.scene().bodies[0].angle, toRadians(15));
    driver.find("all_axes")->setFocus();
    driver.key(Qt::Key_Space);
    QVERIFY(driver.scene().get(SwitchKey("all_axes")) && !driver.session.player.isPlaying());
  }

  void theFreeAxisTurnsByHand() {
    Driver driver;
    driver.click("lab:sat");
    driver.click("free_axis");
    QCOMPARE(driver.value("gap"), 0);
    const Handle dial = handleOf(driver, Handle::Kind::Dial);
    driver.drag(dial.at, dial.anchor + Transform({}, toRadians(35)).turn(dial.at - dial.anchor));
    QCOMPARE(driver.value("axis_angle"), 35);
    CHECK_NEAR(driver.value("gap"), 1.3 * std::cos(toRadians(35)) + 0.85 * std::sin(toRadians(35)) - 0.9,
               1e-12);
  }

  void theWheelZoomsAtThePointer() {
    Driver driver;
    driver.click("lab:integrators");
    ChartView& charts = driver.window.workspace().stage().charts();
    const QPointF at = charts.camera(0).toPixels({2, 0.5});
    QWheelEvent wheel(at, at, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&charts, &wheel);
    CHECK_NEAR(charts.camera(1).visible().x.size(), 6 / 1.44, 1e-9);
    CHECK_NEAR(charts.camera(0).toWorld(at).x, 2, 0.05);
    QCOMPARE(charts.readOutAt(charts.camera(0).toPixels({2, 0})).at(1).text, "Exact: 1");
    const double left = charts.camera(0).visible().x.min;
    Driver::dragPixels(charts, at, at - QPointF(100, 0));
    QVERIFY(charts.camera(0).visible().x.min > left + 0.2);
    QTest::mouseClick(&charts, Qt::LeftButton, {}, charts.camera(0).toPixels({3, 0}).toPoint());
    QCOMPARE(driver.session.document.moment().tick, 90);
    driver.key(Qt::Key_F);
    CHECK_NEAR(charts.camera(0).visible().x.size(), 6, 1e-9);
  }

  void aNewStepKeepsTheTime() {
    Driver driver;
    driver.click("lab:integrators");
    driver.find<QSlider>("scrubber")->setValue(60);
    const double position = driver.value("euler_position");
    driver.click("forward");
    driver.click("back");
    QVERIFY(driver.value("euler_position") == position);

    Driver::type(driver.find<QLineEdit>("h"), "0,05");
    QCOMPARE(driver.value("n"), 40);
    auto* slider = driver.find<QSlider>("h");
    Driver::dragPixels(*slider, slider->rect().center(), {20, 10}, {},
                       [&] { QVERIFY(driver.value("steps") > 1000); });
    CHECK_NEAR(driver.value("t"), 2, 0.01);
    driver.session.document.undoStack().undo();
    QCOMPARE(driver.scene().get(NumberKey("h")), 0.05);

    for (const auto& [typed, reason] : {std::pair("fast", "not a number"), std::pair("-1", "out of range"),
                                        std::pair("1e-8", "10 million")}) {
      Driver::type(driver.find<QLineEdit>("h"), typed);
      CHECK_HOLDS(driver.find<QLabel>("notice")->text(), reason);
      QCOMPARE(driver.scene().get(NumberKey("h")), 0.05);
    }
  }

  void aTypingErrorIsPointedAtAndTheCurvesStay() {
    Driver driver;
    driver.click("lab:integrators");
    choose(driver.find<QComboBox>("system"), 6);
    auto* field = driver.find<QLineEdit>("ay");
    Driver::type(field, "-0,5 * 4");
    CHECK_NEAR(driver.value("exact_final_position"), 6 - 36, 1e-9);
    QCOMPARE(driver.frame().charts[0].plot.series[0].name.text, "Reference");
    Driver::type(field, "-2 * speed + 1");
    QCOMPARE(field->selectedText(), "speed");
    CHECK_HOLDS(driver.find<QLabel>("notice")->text(), "“speed”");
    CHECK_NEAR(driver.value("exact_final_position"), 6 - 36, 1e-9);
  }

  void theVelocityAndTheViewAreDragged() {
    Driver driver;
    driver.click("lab:integrators");
    choose(driver.find<QComboBox>("system"), 0);
    const Handle tip = driver.sceneView().handles().back();
    driver.drag(tip.at, tip.at + tip.metresPerUnit * Vec2{3, -2});
    CHECK_NEAR(driver.value("vx0"), 11, 0.11);
    CHECK_NEAR(driver.value("vy0"), 7, 0.11);
    driver.click("more");
    choose(driver.find<QComboBox>("picture"), 2);
    driver.drag({0, 0}, {0.5, -0.2});
    QVERIFY(driver.value("azimuth") < 20 && driver.value("elevation") > 25);
  }

  void playRunsToTheEndAndStops() {
    Driver driver;
    driver.click("lab:integrators");
    Driver::type(driver.find<QLineEdit>("duration"), "0.2");
    driver.sceneView().setFocus();
    driver.key(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!driver.session.player.isPlaying(), 60'000);
    QCOMPARE(driver.value("n"), 6);
  }

  void aLongRunLeavesTheWindowAliveAndCanBeStopped() {
    Driver driver;
    driver.click("lab:integrators");
    Driver::type(driver.find<QLineEdit>("h"), "6e-7");
    driver.click("cancelRun");
    const Tick reached = driver.session.document.timeline().recorded();
    QApplication::processEvents();
    QVERIFY(reached < 10'000'000);
    QCOMPARE(driver.session.document.timeline().recorded(), reached);
  }

  void unsavedWorkIsGuardedAndBadFilesChangeNothing() {
    Driver driver;
    const QTemporaryDir folder;
    driver.click("lab:sat");
    driver.drag({1.35, 1.25}, {2, 2});
    const Scene edited = driver.scene();
    QVERIFY(driver.window.isWindowModified());

    QString message;
    const auto readMessage = [&](QDialog& dialog) {
      message = dynamic_cast<QMessageBox&>(dialog).text();
      dialog.accept();
    };
    QCOMPARE(driver.answering({readMessage},
                              [&] { driver.window.openFile(put(folder, "bad.json", R"({"rebond": 7})")); }),
             1);
    CHECK_HOLDS(message, "newer");
    QCOMPARE(driver.answering({press(QMessageBox::Cancel)}, [&] { driver.window.close(); }), 1);
    QVERIFY(driver.window.isVisible() && driver.scene() == edited);

    const QString path = folder.filePath("ma scène.json");
    driver.answering({press(QMessageBox::Save), [&](QDialog& dialog) { Driver::chooseFile(dialog, path); }},
                     [&] { driver.click("home"); });
    driver.click("lab:integrators");
    auto* recent = driver.window.findChild<QMenu*>("recentScenes");
    emit recent->aboutToShow();
    recent->actions().first()->trigger();
    QVERIFY(driver.scene() == edited);
    QVERIFY(!driver.window.isWindowModified());
  }

  void everyControlHasAnAccessibleName() {
    Driver driver;
    for (const char* lab : {"sat", "integrators"}) {
      driver.window.openLab(lab);
      if (driver.find("more")->text() == "More")
        driver.click("more");
      int controls = 0;
      for (QWidget* widget : driver.window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
          continue;
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        QVERIFY2(!widget->accessibleName().isEmpty() || (button && !button->text().isEmpty()),
                 widget->metaObject()->className());
        ++controls;
      }
      QVERIFY(controls > 15);
      QCOMPARE(driver.find<QLabel>("caption")->accessibleName(), driver.frame().caption);
    }
  }
};

REBOND_SUITE(WindowTest)

}  // namespace rebond

#include "window_test.moc"
