#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QXmlStreamReader>

#include "lessons/text/files.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace rebond {

class CommandsTest : public QObject, Terminal {
  Q_OBJECT

 private slots:
  void initTestCase() {
    put(folder, "pair.json",
        R"({"rebond": 1, "lab": "sat", "bodies": [{"name": "=<b>50% & x_1", "type": "box", "size": [30, 30], "position": [65, 65]},
                                  {"type": "box", "size": [20, 80], "position": [80, 80]}]})");
  }

  void listDescribesLabsAndLessons() {
    const QJsonObject json = run("list --json --lang fr").json();
    const QJsonValue integrators = json["labs"][1];
    QCOMPARE(integrators["id"], "integrators");
    QCOMPARE(integrators["title"], "Intégrateurs");
    QVERIFY(integrators["views"].toArray().contains("velocity"));
    QCOMPARE(integrators["parameters"][1]["id"], "h");
    QCOMPARE(json["lessons"][4]["id"], "sat");
    QVERIFY(json["lessons"][4]["steps"].toInt() >= 6);
    CHECK_HOLDS(run("list").out, "semi-implicit");
  }

  void evalGivesTheContact() {
    const Outcome outcome = run("eval pair.json");
    QCOMPARE(outcome.errors, "");
    QCOMPARE(outcome.json()["contact"], "overlap");
    QCOMPARE(outcome.json()["depth"], 10);
    QCOMPARE(outcome.json()["normal"].toArray(), QJsonArray({1, 0}));
    QCOMPARE(run("--lang fr eval pair.json").out, outcome.out);
  }

  void evalGivesEachMethod() {
    const QJsonObject json =
        run("eval --lab integrators --set system=projectile --set h=1/30 --set duration=1,01 --set methods=euler,rk4 --set mass=2")
            .json();
    QCOMPARE(json["t"].toDouble(), 1);
    QCOMPARE(json["methods"].toObject().keys(), QStringList({"euler", "exact", "rk4"}));
    QCOMPARE(json["methods"]["euler"]["position"][1].toDouble(), -4.7415);
    QCOMPARE(json["methods"]["exact"]["velocity"][1].toDouble(), -9.81);
    QCOMPARE(json["methods"]["euler"]["energy"].toDouble(), 2 * 9.81 * 0.1635);
  }

  void evalKnowsEverySystem() {
    const auto methods = [&](const QString& settings) {
      return run("eval --lab integrators --set methods=rk4 --set h=0.001 " + settings)
          .json()["methods"]
          .toObject();
    };
    const QJsonValue pendulum =
        methods("--set system=pendulum --set length=2 --set angle0=90 --set duration=0")["exact"];
    QCOMPARE(pendulum["position"].toArray(), QJsonArray({2, 0, 0}));
    QCOMPARE(pendulum["energy"], 0);
    const QJsonValue orbit =
        methods("--set system=orbit --set vz0=2 --set gm=4 --set mass=3 --set duration=5")["exact"];
    CHECK_NEAR(orbit["position"][2].toDouble(), std::sin(10.0), 1e-12);
    CHECK_NEAR(orbit["energy"].toDouble(), -6, 1e-12);
    const QJsonObject custom = methods("--set system=custom --set ax=-0,25*x --set az=6*t --set duration=2");
    QCOMPARE(custom.keys(), QStringList({"reference", "rk4"}));
    CHECK_NEAR(custom["reference"]["position"][0].toDouble(), std::cos(1.0), 1e-12);
    CHECK_NEAR(custom["rk4"]["position"][2].toDouble(), 8, 1e-9);
    QVERIFY(custom["rk4"]["energy"].isNull());
    QVERIFY(methods("--set system=quadratic-drag").contains("reference"));
  }

  void failuresHaveTheirStatus_data() {
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("message");
    QTest::newRow("evl") << 2 << "Did you mean “eval”?";
    QTest::newRow("eval") << 2 << "one source";
    QTest::newRow("eval pair.json --lab sat") << 2 << "one source";
    QTest::newRow("eval --lab sat --sett a=1") << 2 << "Did you mean “--set”?";
    QTest::newRow("eval --lab sat --set spread") << 2 << "name=value";
    QTest::newRow("eval --lab sat --step 2") << 2 << "--lesson";
    QTest::newRow("list --dpi 3") << 2 << "--dpi";
    QTest::newRow("list --lang de") << 2 << "--lang fr";
    QTest::newRow("export --lab sat") << 2 << "-o FILE";
    QTest::newRow("eval none.json") << 1 << "none.json: There is no such file";
    QTest::newRow("eval none.json --lang FR") << 1 << "n’existe pas";
    QTest::newRow("eval --lab stat") << 1 << "Did you mean “sat”?";
    QTest::newRow("eval --lesson eulr") << 1 << "Did you mean “euler”?";
    QTest::newRow("eval --lesson sat --step 99") << 1 << "out of range";
    QTest::newRow("eval --lab integrators --set h=-1") << 1 << "--set h=-1: −1 is out of range";
    QTest::newRow("eval --lab integrators --set h=1e-8") << 1 << "10 million";
    QTest::newRow("export --lab sat -o a.bmp") << 1 << "pdf, svg, png, csv";
    QTest::newRow("export --lab sat -o no/a.pdf") << 1 << "folder does not exist";
    QTest::newRow("export --lab sat -o a.pdf --view scen") << 1 << "Did you mean “scene”?";
    QTest::newRow("export --lab sat -o a.pdf --size big") << 1 << "16x10cm";
    QTest::newRow("export --lab sat -o a.png --dpi 3000") << 1 << "16,000";
    QTest::newRow("pair.json") << 1 << "no display";
    QTest::newRow("eval --lab integrators --set system=orbit --set x0=0") << 1 << "centre of attraction";
    QTest::newRow("eval --lab integrators --set ax=2x") << 1 << "missing before “x”";
    QTest::newRow("check none") << 1 << "neither";
  }

  void failuresHaveTheirStatus() {
    QFETCH(const int, status);
    QFETCH(const QString, message);
    const Outcome outcome = run(QTest::currentDataTag());
    QCOMPARE(outcome.status, status);
    CHECK_HOLDS(outcome.errors, message);
  }

  void picturesHaveTheirExactSize() {
    const QImage image = QImage::fromData(exported("--lab sat --size 12,7x5.08CM --dpi 200", "a.PNG"));
    QCOMPARE(image.size(), QSize(1000, 400));
    QCOMPARE(image.dotsPerMeterX(), 7874);
    CHECK_HOLDS(exported("--lab sat --size 165x100mm", "a.svg"), R"(width="16.5cm" height="10cm")");
    QVERIFY(!exported("--lab integrators --view position --lang fr", "a.pdf").contains("/Subtype /Image"));
    const Outcome info = execute("pdfinfo", {"a.pdf"});
    QCOMPARE(info.errors, "");
    CHECK_HOLDS(info.out, "453.543 x 283.465 pts");
    QCOMPARE(execute("pdfinfo", {"-box", "a.pdf"})
                 .out.count(QRegularExpression(R"(Box: +0.00 +0.5\d +453.54 +284.00)")),
             5);
    const QString text = execute("pdftotext", {"-enc", "UTF-8", "a.pdf", "-"}).out;
    for (const char* part : {"Temps t (s)", "Position x (m)", "Euler explicite", "Solution exacte"})
      CHECK_HOLDS(text, part);
  }

  void typeIsNeverUnderEightPoints() {
    const QString svg = exported("--lab integrators --view position --size 6x4cm", "small.svg");
    int texts = 0;
    for (const auto& match : QRegularExpression(R"re(<text [^>]*font-size="([\d.]+)")re").globalMatch(svg)) {
      QVERIFY(match.captured(1).toDouble() * 72 / 96 >= 8);
      ++texts;
    }
    QVERIFY(texts > 8);
  }

  void csvSuitsItsLanguage() {
    const QString fall =
        "--lab integrators --view position --set system=projectile --set g=10 --set h=0.5 --set duration=1 --set methods=euler";
    QCOMPARE(exported(fall, "a.csv"),
             "t (s),Exact y (m),Explicit Euler y (m)\n0,0,0\n0.5,-1.25,0\n1,-5,-2.5\n");
    QCOMPARE(exported(fall + " --lang fr", "a.csv"),
             "t (s);Solution exacte y (m);Euler explicite y (m)\n0;0;0\n0,5;-1,25;0\n1;-5;-2,5\n");
    QCOMPARE(exported("--lab integrators --set h=1e-4 --set duration=4 --view velocity", "a.csv").count('\n'),
             40'002);  // though the history is thinned
  }

  void usersTextStaysText() {
    CHECK_HOLDS(exported("pair.json", "a.csv"), ",'=<b>50% & x_1 min (m),");
    QXmlStreamReader svg(exported("pair.json", "a.svg"));
    QStringList texts;
    while (!svg.atEnd()) {
      if (svg.readNext() == QXmlStreamReader::Characters)
        texts << svg.text().toString();
    }
    QVERIFY(!svg.hasError());
    QVERIFY(texts.contains("=<b>50% & x_1"));
  }

  void aDivergingRunGivesASmallFile() {
    const QByteArray svg = exported(
        "--lab integrators --view position --set h=1 --set duration=2000 --set stiffness=5", "a.svg");
    CHECK_HOLDS(svg, "diverges");
    QVERIFY(svg.size() < 100'000);
  }

  void numberedFilesOutnumberThoseThatMayBeOpen() {
    const Outcome outcome = execute(
        "sh",
        {"-c",
         "ulimit -n 24; exec \"$0\" export --lab broad-phase --set method=brute-force --set count=9 --steps files -o many.svg",
         REBOND_PROGRAM});
    QCOMPARE(outcome.errors, "");
    QCOMPARE(QDir(folder.path()).entryList({"many-*", ".rebond*"}, QDir::AllEntries | QDir::Hidden).size(),
             9 * 8 / 2 + 1);
  }

  void aFullDiskKeepsTheEarlierFile() {
    for (const QString name : {"kept.png", "kept.csv", "kept.pdf"}) {
      put(folder, name, "earlier");
      const Outcome outcome =
          execute("sh", {"-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" export --lab integrators -o " + name,
                         REBOND_PROGRAM});
      QCOMPARE(outcome.status, 1);
      CHECK_HOLDS(outcome.errors, name + ": The file cannot be written");
      QCOMPARE(readFile(folder.filePath(name)), "earlier");
    }
  }
};

REBOND_SUITE(CommandsTest)

}  // namespace rebond

#include "commands_test.moc"
