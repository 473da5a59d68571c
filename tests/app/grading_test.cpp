#include <QDirIterator>
#include <QJsonArray>
#include <QTcpServer>

#include "app/coding/cases.h"
#include "app/coding/feedback.h"
#include "app/coding/starter.h"
#include "lessons/text/files.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"

namespace rebond {

class GradingTest : public QObject, Terminal {
  Q_OBJECT

  static void addTasks() {
    QTest::addColumn<QString>("id");
    for (const auto& task : codeTasks())
      QTest::newRow(qPrintable(task->id())) << task->id();
  }
  static QString solution(const QString& task, const QString& extension) {
    return readTextFile(":/tasks/" + task + "/solution." + extension);
  }
  static QString submission(const QString& task, const QString& name) {
    return readTextFile(REBOND_SOURCE_DIR "/tests/app/submissions/" + task + '/' + name);
  }

  Grade gradeOf(const QString& task, const QString& name, const QByteArray& source) const {
    return gradeFiles(findCodeTask(task), {put(folder, name, source)}, 1, ignoreProgress).front();
  }

  /// Of any process, this one's children and their orphans included.
  static bool isRunning(const QByteArray& word) {
    for (QDirIterator entries("/proc", {"[0-9]*"}, QDir::Dirs); entries.hasNext();) {
      if (QFile command(entries.next() + "/cmdline");
          command.open(QIODevice::ReadOnly) && command.readAll().contains(word))
        return true;
    }
    return false;
  }

 private slots:
  void rightSolutionsPassAndStartersFail_data() { addTasks(); }
  void rightSolutionsPassAndStartersFail() {
    QFETCH(const QString, id);
    const CodeTask& task = findCodeTask(id);
    QStringList files;
    for (const CodeLanguage language : allCodeLanguages) {
      const QString extension = extensionOf(language);
      files << put(folder, "ours." + extension, solution(id, extension).toUtf8())
            << put(folder, "other." + extension,
                   submission(id, "right." + QString(extension).replace("cpp", "cxx")).toUtf8())
            << writeTaskFolder(task, language, folder.filePath("starters"));
    }
    for (const Grade& grade : gradeFiles(task, files, 5, ignoreProgress))
      QVERIFY2(grade.hasRun() && grade.score() == (grade.file.contains("starters") ? 0 : 1),
               qPrintable(grade.file + ": " + summaryOf(grade)));
    const QString placeholder = task.signature().answerText(task.facts().placeholder, CodeLanguage::Python);
    QCOMPARE(execute(REBOND_PYTHON, {files[2]}).out.trimmed(), placeholder);
    QCOMPARE(execute("node", {files[5]}).status, 0);
    QCOMPARE(execute("sh", {"-c", R"(g++ -std=c++17 "$0" -o starter && ./starter)", files[8]}).status, 0);
  }

  /// Each line of `mistakes.txt` is `ids ¦ extension ¦ old ¦ new…`, and alters our solution. `*` is all of
  /// it, and `@task` another task's.
  void eachMistakeIsNamed_data() { addTasks(); }
  void eachMistakeIsNamed() {
    QFETCH(const QString, id);
    QStringList files;
    QStringList meant;
    for (const QString& line : submission(id, "mistakes.txt").split('\n', Qt::SkipEmptyParts)) {
      const QStringList parts = QString(line).replace("\\n", "\n").split(" ¦ ");
      QString source = solution(id, parts[1]);
      for (qsizetype i = 2; i + 1 < parts.size(); i += 2) {
        const QString text =
            parts[i + 1].startsWith('@') ? solution(parts[i + 1].mid(1), parts[1]) : parts[i + 1];
        source = parts[i] == "*" ? text : source.replace(parts[i], text);
      }
      files << put(folder, QString("%1.%2").arg(files.size() + 1).arg(parts[1]), source.toUtf8());
      meant << QFileInfo(files.last()).fileName() + ' ' + parts[0];
    }
    QStringList named;
    for (const Grade& grade : gradeFiles(findCodeTask(id), files, 2, ignoreProgress)) {
      QStringList ids;
      for (const Mistake& mistake : grade.mistakes)
        ids << mistake.id;
      named << QFileInfo(grade.file).fileName() + ' ' + ids.join(',');
    }
    QVERIFY(!meant.isEmpty());
    QCOMPARE(named, meant);
  }

  void everyGroupHasCasesThatTheLabCanShow_data() { addTasks(); }
  void everyGroupHasCasesThatTheLabCanShow() {
    QFETCH(const QString, id);
    for (const std::vector<Case>& cases : casesOf(findCodeTask(id), 3)) {
      QVERIFY(cases.size() >= 25);
      for (const Case& given : cases) {
        const Scene scene = findCodeTask(id).sceneOf(given);
        QCOMPARE(errorOf([&] { readableSceneFile({scene}, specOf(scene)); }), "");
      }
    }
  }

  void aFailureIsShrunkToSmallWholeNumbers() {
    const Grade grade = gradeOf(
        "sat", "a.py", solution("sat", "py").replace("normals(a) + normals(b)", "normals(a)").toUtf8());
    const Case given = grade.shown()->failure.value_or(Trial{}).arguments;
    QVERIFY(given[0].size() == 6 && given[1].size() == 6 && grade.view);
    for (const Numbers& shape : given)
      QVERIFY(std::ranges::all_of(
          shape, [](double number) { return number == std::round(number) && std::abs(number) <= 3; }));
  }

  void aFaultIsToldWithItsLine_data() {
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("words");
    const auto row = [](const char* name, const QString& body, const QString& words) {
      const QString extension = QFileInfo(name).suffix();
      const QString head =
          extension == "py" ? "import os, sys\ndef bounce(y, vx, vy, e):\n  "
          : extension == "js"
              ? "\nfunction bounce(y, vx, vy, e) {\n"
              : "#include <vector>\nstd::vector<double> bounce(double y, double, double, double) {\n";
      QTest::newRow(name) << head + body + (extension == "py" ? "\n" : "\n}\n") << words;
    };
    row("syntax.py", "return [y vx]", "Line 3: SyntaxError");
    row("name.py", "return z", "Line 3: NameError");
    row("input.py", "input()", "Line 3: EOFError");
    row("memory.py", "bytearray(10**10)", "Line 3: MemoryError");
    row("nothing.py", "pass", "returned nothing");
    row("text.py", "return 'up'", "returned 'up'");
    row("exit.py", "sys.exit(0)", "exited");
    row("crash.py", "os.abort()", "crashed");
    row("loop.py", "while True: pass", "loop that never ends");
    row("flood.py", "while True: print('x' * 9999)", "printed too much");
    row("syntax.js", "return [y vx];", "Line 3: SyntaxError");
    row("name.js", "return z;", "Line 3: ReferenceError");
    row("loop.js", "for (;;) {}", "loop that never ends");
    row("memory.js", "for (const all = [];;) all.push(new Uint8Array(1e8).fill(1));", "The program");
    row("open.js", "require('fs');", "Line 3: Error");
    row("name.cpp", "return {z};", "Line 3:");
    row("index.cpp", "return {std::vector<double>(1)[5]};", "Line 3: An index is out of range");
  }
  void aFaultIsToldWithItsLine() {
    QFETCH(const QString, source);
    QFETCH(const QString, words);
    const Grade grade = gradeOf("bounce", QTest::currentDataTag(), source.toUtf8());
    QCOMPARE(grade.score(), 0);
    CHECK_HOLDS(summaryOf(grade), words);
    QVERIFY(plainTextOf(feedbackOf(grade)).size() < 10'000);
  }

  void aFileMayBeSavedInAnyUsualWay() {
    QCOMPARE(
        gradeOf(
            "aabb", "new.js",
            "let o; o ||= {...{}}; const overlap = ([x, y, w, h], [X, Y, W, H], [k] = [0]) => x < X + W + k && X < x + w && y < Y + H && Y < y + h;")
            .score(),
        1);
    const QByteArray source = solution("euler", "py").toUtf8();
    QCOMPARE(gradeOf("euler", "A.PY", "\xef\xbb\xbf" + QByteArray(source).replace("\n", "\r\n")).score(), 1);
    QCOMPARE(gradeOf("euler", "b.py", "# \xe9l\xe8ve\n" + source).score(), 1);
    QCOMPARE(
        gradeOf("euler", "c.js", "export const step = (a, t, x, v, h) => [x + h * v, v + h * a(t, x, v)];")
            .score(),
        1);
  }

  void noProcessIsLeftBehind() {
    const QByteArray mark = "86399." + QByteArray::number(QCoreApplication::applicationPid());
    put(folder, "p.py",
        "import contextlib, os\nwith contextlib.suppress(OSError):\n  if os.fork() == 0:\n"
        "    with contextlib.suppress(OSError): os.setsid()\n    os.execvp('sleep', ['sleep', '" +
            mark + "'])\n" + solution("bounce", "py").toUtf8());
    QDir(folder.path()).mkdir("no-sandbox");
    QFile::link(REBOND_PYTHON, folder.filePath("no-sandbox/python3"));
    for (const QString& path : {qEnvironmentVariable("PATH"), folder.filePath("no-sandbox")}) {
      QCOMPARE(execute(REBOND_PROGRAM, {"grade", "bounce", "p.py"}, {{"PATH", path}}).status, 0);
      QTRY_VERIFY(!isRunning(mark));
    }
  }

  void theSandboxKeepsCodeFromFilesAndTheNetwork() {
    if (!hasSandbox())
      QSKIP("Bubblewrap does not work here.");
    QTcpServer server;
    QVERIFY(server.listen(QHostAddress::LocalHost));
    const QByteArray marks = put(folder, "marks.txt", "int secret;").toUtf8();
    CHECK_HOLDS(summaryOf(gradeOf("bounce", "r.py", "open('" + marks + "')")), "FileNotFoundError");
    CHECK_HOLDS(summaryOf(gradeOf("bounce", "r.cpp", "#include \"" + marks + '"')), "No such file");
    const QByteArray calling = "import socket\nsocket.create_connection(('127.0.0.1', " +
                               QByteArray::number(server.serverPort()) + "))";
    CHECK_HOLDS(summaryOf(gradeOf("bounce", "n.py", calling)), "ConnectionRefusedError");
  }

  void whatIsMissingIsSaidPlainly() {
    put(folder, "bare.py", "");
    const std::map<QString, QString> noPrograms{{"PATH", folder.path()}};
    const Outcome outcome = execute(REBOND_PROGRAM, {"grade", "euler", "bare.py"}, noPrograms);
    CHECK_HOLDS(outcome.errors, "There is no sandbox here");
    CHECK_HOLDS(outcome.errors, "Python is not installed");
    QCOMPARE(execute(REBOND_PROGRAM,
                     {"grade", "euler", put(folder, "bare.js", solution("euler", "js").toUtf8())}, noPrograms)
                 .status,
             0);
  }

  void aClassIsMarked() {
    put(folder, "class/ada/e.py", solution("euler", "py").toUtf8());
    put(folder, "class/<b>.js", solution("semi-implicit", "js").toUtf8() + "console.log('<script>');");
    put(folder, "=1+1.py", "");
    QCOMPARE(run("grade euler class/ada").status, 0);
    QCOMPARE(run("grade euler class absent.py -o r.json").status, 1);
    const QJsonArray items = QJsonDocument::fromJson(readFile(folder.filePath("r.json"))).array();
    QVERIFY(items.size() == 3 && items[0]["score"] == 0 && items[1]["score"] == 1 &&
            items[1]["tests"][0]["status"] == "passed");
    CHECK_HOLDS(items[0]["tests"][0]["output"].toString(), "semi-implicit Euler");
    run("grade euler class =1+1.py -o r.csv --lang fr");
    CHECK_HOLDS(readTextFile(folder.filePath("r.csv")), "class/ada/e.py;1;1;1;1;1;1;\n'=1+1.py;0;");
    run("grade euler class -o r.html");
    const QByteArray page = readFile(folder.filePath("r.html"));
    QVERIFY(page.count("<img") == 1 && page.contains("&lt;script&gt;") && !page.contains("<b>"));
    QCOMPARE(run("grade euler").status, 2);
    QCOMPARE(run("task euler --in java -o t").status, 2);
    QCOMPARE(run("task euler --in js -o t").status, 0);
    put(folder, "t/euler.js", "mine");
    QCOMPARE(run("task euler --in js -o t").status, 1);
    QCOMPARE(readFile(folder.filePath("t/euler.js")), "mine");
  }
};

REBOND_SUITE(GradingTest)

}  // namespace rebond

#include "grading_test.moc"
