#include "lessons/scene/scene_file.h"

#include <QStringEncoder>

#include "lessons/text/files.h"
#include "lessons/text/language.h"
#include "lessons/text/numbers.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

class SceneFileTest : public QObject {
  Q_OBJECT

  static SavedScene read(const QByteArray& bytes) {
    const QTemporaryDir folder;
    return readSceneFile(put(folder, "scène 1.json", bytes), labSpecs());
  }
  static QString withBody(const QString& body) {
    return "{\"rebond\": 1, \"lab\": \"sat\", \"bodies\": [\n{\"type\": \"circle\", \"radius\": 1},\n" +
           body + "]}";
  }
  static QString withParameters(const QString& parameters) {
    return "{\"rebond\": 1, \"lab\": \"integrators\",\n\"parameters\": {" + parameters + "}}";
  }

 private slots:
  void cleanup() { setLanguage(Language::English); }

  void readsEveryKeyOfABody() {
    const QString text = withBody(
        R"({"name": "é", "type": "capsule", "from": [0, 1], "to": [2, 3], "radius": 0.5, "position": [4, 5], "angle": 90,
        "velocity": [6, 7], "spin": 180, "static": true, "mass": 3, "restitution": 0.25, "friction": 0.75, "layer": 2})");
    const SavedScene saved = read(text.toUtf8());
    QVERIFY((saved.scene.bodies[1] ==
             Body{"é", Capsule{{0, 1}, {2, 3}, 0.5}, {4, 5}, pi / 2, {6, 7}, pi, true, 3, 0.25, 0.75, 2}));
    QVERIFY((saved.scene.bodies[0] == Body{"", Circle{1}, {}, 0, {}, 0, false, std::nullopt, 0, 0.5, 0}));
    QVERIFY(read(sceneToJson(saved, specOf(saved.scene))) == saved);
  }

  void filesAsPeopleSaveThemReadAlike() {
    const QString clean =
        withParameters("\"h\": 0.05,\n\"system\": \"linear-drag\", \"methods\": [\"euler\", \"rk4\"]");
    const SavedScene expected = read(clean.toUtf8());
    QCOMPARE(expected.scene.get(NumberKey("h")), 0.05);
    const auto changed = [&](const QString& from, const QString& to) {
      return QString(clean).replace(from, to).toUtf8();
    };
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean);
    for (const QByteArray& variant :
         {QByteArray("\xef\xbb\xbf" + clean.toUtf8()), utf16, changed("\n", "\r\n"), changed("\n", "\r"),
          changed("\n", "\n\n\t"), clean.toUpper().toUtf8(), changed("0.05", "\"0,05\""),
          changed("0.05", "\" 1/20 \""), changed("0.05", "5e-2"), changed("0.05", "\"0,05 s\""),
          changed(R"(["euler", "rk4"])", "\"Euler, RK4\"")})
      QVERIFY2(read(variant) == expected, variant);
  }

  void badInputNamesItsPlaceAndCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    QTest::newRow("empty") << " \n" << "is empty";
    QTest::newRow("malformed") << "{\n\"rebond\": 1\n\"lab\": \"sat\"}" << ":3: Malformed JSON";
    QTest::newRow("list") << "[1]" << "An object";
    QTest::newRow("no version") << R"({"lab": "sat"})" << "not a Rebond scene";
    QTest::newRow("newer") << R"({"rebond": 2, "lab": "future", "new": 1})" << "version 2, newer";
    QTest::newRow("lab") << R"({"rebond": 1, "lab": "integrator"})" << "Did you mean “integrators”?";
    QTest::newRow("key") << withBody(R"({"type": "box", "size": [1, 1], "positon": [0, 0]})")
                         << ":3: bodies[1].positon: Unknown key “positon”. Did you mean “position”?";
    QTest::newRow("key of another type")
        << withBody(R"({"type": "box", "radius": 1})") << "Unknown key “radius”";
    QTest::newRow("type") << withBody(R"({"type": "cirle"})") << "Did you mean “circle”?";
    QTest::newRow("missing") << withBody(R"({"type": "box"})") << "“size” is missing";
    QTest::newRow("flat box") << withBody(R"({"type": "box", "size": [2, 0]})") << "no area";
    QTest::newRow("radius") << withBody(R"({"type": "circle", "radius": -1})") << "radius must be positive";
    QTest::newRow("bow tie") << withBody(R"({"type": "polygon", "vertices": [[0,0],[2,2],[2,0],[0,2]]})")
                             << "cross";
    QTest::newRow("vertices") << withBody(R"({"type": "polygon", "vertices": [)" +
                                          QString("[0,0],").repeated(1000) + "[1,1]]}")
                              << "at most 1,000 vertices";
    QTest::newRow("comma in a pair") << withBody(R"({"type": "box", "size": [1,5, 2]})") << "decimal comma";
    QTest::newRow("one body") << R"({"rebond": 1, "lab": "sat", "bodies": [{"type": "circle", "radius": 1}]})"
                              << "at least 2 bodies";
    QTest::newRow("bodies") << withBody(QString("{},").repeated(200'000) + "{}") << "at most 200,000 bodies";
    QTest::newRow("parameter") << withParameters(R"("stifness": 1)") << "Did you mean “stiffness”?";
    QTest::newRow("range") << withParameters(R"("mass": 0)") << ":2: parameters.mass: 0 is out of range";
    QTest::newRow("option") << withParameters(R"("methods": ["rk5"])") << "Did you mean “rk4”?";
    QTest::newRow("no number") << withParameters(R"("h": "1/0")") << "is not a number";
    QTest::newRow("bare comma") << withParameters(R"("h": 0,05)") << "decimal comma";
    QTest::newRow("trailing comma") << withParameters(R"("h": 1,)") << "Remove the comma";
    QTest::newRow("twice") << withParameters("\"h\": 1,\n\"H\": 2")
                           << ":3: The key “parameters.h” appears twice";
    QTest::newRow("steps") << withParameters(R"("h": 1e-6, "duration": 11)") << "limit is 10 million";
    QTest::newRow("size") << QString(20'000'001, ' ') << "limit of 20 MB";
  }

  void badInputNamesItsPlaceAndCause() {
    QFETCH(const QString, text);
    QFETCH(const QString, message);
    const QString error = errorOf([&] { read(text.toUtf8()); });
    CHECK_HOLDS(error, "scène 1.json");
    CHECK_HOLDS(error, message);
  }

  void aLegacyEncodingIsNamed() {
    CHECK_HOLDS(
        errorOf([] { read(withBody(R"({"name": "côté", "type": "circle", "radius": 1})").toLatin1()); }),
        ":3: The text is not in UTF-8");
  }

  void numbersAreWrittenForTheLanguage() {
    QCOMPARE(fixed(-0.001, 2), "0.00");
    QCOMPARE(significant(100), "100");
    QCOMPARE(significant(0.0005), "0.0005");
    QCOMPARE(significant(0.0002461), "2.461\u00a0×\u00a010⁻⁴");
    QCOMPARE(fractionOrDecimal(1.0 / 30), "1/30");
    QCOMPARE(fractionOrDecimal(0.05), "0.05");
    setLanguage(Language::French);
    QCOMPARE(intervalText({-2.554, 0.05}, 2), "[−2,55\u00a0;\u00a00,05]");
    QCOMPARE(withUnit(significant(-1.5e-9), "m"), "−1,5\u00a0×\u00a010⁻⁹\u00a0m");
  }

  void aFailedWriteKeepsTheEarlierFile() {
    const QTemporaryDir folder;
    const QString path = put(folder, "kept.json", "earlier");
    QCOMPARE(errorOf([&] {
               writeFile(path, [](const ByteSink& sink) {
                 sink("half");
                 throw InputError("stopped");
               });
             }),
             "stopped");
    QCOMPARE(readFile(path), "earlier");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
  }
};

REBOND_SUITE(SceneFileTest)

}  // namespace rebond

#include "scene_file_test.moc"
