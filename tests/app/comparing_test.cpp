#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QJsonArray>
#include <QMenu>

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"
#include "views/run/kept_runs.h"

namespace rebond {

class ComparingTest : public QObject, Terminal {
  Q_OBJECT

  static QString sample() { return REBOND_SOURCE_DIR "/tests/samples/comparing/throws.json"; }
  static QStringList legendOf(const Chart& chart) {
    QStringList names;
    for (const Series& series : chart.plot.series)
      names << QString(series.name.text).replace(QChar(0xa0), ' ');
    return names;
  }
  static void command(Driver& driver, const char* name) {
    driver.window.findChild<QAction*>(name)->trigger();
  }
  static void confirm(QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); }

 private slots:
  void aKeptRunIsNamedByWhatDiffersAndIsUndone() {
    Driver driver;
    driver.window.openLab("integrators");
    driver.click("keep");
    QTRY_COMPARE(driver.session.document.saved().kept.size(), 1);
    QCOMPARE(legendOf(driver.frame().charts[0]).size(), 3);
    const std::vector<Vec2> before = *driver.frame().charts[0].plot.series[1].points;
    Driver::type(driver.find<QLineEdit>("h"), "0,1");
    QCOMPARE(legendOf(driver.frame().charts[0]),
             QStringList({"Exact", "Explicit Euler, h = 1/30 s", "Semi-implicit Euler, h = 1/30 s",
                          "Explicit Euler, h = 0.1 s", "Semi-implicit Euler, h = 0.1 s"}));
    QVERIFY(*driver.frame().charts[0].plot.series[1].points == before);
    QCOMPARE(driver.frame().drawing.series.size(), 5);
    const SavedScene saved = driver.window.workspace().currentScene();
    QVERIFY(parseScene(sceneToJson(saved, specOf(saved.scene)), "", labSpecs()) == saved);

    driver.click("run1");
    QCOMPARE(driver.value("h"), 1.0 / 30);
    for (int undone = 0; undone < 3; ++undone)
      driver.session.document.undoStack().undo();
    QVERIFY(driver.session.document.saved().kept.empty());
  }

  void springsThatAreComparedHangFromOneWall() {
    Driver driver;
    driver.window.openLab("integrators");
    driver.click("keep");
    QTRY_COMPARE(driver.session.document.saved().kept.size(), 1);
    Driver::type(driver.find<QLineEdit>("x0"), "3");
    std::vector<double> walls;
    for (const Item& item : driver.frame().drawing.items) {
      if (const auto* path = std::get_if<Path>(&item.content); path && path->style.stroke == Stroke::Bold)
        walls.push_back(path->points.front().x);
    }
    QCOMPARE(walls.size(), 6);  // the exact motion and two methods, twice
    QVERIFY(std::ranges::count(walls, walls.front()) == 6 && walls.front() < -3);
  }

  void everyLabWithChartsCompares() {
    const std::map<std::string, QString> lists{{"sat", "axis_angle=0;30 --set free_axis=on"},
                                               {"integrators", "stiffness=5;20"},
                                               {"frame-rate", "g=5;10"},
                                               {"bounce", "restitution=0,5;0,8"},
                                               {"particles", "g=5;10"},
                                               {"procedural", "pace=1;2"},
                                               {"bounding-shapes", "sprite_a=rocket;rock"},
                                               {"pixels", "method=pixels;words"},
                                               {"broad-phase", "count=50;80"},
                                               {"platformer", "g=20;30"},
                                               {"sandbox", "iterations=2;10"}};
    for (const LabSpec& lab : labSpecs()) {
      QCOMPARE(lab.hasCharts(), lists.contains(lab.id));
      if (!lab.hasCharts())
        continue;
      const QString source =
          QString("--lab %1 --view %2")
              .arg(lab.id.c_str(), std::ranges::find(lab.views, ViewSpec::Kind::Chart, &ViewSpec::kind)->id);
      const QByteArray both = exported(source + " --vary " + lists.at(lab.id), "a.csv");
      const QByteArray one = exported(source, "a.csv");
      QVERIFY2(both.count('\n') > 2 && both.count(',') > 1.3 * static_cast<double>(one.count(',')),
               lab.id.c_str() + both.left(200));
    }
  }

  void eachRunOfEvalIsWhatItWouldPrintAlone() {
    const QString source =
        "eval --lab integrators --set system=projectile --set launch_speed=10 --set ground=on ";
    const QJsonArray runs = run(source + "--vary launch_angle=15;45°;π/3").json().value("runs").toArray();
    QCOMPARE(runs.size(), 3);
    QCOMPARE(runs[2].toObject(), run(source + "--set launch_angle=60").json());
    CHECK_NEAR(runs[0]["values"]["range"].toDouble(), 50 / 9.81, 1e-9);
    CHECK_HOLDS(run(source + "--vary h=0.1,0.2").errors, "semicolons");
    CHECK_HOLDS(run(source + "--vary charts=error;phase").errors, "changes no run");
  }

  void runsWithOtherStepsShareOneColumnOfTimes() {
    const QString source =
        "--lab integrators --set system=projectile --set g=8 --set duration=1 --set methods=euler --vary h=0,5;0,25 --view position";
    QCOMPARE(
        exported(source, "a.csv"),
        "t (s),Exact y (m) [h = 0.25 s],Explicit Euler y (m) [h = 0.25 s],Explicit Euler y (m) [h = 0.5 s]\n"
        "0,0,0,0\n0.25,-0.25,0,\n0.5,-1,-0.5,0\n0.75,-2.25,-1.5,\n1,-4,-3,-2\n");
    for (const char* file : {"a.svg", "a.tex", "a.py"})
      CHECK_HOLDS(QString(exported(source, file)).replace(QRegularExpression("[~\u00a0]"), " "), "0.5 s");
    QCOMPARE(execute(REBOND_PYTHON, {"a.py"}, {{"MPLBACKEND", "svg"}}).status, 0);
    QVERIFY(!exported(source + " --student", "a.svg").split('\n').join().contains("Euler,"));
  }

  void theSampleOpensWhole() {
    const SavedScene saved = readSceneFile(sample(), labSpecs());
    const std::vector<ShownRun> runs = shownRuns(saved, specOf(saved.scene));
    QCOMPARE(runs.at(1).name, "On the Moon");
    CHECK_HOLDS(runs.at(2).name, "60°");
    const QJsonObject printed = run("eval", {sample()}).json();
    QCOMPARE(printed["data"]["points"].toInt(), 4);
    CHECK_NEAR(printed["fit"]["g"]["value"].toDouble(), 10, 1e-9);
    CHECK_NEAR(printed["kept"][0]["values"]["range"].toDouble(), 2 * 3 * 4 / 1.6, 1e-9);
    QVERIFY(parseScene(sceneToJson(saved, specOf(saved.scene)), "", labSpecs()) == saved);
  }

  void aPastedTableIsFitted() {
    Driver driver;
    QApplication::clipboard()->setText(
        "t (s)\ty (cm)\n0\t200\n0,1\t195,1\n0,2\t180,4\n0,3\t155,9\n0,4\t121,6\n");
    command(driver, "pasteTable");
    QVERIFY(std::ranges::count(driver.frame().drawing.legend, "data", &SeriesName::id) > 0);
    const Vec2 derived = driver.frame().charts.at(1).plot.series.back().points->at(1);
    CHECK_NEAR(length(derived - Vec2{0.2, -1.96}), 0, 1e-12);
    QCOMPARE(driver.answering({confirm}, [&] { command(driver, "fitModel"); }), 1);
    CHECK_NEAR(driver.value("g"), 9.8, 1e-8);
    QCOMPARE(driver.frame().tables.at(0).title, "Fit");
    QCOMPARE(driver.frame().charts.at(1).view, "residuals");
    Driver::type(driver.find<QLineEdit>("y0"), "2.1");
    QCOMPARE(driver.frame().tables.at(0).title, "Measurements");
    CHECK_NEAR(driver.value("data_rms"), 0.1, 1e-8);
  }

  void anUnclearTableGetsAPreview() {
    Driver driver;
    driver.window.openLab("integrators");
    const auto answer = [](QDialog& dialog) {
      confirm(dialog);
      QVERIFY(dialog.isVisible());
      dialog.findChild<QComboBox*>("role2")->setCurrentText("Time");
      dialog.findChild<QComboBox*>("role1")->setCurrentText("x");
      dialog.findChild<QComboBox*>("unit1")->setCurrentText("px");
      Driver::type(dialog.findChild<QLineEdit*>("pixel"), "0,01");
      Driver::type(dialog.findChild<QLineEdit*>("from"), "1");
      dialog.findChild<QAbstractButton*>("first")->click();
      dialog.findChild<QAbstractButton*>("flip_x")->click();
      confirm(dialog);
    };
    QCOMPARE(
        driver.answering({answer},
                         [&] { driver.window.openFile(put(folder, "m.csv", "7;0\n100;1\n150;2\n300;3\n")); }),
        1);
    QVERIFY(*driver.frame().charts.at(0).plot.series.back().points ==
            (std::vector<Vec2>{{0, 0}, {1, -0.5}, {2, -2}}));
  }

  void aListStaysOpenWhileItIsTicked() {
    Driver driver;
    driver.window.openLab("integrators");
    QMenu* menu = driver.find<QPushButton>("charts")->menu();
    menu->popup(driver.window.geometry().center());
    for (const int item : {2, 3})
      QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions()[item]).center());
    QVERIFY(menu->isVisible());
    QCOMPARE(driver.frame().charts.size(), 4);
    menu->close();
  }

  void aConstantGetsASlider() {
    Driver driver;
    driver.window.showSource(
        {SavedScene{findLab(labSpecs(), "integrators")
                        .defaultScene({{"system", "custom"}, {"component", "x"}, {"duration", 1.0}})},
         {},
         {}});
    Driver::type(driver.find<QLineEdit>("constants"), "k=2");
    Driver::type(driver.find<QLineEdit>("ax"), "k");
    driver.find<QSlider>("k")->setValue(200);
    CHECK_NEAR(driver.value("final_x"), 1 + 5.0 / 2, 1e-9);

    SavedScene named = driver.window.workspace().currentScene();
    named.controls = {"k", "h"};
    driver.session.document.open(named);
    driver.session.document.edit({specOf(named.scene).defaultScene()});
    QVERIFY(driver.window.workspace().currentScene().controls == std::vector<std::string>{"h"});
  }
};

REBOND_SUITE(ComparingTest)

}  // namespace rebond

#include "comparing_test.moc"
