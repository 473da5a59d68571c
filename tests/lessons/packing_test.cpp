#include <QAction>

#include "lessons/format/archive.h"
#include "lessons/text/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace rebond {

class PackingTest : public QObject, Terminal {
  Q_OBJECT

  /// By Python's own library. `entries` is its list of names and contents.
  QString zipped(const QString& name, const QString& entries) const {
    execute(
        REBOND_PYTHON,
        {"-c",
         "import zipfile\nT = '# T\\n## S\\n[scene](s.json)'\nS = '{\"rebond\": 1, \"lab\": \"sat\"}'\n"
         "with zipfile.ZipFile('" +
             name + "', 'w', zipfile.ZIP_DEFLATED) as z:\n  for n, c in " + entries + ": z.writestr(n, c)"},
        {{"PYTHONUTF8", "1"}});
    return name;
  }

 private slots:
  void aPackedLessonServesWhereverItsFolderDoes() {
    put(folder, "l/FR.md", "# Titre\n## Un\n[scene](sous/É.json)\n![](p.svg)");
    put(folder, "l/sous/é.json", R"({"rebond": 1, "lab": "circles"})");
    put(folder, "l/p.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    put(folder, "l/marks.csv", "private");
    QCOMPARE(run("pack l -o l.rebond").status, 0);
    QCOMPARE(
        execute(REBOND_PYTHON,
                {"-c", "import zipfile; z = zipfile.ZipFile('l.rebond'); print(z.testzip(), *z.namelist())"},
                {{"PYTHONUTF8", "1"}})
            .out,
        "None FR.md p.svg sous/é.json\n");
    QCOMPARE(run("check l.rebond").status, 0);
    QCOMPARE(run("handout l.rebond -o l.pdf").status, 0);
    QCOMPARE(run("eval l.rebond --step 1").json()["lab"], "circles");
    QCOMPARE(run("eval --lesson l.rebond").out, run("eval l").out);
    QCOMPARE(run("pack l.rebond -o again.rebond").status, 0);
    QCOMPARE(readFile(folder.filePath("again.rebond")), readFile(folder.filePath("l.rebond")));
    QCOMPARE(run("pack l -o l.pdf").status, 1);
    QFile::remove(folder.filePath("l/p.svg"));
    CHECK_HOLDS(run("pack l -o broken.rebond").errors, "has no file “p.svg”");
  }

  void foldersAsPeopleZipThemOpen() {
    for (
        const char* entries :
        {"[('a b/', ''), ('a b/en.md', T), ('a b/s.json', S), ('__MACOSX/a b/._en.md', 'x'), ('__MACOSX/en.md', 'x')]",
         R"py([('a\\b\\EN.MD', T), ('a\\b\\S.json', S)])py",
         "[('./en.md', T), ('./s.json', S), ('old/en.md', '')]"})
      QCOMPARE(run("check", {zipped("a.ZIP", entries)}).errors, "");
    CHECK_HOLDS(run("check", {zipped("b.zip", "[('en.md', T)]")}).errors,
                "b.zip/en.md:3: The lesson's folder has no file");
  }

  void aHarmfulOrUselessArchiveIsRefused() {
    for (const char* name : {"../x", "/tmp/x", "a/../../x", "..\\\\x", "C:/x"})
      CHECK_HOLDS(
          run("check", {zipped("a.zip", QString("[('en.md', T), ('s.json', S), ('%1', 'x')]").arg(name))})
              .errors,
          "leads outside");
    CHECK_HOLDS(run("check", {zipped("a.zip", "[('en.md', T), ('big', bytes(100_000_000))]")}).errors,
                "at most 100 MB");
    CHECK_HOLDS(run("check", {zipped("a.zip", "[(str(i), '') for i in range(5001)]")}).errors, "5,000 files");
    CHECK_HOLDS(run("check", {zipped("a.zip", "[('a/en.md', T), ('b/en.md', T)]")}).errors,
                "several lessons");
    CHECK_HOLDS(run("check", {zipped("a.zip", "[('notes.txt', T)]")}).errors, "no lesson");
    const QByteArray sound = packFiles({{"en.md", QByteArray(1'000, 'a')}}, {});
    CHECK_HOLDS(errorOf([&] { unpackLesson(sound.chopped(9), {}); }), "damaged");
    const QByteArray size("\xe8\x03\0\0", 4);  // 1,000, which it now claims to be 10
    CHECK_HOLDS(
        errorOf([&] { unpackLesson(QByteArray(sound).replace(size, QByteArray("\x0a\0\0\0", 4)), {}); }),
        "damaged");
  }

  void theWindowSharesAndOpensOneFile() {
    Driver driver;
    driver.window.openLesson("circles");
    const QString path = folder.filePath("shared.rebond");
    driver.answering({[&](QDialog& dialog) { Driver::chooseFile(dialog, path); }},
                     [&] { driver.window.findChild<QAction*>("share")->trigger(); });
    const QString words = driver.page().plainText();
    driver.window.showHome();
    driver.window.openFile(path);
    QCOMPARE(driver.session.lesson.lesson().key(), path);
    QCOMPARE(driver.page().plainText(), words);
  }

  void theSavedSampleOpens() {
    QCOMPARE(run("check", {REBOND_SOURCE_DIR "/tests/samples/archive/lesson.rebond"}).status, 0);
  }
};

REBOND_SUITE(PackingTest)

}  // namespace rebond

#include "packing_test.moc"
