#include <QJsonArray>
#include <QLineEdit>
#include <QSignalSpy>
#include <QXmlStreamReader>

#include "app/exercises/paper.h"
#include "app/lesson_check.h"
#include "lessons/format/course.h"
#include "lessons/text/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace rebond {

class ExercisesTest : public QObject, Terminal {
  Q_OBJECT

  static QString sample() { return REBOND_SOURCE_DIR "/tests/samples/exercise"; }

  static QJsonArray variantsOf(const QString& source, int count, int seed) {
    return QJsonDocument::fromJson(paperToJson(dealPaper({openLesson(source)}, count, seed, ignoreProgress)))
        .array();
  }

  /// The sample, with some of its words replaced in both files.
  QString altered(const QString& from, const QString& to) const {
    for (const QString file : {"en.md", "pair.json"})
      put(folder, "own/" + file, readTextFile(sample() + '/' + file).replace(from, to).toUtf8());
    return folder.filePath("own");
  }

 private slots:
  void builtInAnswersAreRight_data() {
    QTest::addColumn<QString>("id");
    for (const CourseEntry& entry : course()) {
      QVERIFY2(!exercisesOfLesson(entry.id).isEmpty(), qPrintable(entry.id));
      for (const QString& id : exercisesOfLesson(entry.id))
        QTest::newRow(qPrintable(id)) << id;
    }
  }
  void builtInAnswersAreRight() {
    QFETCH(const QString, id);
    const Lesson lesson = openLesson(id);
    const LessonReport report = checkLesson(lesson);
    QVERIFY(lesson.texts.size() == 2 && report.faults.empty() && report.advice.empty());
    QJsonArray variants;
    for (int seed = 1; seed <= 200; ++seed)
      variants << QJsonDocument::fromJson(paperToJson(dealPaper({lesson}, 1, seed, ignoreProgress)))[0];
    const Outcome outcome = execute(REBOND_PYTHON, {REBOND_SOURCE_DIR "/tests/lessons/answers/check.py",
                                                    put(folder, "v.json", QJsonDocument(variants).toJson())});
    QCOMPARE(outcome.out + outcome.errors, "200 agree\n");
  }

  void aSeedGivesThePaperThatItOnceGave() {
    const QJsonObject saved = QJsonDocument::fromJson(readFile(sample() + "/seed-7.json")).object();
    QVERIFY(saved.size() > std::ssize(course()));
    for (const QString& source : saved.keys()) {
      const LanguageScope language(source.size() % 2 == 0 ? Language::French : Language::English);
      const QJsonArray variants = variantsOf(source == "sample" ? sample() : source, 3, 7);
      for (qsizetype i = 0; i < variants.size(); ++i)
        CHECK_NEAR(variants[i]["answers"][0]["value"].toDouble(), saved[source][i].toDouble(), 1e-6);
    }
  }

  void variantsDifferAndMeetTheCondition() {
    QSet<QString> statements;
    // Of the 13 × 3 draws, those with x ≤ r + 1.75 number 4 + 6 + 8.
    for (const QJsonValue variant : variantsOf(sample(), 18, 3)) {
      const QJsonValue b = variant["scene"]["bodies"][1];
      CHECK_NEAR(variant["answers"][0]["value"].toDouble(),
                 2 + b["radius"].toDouble() - b["position"][0].toDouble(), 1e-12);
      QCOMPARE(variant["answers"][0]["unit"], "m");
      CHECK_NEAR(variant["answers"][1]["tolerance"].toDouble(), 0.02 * (2 + b["radius"].toDouble()), 1e-12);
      statements << variant["statement"].toString();
    }
    QCOMPARE(statements.size(), 18);
    CHECK_HOLDS(errorOf([] { variantsOf(sample(), 19, 3); }), "after number 18");
  }

  void whatCannotBeSetIsRefusedWithItsCause() {
    const auto refusal = [&](const QString& from, const QString& to) {
      return errorOf([&] { variantsOf(altered(from, to), 1, 1); });
    };
    CHECK_HOLDS(refusal("depth > 0.2", "depth > 9"), "No draw meets the condition");
    CHECK_HOLDS(refusal("depth > 0.2", "dpeth > 0"), "In the condition");
    CHECK_HOLDS(refusal("± 0.01", "± 5"), "a mistake gives nearly the right answer");
    CHECK_HOLDS(refusal("1; 1,5; 2", "-1; -2"), "No draw gives a scene");
    CHECK_HOLDS(refusal("[!ANSWER] depth", "[!ANSWER] (distance >= b_x)"), "the least change");
    CHECK_HOLDS(checkLesson(altered("({{b_x}}, 0)", "some place")).advice.at(0).message(), "b_x");
  }

  void onlyTheKeyHoldsTheAnswers() {
    const auto text = [&](const QString& options) {
      run("exercises -o p.pdf --variants 3" + options, {sample()});
      return execute("pdftotext", {"p.pdf", "-"}).out;
    };
    const QString paper = text("");
    QVERIFY(paper.contains("Variant 3") && !paper.contains("radii") && !paper.contains("Answer key"));
    const QString key = text(" --answers");
    QVERIFY(key.contains("Answer key") && key.count("That is the sum of the radii") == 3);
  }

  void moodleGetsWhatItsFormatAsks() {
    QCOMPARE(run("exercises throw-range euler -o m.xml --variants 2 --lang fr").status, 0);
    const QString file = readTextFile(folder.filePath("m.xml"));
    QMap<QString, int> types;
    QXmlStreamReader xml(file);
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"question")
        ++types[xml.attributes().value("type").toString()];
      else if (xml.isStartElement() && xml.name() == u"file")
        QVERIFY(!QImage::fromData(QByteArray::fromBase64(xml.readElementText().toLatin1())).isNull());
    }
    QVERIFY(!xml.hasError() && types["multichoice"] > 0 && types["category"] == 3);
    QVERIFY(types["numerical"] == 2 && types["cloze"] == 2);
    QCOMPARE(file.count("@@PLUGINFILE@@/"), file.count("<file "));
    QCOMPARE(file.count(QRegularExpression(R"(\{1:NUMERICAL:=-?[\d.]+:[\d.]+\})")), 4);
    QCOMPARE(file.count('$'), 2 * file.count("$course$"));
    const double range =
        variantsOf("throw-range", 1, 1)[0].toObject()["answers"].toArray()[0].toObject()["value"].toDouble();
    CHECK_HOLDS(file, "<text>" + QString::number(range, 'f', QLocale::FloatingPointShortest));
  }

  void aStudentPractises() {
    Driver driver;
    driver.window.openLesson(sample());
    const auto answer = [&](const QString& typed) {
      Driver::type(driver.find<QLineEdit>("number0"), typed);
      QApplication::processEvents();
      return driver.page().plainText();
    };
    const Scene first = driver.scene();
    QVERIFY(driver.session.document.isWithholding());
    QVERIFY(!answer("deep").contains("Answer:"));
    const QString marked = answer(QString("2 + %1").arg(std::get<Circle>(first.bodies[1].shape).radius));
    CHECK_HOLDS(marked, "sum of the radii");
    driver.click("another");
    QVERIFY(driver.scene() != first);
    const Body b = driver.scene().bodies[1];
    answer(QString::number(2 + std::get<Circle>(b.shape).radius - b.position.x).replace('.', ',') + " m");
    QCOMPARE(driver.find("marked0")->accessibleDescription(), "Right answer");
  }

  void anEditNeverTakesAwayWhatIsDrawn() {
    Driver driver;
    driver.window.openLesson(sample());
    Document& document = driver.session.document;
    const QSignalSpy refusals(&document, &Document::refused);
    const Scene before = driver.scene();
    Scene renamed = before;
    renamed.bodies[1].name = "C";
    document.edit({renamed});
    document.replace({renamed});
    QVERIFY(driver.scene() == before && refusals.size() == 2);
    CHECK_HOLDS(refusals[0][0].toString(), "B.x");
  }
};

REBOND_SUITE(ExercisesTest)

}  // namespace rebond

#include "exercises_test.moc"
