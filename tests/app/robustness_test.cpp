#include <QJsonArray>
#include <QProcess>
#include <QSettings>
#include <QStringEncoder>

#include "app/lesson_check.h"
#include "lessons/text/files.h"
#include "lessons/text/user_files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"

namespace rebond {

class RobustnessTest : public QObject, Terminal {
  Q_OBJECT

  static QString samples() { return REBOND_SOURCE_DIR "/tests/samples/format-1/"; }

  /// True if all that `old` says is in `now`, which may say more.
  static bool holds(const QJsonValue& now, const QJsonValue& old) {
    if (old.isObject()) {
      const QStringList keys = old.toObject().keys();
      return std::ranges::all_of(keys, [&](const QString& key) { return holds(now[key], old[key]); });
    }
    if (!old.isArray() || old.toArray().size() != now.toArray().size())
      return now == old;
    for (qsizetype i = 0; i < old.toArray().size(); ++i) {
      if (!holds(now[i], old[i]))
        return false;
    }
    return true;
  }

  static QList<QByteArray> asPeopleSave(const QString& text) {
    const QString windows = QString(text).replace("\n", "\r\n");
    return {"\xef\xbb\xbf" + windows.toUtf8(), QString(text).replace('\n', '\r').toUtf8(),
            QString("\n\n" + text + "\n\n\n").toUtf8(), text.trimmed().toUtf8(),
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(windows)};
  }

 private slots:
  void savedSubstepsAreKept() {
    const Scene scene =
        readSceneFile(REBOND_SOURCE_DIR "/tests/samples/substeps/heavy-crate.json", labSpecs()).scene;
    QCOMPARE(playThrough(scene).frameAt({}).value("substep_count")->number, 1);
  }

  // The samples are as released programs saved them. They are never to be edited.
  void scenesOfFormatOneOpenWhole() {
    const QStringList files = QDir(samples()).entryList({"*.json"});
    QCOMPARE(files.size(), 15);
    for (const QString& file : files) {
      const SavedScene saved = readSceneFile(samples() + file, labSpecs());
      const QJsonObject now = QJsonDocument::fromJson(sceneToJson(saved, specOf(saved.scene))).object();
      QJsonObject old = QJsonDocument::fromJson(readFile(samples() + file)).object();
      old.remove("rebond");
      QVERIFY2(holds(now, old), qPrintable(file));
      QVERIFY(!playThrough(saved.scene).frameAt(saved.moment.value_or(finalMoment)).caption.isEmpty());
    }
    QVERIFY(checkLesson(samples() + "lesson").faults.empty());
    QCOMPARE(openLesson(samples() + "lesson").texts.size(), 2U);
  }

  void filesAsPeopleSaveThemReadAlike() {
    QDir(folder.path()).mkdir("ma leçon d'été");
    for (const QString& file : QDir(samples()).entryList({"*.json"})) {
      for (const QByteArray& bytes : asPeopleSave(readTextFile(samples() + file)))
        QVERIFY(readSceneFile(put(folder, "ma leçon d'été/scène 1.json", bytes), labSpecs()) ==
                readSceneFile(samples() + file, labSpecs()));
    }
    const QString clean = readTextFile(samples() + "lesson/fr.md");
    for (const QByteArray& bytes : asPeopleSave(clean)) {
      put(folder, "ma leçon d'été/fr.md", bytes);
      QCOMPARE(toMarkdown(openLesson(folder.filePath("ma leçon d'été")).text().source),
               toMarkdown(parseLessonText(clean).source));
    }
    QCOMPARE(run("export --dpi 30", {"ma leçon d'été/scène 1.json", "-o", "ma leçon d'été/é 2.png"}).status,
             0);
    QVERIFY(QFileInfo::exists(folder.filePath("ma leçon d'été/é 2.png")));
  }

  void resultsAreTheSameInAFrenchLocale() {
    QCOMPARE(execute("localedef", {"-i", "fr_FR", "-f", "UTF-8", folder.filePath("fr_FR.UTF-8")}).status, 0);
    const auto inFrance = [&](const QStringList& command) {
      return execute(command.first(), command.mid(1),
                     {{"LOCPATH", folder.path()}, {"LC_ALL", "fr_FR.UTF-8"}});
    };
    QCOMPARE(inFrance({"printf", "%.1f", "1"}).out, "1,0");
    for (const QString& file : QDir(samples()).entryList({"*.json"}))
      QCOMPARE(inFrance({REBOND_PROGRAM, "eval", samples() + file}).out, run("eval", {samples() + file}).out);
    for (const QString& format : QStringList{"svg", "tex", "csv", "py"}) {
      const QString source =
          "--lab integrators --view position --set system=custom --set ay=-0,5*y-1.5 --lang en";
      inFrance(QStringList{REBOND_PROGRAM, "export", "-o", "fr." + format} + source.split(' '));
      QCOMPARE(readFile(folder.filePath("fr." + format)), exported(source, "c." + format));
    }
  }

  void everyLimitIsRefusedWithinTwoGigabytes_data() {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("limit");
    const auto scene = [&](const QString& name, const QByteArray& rest) {
      return "eval " + put(folder, name, R"({"rebond": 1, )" + rest + '}');
    };
    QDir(folder.path()).mkdir("long");
    put(folder, "long/en.md", QByteArray(20'000'001, 'a'));
    QImage(16'001, 1, QImage::Format_Mono).save(folder.filePath("wide.png"));
    QTest::newRow("scene file") << scene("a.json", QByteArray(20'000'001, ' ')) << "20 MB";
    QTest::newRow("endless file") << "eval /dev/zero" << "20 MB";
    QTest::newRow("lesson file") << "check long" << "20 MB";
    QTest::newRow("bodies") << scene("b.json", R"("lab": "broad-phase", "bodies": [)" +
                                                   QByteArray("{},").repeated(6'000'000) + "{}]")
                            << "200,000";
    QTest::newRow("crowd") << "eval --lab broad-phase --set count=200001" << "200";
    QTest::newRow("vertices") << scene("c.json",
                                       R"("lab": "sandbox", "bodies": [{"type": "polygon", "vertices": [)" +
                                           QByteArray("[0,0],").repeated(3'000'000) + "[1,1]]}]")
                              << "1,000";
    QTest::newRow("steps") << "eval --lab integrators --set h=1e-9" << "10 million";
    QTest::newRow("formula") << "eval --lab integrators --set ax=" + QString("1+").repeated(1'000) + '1'
                             << "2,000";
    QTest::newRow("picture in") << "eval --lab pixels --picture wide.png" << "16,000";
    QTest::newRow("picture out") << "export --lab sat --dpi 9000 -o a.png" << "16,000";
  }
  void everyLimitIsRefusedWithinTwoGigabytes() {
#ifdef __SANITIZE_ADDRESS__
    QSKIP("The address sanitizer reserves terabytes");
#endif
    QFETCH(const QString, arguments);
    QFETCH(const QString, limit);
    const Outcome outcome =
        execute("sh", {"-c", "ulimit -v 2097152; exec \"$0\" --lang en " + arguments, REBOND_PROGRAM});
    QCOMPARE(outcome.status, 1);
    CHECK_HOLDS(QString(outcome.errors).replace(QChar(0xa0), ' '), limit);
  }

  void aKillWhileSavingKeepsTheEarlierFile() {
    const QString path = put(folder, "killed.csv", "earlier");
    QProcess process;
    process.start(REBOND_PROGRAM,
                  {"export", "--lab", "integrators", "--set", "h=1e-5", "--set", "duration=20", "-o", path});
    QVERIFY(process.waitForStarted());
    // The file being written has no name yet, so the kernel is asked what has gone into it.
    const auto bytesWritten = [&] {
      QFile counts(QString("/proc/%1/io").arg(process.processId()));
      std::ignore = counts.open(QIODevice::ReadOnly);
      return QRegularExpression(R"(wchar: (\d+))").match(counts.readAll()).captured(1).toLongLong();
    };
    QTRY_VERIFY_WITH_TIMEOUT(bytesWritten() > 3'000'000, 120'000);
    process.kill();
    process.waitForFinished();
    QCOMPARE(process.exitStatus(), QProcess::CrashExit);
    QCOMPARE(readFile(path), "earlier");
  }

  void damagedSettingsAndFormulasDoNotStopTheStart() {
    put(folder, "own/en.md", "# T\n## S\n[scene](s.json)\n$q_7^3$");
    put(folder, "own/s.json", R"({"rebond": 1, "lab": "sat"})");
    QString clean;
    {
      Driver driver;
      driver.window.openLesson(folder.filePath("own"));
      driver.waitForFormulas();
      clean = driver.page().plainText();
    }
    const QDir cache(formulaCacheFolder());
    const QString settings = settingsFile();
    const QByteArray nonsense =
        "[General]\nlanguage=xx\nprogress=@Variant(\\0\\0\\0\\b\\xff\\xff\\xff\\xff)\n[look]\ntheme=3\ntextSteps=99999999999\n[resume]\nlesson=euler\nstep=-7\n"
        "[layout]\ngeometry=@ByteArray(abc)\nshare0=nan\nshare2=-1\nexport\\width=1e999\n[recent]\nlessons=/nowhere, , sat\n";
    for (const QByteArray& damage : {nonsense, QByteArray("\xff\xfe[[[\0=\n", 8).repeated(500)}) {
      QVERIFY(!cache.isEmpty());
      for (const QFileInfo& file : cache.entryInfoList(QDir::Files))
        writeFile(file.filePath(),
                  damage == nonsense ? readFile(file.filePath()).left(200) + "</svg>" : damage);
      writeFile(settings, damage);
      Driver driver(true);
      driver.window.openLesson(folder.filePath("own"));
      driver.waitForFormulas();
      QCOMPARE(driver.page().plainText(), clean);
    }
  }
};

REBOND_SUITE(RobustnessTest)

}  // namespace rebond

#include "robustness_test.moc"
