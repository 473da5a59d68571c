#include <QJsonArray>

#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/render/theme.h"

namespace rebond {

/// Runs the exported Python scripts, and compares what they print with Rebond's own numbers.
class ScriptsTest : public QObject, Terminal {
  Q_OBJECT

  Outcome python(const QStringList& arguments) const {
    return execute(REBOND_PYTHON, arguments, {{"MPLBACKEND", "svg"}, {"PYTHONUTF8", "1"}});
  }
  /// What `expression` prints once s.py has run, split at spaces.
  QStringList afterScript(const QString& expression) const {
    return python({"-c", "from s import *; print(" + expression + ", end=str())"})
        .out.section('\n', -1)
        .split(' ');
  }
  /// The numbers of each printed line.
  QList<QList<double>> printedBy(const QString& source) const {
    QList<QList<double>> lines;
    exported(source + " --lang fr", "s.py");
    for (const QString& line : python({"s.py"}).out.split('\n', Qt::SkipEmptyParts)) {
      QList<double>& numbers = lines.emplace_back();
      for (const auto& match :
           QRegularExpression(R"(-?\d[\d.]*(e[-+]\d+)?)").globalMatch(line.section(':', 1)))
        numbers << match.captured().toDouble();
    }
    return lines;
  }

 private slots:
  void integratorsAgree_data() {
    QTest::addColumn<QString>("settings");
    const QString thrown = " --set vx0=5 --set vy0=7 --set vz0=1 --set mass=2 --set duration=2";
    QTest::newRow("projectile") << "--set system=projectile --set release=0.5" + thrown;
    QTest::newRow("linear drag") << "--set system=linear-drag" + thrown;
    QTest::newRow("in oil, to the ground")
        << "--set system=linear-drag --set fluid_density=900 --set ground=on --set y0=1" + thrown;
    QTest::newRow("constants")
        << "--set system=custom --set constants=λ=2;r=-1 --set ax=r*λ*x --set ay=-g/mass" + thrown;
    QTest::newRow("quadratic drag") << "--set system=quadratic-drag" + thrown;
    QTest::newRow("spring") << "--set damping=0.3 --set mass=2";
    QTest::newRow("pendulum") << "--set system=pendulum --set duration=2";
    QTest::newRow("orbit") << "--set system=orbit --set vy0=1.1";
    QTest::newRow("custom")
        << R"re(--set system=custom --set duration=2 --set "ax=-x^3 - 0,5*vx + cos(2*pi*t)" --set "ay=t > 0.51 et y < 9 ? -max(y; 0,1) : ln(2) - (0 < t < 1)" --set "az=atan(x)² - avg(z; 007) + rint(t) * 2^-1")re";
  }
  void integratorsAgree() {
    QFETCH(const QString, settings);
    const QStringList methods{"euler", "semi-implicit", "verlet", "midpoint", "rk4"};
    const QString source = "--lab integrators --set methods=" + methods.join(',') + ' ' + settings;
    const QList<QList<double>> printed = printedBy(source);
    const QJsonValue ours = run("eval " + source).json()["methods"];
    QCOMPARE(printed.size(), methods.size());
    for (qsizetype i = 0; i < methods.size(); ++i) {
      const QJsonValue state = ours[methods[i]];
      const qsizetype dimensions = printed[i].size() / 2;
      QVERIFY(dimensions == 1 || dimensions == 3);
      for (qsizetype k = 0; k < dimensions; ++k) {
        const bool isAngle = settings.contains("pendulum");
        const double r = printed[i][k];
        CHECK_NEAR(isAngle ? std::sin(r) : r, state["position"][k].toDouble(), 1e-9);
        CHECK_NEAR(printed[i][dimensions + k] * (isAngle ? std::cos(r) : 1), state["velocity"][k].toDouble(),
                   1e-9);
      }
    }
  }

  /// The spring swings between -1 and 1 m. At this step, explicit Euler grows past a thousand metres.
  void theChartFramesTheReference() {
    exported("--lab integrators --set x0=1 --set h=0.1 --set duration=20", "s.py");
    const QStringList limits = afterScript("*plt.axis()");
    QCOMPARE(limits.size(), 4);
    QVERIFY(limits[0].toDouble() <= 0 && limits[1].toDouble() >= 20);
    CHECK_NEAR(limits[2].toDouble(), -2, 1);
    CHECK_NEAR(limits[3].toDouble(), 2, 1);
  }

  void eachMethodKeepsItsLookAndTheLegendHidesNothing() {
    exported("--lab integrators --set methods=euler,semi-implicit,verlet,midpoint,rk4 --lang fr", "s.py");
    QStringList colours;
    for (const Look look : {Look::Vermilion, Look::Blue, Look::Green, Look::Orange, Look::Purple})
      colours << themeNamed("light").colour(look).name();
    QCOMPARE(afterScript("*[curve.get_color() for curve in plt.gca().lines[1:]]"), colours);
    QCOMPARE(afterScript("len({str(dashes) for *_, dashes in methods})"), QStringList{"5"});
    QCOMPARE(afterScript(
                 "(box := plt.gca().get_legend().get_tightbbox()).y1 < plt.gca().xaxis.get_tightbbox().y0, "
                 "all(plt.gcf().bbox.contains(*corner) for corner in box.corners())"),
             QStringList({"True", "True"}));
  }

  void bounceAgrees() {
    for (const char* settings :
         {"", "--set air=0.4 --set vy0=3", "--set rest_speed=2 --set restitution=0.5",
          "--set response=no-separation --set restitution=0.6 --set duration=3.5", "--set restitution=0.3"}) {
      const QString source = QString("--lab bounce ") + settings;
      const QList<QList<double>> printed = printedBy(source);
      const QStringList last =
          QString(exported(source + " --lang en", "b.csv")).trimmed().section('\n', -1).split(',');
      QCOMPARE(printed.size(), 2);
      for (qsizetype method = 0; method < 2;
           ++method) {  // after t, five readings for each of exact, naive and time of impact
        CHECK_NEAR(printed[method].value(0, -1), last.at(7 + 5 * method).toDouble(), 1e-7);
        CHECK_NEAR(printed[method].value(1, -1), last.at(9 + 5 * method).toDouble(), 1e-7);
      }
    }
    CHECK_HOLDS(exported("--lab bounce --set paddle=true", "s.py"), "level ground");
    CHECK_HOLDS(exported("--lab sat", "s.py"), "integrators, bounce");
  }

  void aTitleIsPlottedAsText() {
    const QString title = R"(<b>50% & $x_1 {#} "é" $\n)";
    QByteArray script = exported("--lab bounce --lang fr", "s.py", {"--title", title});
    CHECK_HOLDS(script, "# pas de temps");
    put(folder, "s.py",
        script.replace(
            "plt.show()",
            R"(plt.rcParams["svg.fonttype"] = "none"; plt.savefig("s.svg"); print(open("s.svg").read()))"));
    CHECK_HOLDS(python({"s.py"}).out.replace("&quot;", "\""), title.toHtmlEscaped().replace("&quot;", "\""));
  }
};

REBOND_SUITE(ScriptsTest)

}  // namespace rebond

#include "scripts_test.moc"
