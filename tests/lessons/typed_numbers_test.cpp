#include <QRandomGenerator>

#include "lessons/scene/scene_file.h"
#include "lessons/text/formula.h"
#include "lessons/text/formula_python.h"
#include "lessons/text/numbers.h"
#include "lessons/text/typed_number.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"

namespace rebond {

class TypedNumbersTest : public QObject, Terminal {
  Q_OBJECT

  static QByteArray ownForce(const QString& ax, const QString& system = "custom") {
    return QString(R"({"rebond": 1, "lab": "integrators", "parameters": {"system": "%1", "ax": "%2"}})")
        .arg(system, ax)
        .toUtf8();
  }

 private slots:
  void cleanup() { setLanguage(Language::English); }

  void numbersAreTypedAlikeInBothLanguages() {
    for (const Language language : allLanguages) {
      setLanguage(language);
      for (const char* text : {"0.05", "0,05", "5e-2", "1/20", " +,05 ", "0,5 / 10", "−1/−20", "5 × 10⁻²",
                               "0,5x10^-1", "1/2/10"})
        QCOMPARE(parseNumber(text), 0.05);
      for (const char* text : {"", "abc", "1/0", "1,000.5", "1 2", "12 34", "1 0000", "nan", "inf", "1e999",
                               "0x10", "1/2π", "2^3π", "30°", "2 3"})
        QCOMPARE(parseNumber(text), std::nullopt);
    }
  }

  void aFieldTakesWhatAFormulaTakes_data() {
    QTest::addColumn<QString>("unit");
    QTest::addColumn<double>("value");
    const auto row = [](const char* text, const char* unit, double value) {
      QTest::newRow(text) << unit << value;
    };
    row("2²×10^3", "m", 4000);
    row("1/3×10^3", "m³/s²", 1000.0 / 3);
    row("π/4", "s", std::atan(1.0));
    row("2π√(1/4)", "s", pi);
    row("12*cos(60°)", "m/s", 6);
    row("1 000", "m", 1000);
    row("1\u202f234\u00a0567,000 5", "m", 1234567.0005);
    row("3·10^8", "m/s", 3e8);
    row("3·10⁸ m·s⁻¹", "m/s", 3e8);
    row("–1", "m", -1);
    row("-2^2", "m", -4);
    row("2**3", "", 8);
    row("9.81 m/s^2", "m/s²", 9.81);
    row("9,81m.s-2", "m/s²", 9.81);
    row("30", "°", 30);
    row("30°", "°", 30);
    row("π/4 ", "°", 45);
    row("π/6°", "°", 30);
    row("45/2", "°", 22.5);
    row("90 - 30°", "°", 60);
    row("π/2 - 30°", "°", 60);
    row("asin(1/2)", "°", 30);
    row("atan(1)*180/π", "°", 45);
    row("60*cos(π/3)", "°", 30);
    row("1 rad", "°", 180 / pi);
    row("2π rad/s", "°/s", 360);
  }
  void aFieldTakesWhatAFormulaTakes() {
    QFETCH(const QString, unit);
    QFETCH(const double, value);
    QCOMPARE(readTypedNumber(QTest::currentDataTag(), unit), value);
  }

  void nothingIsMisreadInSilence() {
    CHECK_HOLDS(errorOf([] { readTypedNumber("10 ms", "s"); }), "not a number in s");
    CHECK_HOLDS(errorOf([] { readTypedNumber("5 cm", "m"); }), "not a number in m");
    CHECK_HOLDS(errorOf([] { readTypedNumber("9.81 m/s", "m/s²"); }), "not a number in m/s²");
    CHECK_HOLDS(errorOf([] { readTypedNumber("π/2 + 10", "°"); }), "which parts are in degrees");
    CHECK_HOLDS(errorOf([] { readTypedNumber("1/2π"); }), "two ways");
    for (const char* text : {"min(3,2)", "max(0,-x)", "max(x,1)", "max(1,2,3)", "atan2(1,2)", "max(0,-x; 1)"})
      CHECK_HOLDS(errorOf([&] { evaluateFormula(text, {{"x", 1}}); }), "semicolon");
  }

  void whatAFieldShowsReadsBack() {
    QRandomGenerator random(7);
    for (int i = 0; i < 400; ++i) {
      setLanguage(allLanguages.at(i % 2));
      const double value =
          QString("%1e%2").arg(random.bounded(-999'999, 999'999)).arg(random.bounded(-30, 30)).toDouble();
      QVERIFY(readTypedNumber(withUnit(significant(value, 6), "m³/s²"), "m³/s²") == value);
    }
  }

  void formulasMeanWhatTheySay() {
    const std::map<QString, double> values{{"x", 4}, {"gap", 0}};
    QCOMPARE(evaluateFormula("0,5*x", values), 2);
    QCOMPARE(evaluateFormula("max(0,5; X) + 1/20", values), 4.05);
    QCOMPARE(evaluateFormula("x = 3", values), 0);
    QCOMPARE(evaluateFormula("x ≥ 4 et gap == 0", values), 1);
    QCOMPARE(evaluateFormula("0,5 && 1", values), 1);
    QCOMPARE(evaluateFormula("2π*x", values), 8 * pi);
    QCOMPARE(evaluateFormula("3×10⁸/x", values), 7.5e7);
    QCOMPARE(evaluateFormula("log(_e^x)", values), 4);
    for (const double t : {0.5, 1.0, 1.5, 2.0, 2.5}) {
      QCOMPARE(evaluateFormula("1<t<2", {{"t", t}}), t == 1.5 ? 1 : 0);
      QCOMPARE(evaluateFormula("2 ≥ t > 1 > 0", {{"t", t}}), t == 1.5 || t == 2 ? 1 : 0);
    }
    CHECK_HOLDS(errorOf([&] { evaluateFormula("gapp > 1", values); }), "Did you mean “gap”?");
    CHECK_HOLDS(errorOf([&] { evaluateFormula("(x > 1", values); }), "closing bracket");
    CHECK_HOLDS(errorOf([&] { evaluateFormula("x > 1; x < 2", values); }), "semicolon");
    CHECK_HOLDS(errorOf([&] { evaluateFormula(QString("1+").repeated(1000) + '1', values); }),
                "2,000 characters");
  }

  void aScriptDivergesWhereRebondDoes() {
    for (const char* ax : {"1/t", "t^-1", "1/(t>1)", "1/0", "(-8)^0,5"}) {
      exported("--lab integrators --view position --set system=custom --set ax=" + QString(ax), "s.py");
      const Outcome outcome = execute(REBOND_PYTHON, {"s.py"}, {{"MPLBACKEND", "agg"}});
      QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
      CHECK_HOLDS(outcome.out, "diverges at t =");
    }
    QCOMPARE(formulaInPython("2*(1<t<2)", {"t"}), "2 * (np.float64(1 < t < 2))");
  }

  void aRefusedFormulaIsMendedInTheWindow() {
    const QString path = put(folder, "old.json", ownForce("min(3,2)"));
    CHECK_HOLDS(run("eval old.json").errors, "old.json:1: parameters.ax: A comma is a decimal mark");
    QCOMPARE(run("eval old.json --set ax=2").status, 0);
    QCOMPARE(run("eval", {put(folder, "unused.json", ownForce("min(3,2)", "spring"))}).status, 0);
    Driver driver;
    driver.window.openFile(path);
    auto* field = driver.find<CheckedField>("ax");
    QVERIFY(field->text() == "min(3,2)" && field->isRefusing() && !driver.sceneView().isVisible());
    CHECK_HOLDS(driver.find<QLabel>("fault")->text(), "semicolon");
    Driver::type(field, "min(3;2)");
    QVERIFY(driver.sceneView().isVisible() && !field->isRefusing());
    QCOMPARE(driver.value("acceleration"), 2);
  }

  void noFieldClipsItsValue() {
    Driver driver(false, {1280, 720});
    driver.window.openFile(
        put(folder, "orbit.json", R"({"rebond": 1, "lab": "integrators", "controls": ["gm", "x0"],
        "parameters": {"system": "orbit", "gm": 1.32712e20, "x0": -1.49598e8, "h": 1, "duration": 2}})"));
    for (const char* language : {"fr", "en"}) {
      driver.click(language);
      QTest::qWait(1);
      for (const char* id : {"gm", "x0"}) {
        auto* field = driver.find<NumberField>(id);
        field->setCursorPosition(0);
        QCOMPARE(field->cursorPositionAt({field->width() - 4, field->height() / 2}), field->text().size());
        QCOMPARE(field->visibleRegion().boundingRect().width(), field->width());
      }
    }
  }
};

REBOND_SUITE(TypedNumbersTest)

}  // namespace rebond

#include "typed_numbers_test.moc"
