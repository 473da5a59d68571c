#include <QJsonArray>

#include "lessons/text/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"

namespace rebond {

class OverlaysTest : public QObject, Terminal {
  Q_OBJECT

  static QString sample() { return REBOND_SOURCE_DIR "/tests/samples/overlays/measured-fall.json"; }

  static SavedScene sceneWith(QString rest) {
    return parseScene(R"({"rebond": 1, "lab": "integrators", )" + rest.replace('\'', '"') + '}', "",
                      labSpecs());
  }
  static Frame frameOf(const SavedScene& saved, const QString& view = {},
                       const Withholding& withholding = {}) {
    Timeline timeline = playThrough(saved.scene);
    return compose(timeline, saved, specOf(saved.scene), finalMoment, {.view = view}, withholding);
  }

 private slots:
  void theSampleOpensAndIsSavedWhole() {
    const SavedScene saved = readSceneFile(sample(), labSpecs());
    const QJsonObject now = QJsonDocument::fromJson(sceneToJson(saved, specOf(saved.scene))).object();
    const QJsonObject old = QJsonDocument::fromJson(readFile(sample())).object();
    QCOMPARE(now["overlays"], old["overlays"]);
    QCOMPARE(now["ranges"], old["ranges"]);
  }

  void overlaysAreSeriesOfTheirOwnAndInView() {
    const Frame frame = frameOf(readSceneFile(sample(), labSpecs()));
    const Plot& position = frame.charts[0].plot;
    QCOMPARE(position.series.size(), 4U);
    const Series& points = position.series[2];
    QVERIFY(points.kind == SeriesKind::Scatter && position.series[3].kind == SeriesKind::Line);
    CHECK_NEAR(points.errors[2].y.min, -2.3, 1e-12);
    QVERIFY(position.y.range.contains(-2.3) && position.x.range.contains(1.22));
    QVERIFY(frame.charts[1].plot.x.range == position.x.range);
    QVERIFY(frame.drawing.legend.back() == points.name);
    for (const Series& other : position.series)
      QVERIFY(&other == &points || other.name.tone != points.name.tone);
  }

  void onLogarithmicAxesTheyAreGivenAsQuantities() {
    const Frame frame = frameOf(
        sceneWith(
            "'parameters': {'charts': []}, 'ranges': {'convergence': {'x': [0.001, 10]}}, 'overlays': [{'name': 'a', 'view': 'convergence', 'points': [[0.01, 1000], [0.1, 0]]}]"),
        "convergence");
    const Plot& plot = frame.charts[0].plot;
    QVERIFY(plot.series.back().points->front() == (Vec2{-2, 3}) &&
            !isFinite(plot.series.back().points->back()));
    QVERIFY(plot.x.range == (Interval{-3, 1}));
  }

  void fixedRangesGiveNoPredictionAway() {
    SavedScene saved = readSceneFile(sample(), labSpecs());
    for (const double g : {1.6, 9.81}) {
      saved.scene.set(NumberKey("g"), g);
      QVERIFY(frameOf(saved, {}, {.answers = true}).charts[1].plot.y.range == (Interval{-20, 5}));
    }
  }

  void theyAreChosenAndExportedLikeAnyCurve() {
    const QString figure = sample() + " --view scene,position --lang en";
    for (const char* file : {"a.svg", "a.tex"})
      CHECK_HOLDS(exported(figure, file), "Simulated points");
    const QByteArray student = exported(figure + R"( --student --curves "a guess")", "a.tex");
    QVERIFY(student.contains("A guess") && !student.contains("Simulated points") &&
            !student.contains("Euler"));
    CHECK_HOLDS(exported(figure + R"( --curves "A guess")", "a.csv"), "A guess,0,5\nA guess,1,0\n");
    QCOMPARE(run("eval " + sample()).json()["steps"], 10);
  }

  void theWindowShowsThemAndKeepsThemThroughEdits() {
    Driver driver;
    Document& document = driver.session.document;
    const SavedScene saved = readSceneFile(sample(), labSpecs());
    driver.window.openLab("integrators");
    document.open(saved);
    Driver::type(driver.find<QLineEdit>("h"), "0.05");
    QCOMPARE(driver.frame().charts[0].plot.series.back().name.text, "A guess");
    QVERIFY(driver.window.workspace().currentScene().overlays == saved.overlays);
    const ChartView& charts = driver.window.workspace().stage().charts();
    QCOMPARE(charts.readOutAt(charts.camera(0).toPixels({0.5, 3})).size(),
             3U);  // the time and the run's two curves
  }

  void aFaultIsNamed() {
    const auto errorIn = [](const QString& rest) { return errorOf([&] { sceneWith(rest); }); };
    const auto overlay = [&](const QString& rest) {
      return errorIn("'overlays': [{'name': 'a', " + rest + "}]");
    };
    CHECK_HOLDS(overlay("'view': 'postion', 'points': []"), "position");
    CHECK_HOLDS(overlay("'view': 'scene', 'kind': 'dots', 'points': []"), "Unknown kind");
    CHECK_HOLDS(overlay("'view': 'scene', 'points': [[0, 1]], 'errors': []"), "for each point");
    CHECK_HOLDS(overlay("'view': 'scene', 'points': [" + QString("[0, 0],").repeated(20'000) + "[0, 0]]"),
                "20,000");
    CHECK_HOLDS(errorIn("'ranges': {'position': {'y': [2, 1]}}"), "the lower first");
    CHECK_HOLDS(errorIn("'ranges': {'scene': {'y': [1, 2]}}"), "camera");
    CHECK_HOLDS(errorIn("'ranges': {'convergence': {'y': [0, 2]}}"), "logarithmic");
    QCOMPARE(overlay("'view': ' Position', 'kind': 'LINE', 'points': []"), "");
  }
};

REBOND_SUITE(OverlaysTest)

}  // namespace rebond

#include "overlays_test.moc"
