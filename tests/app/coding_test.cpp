#include <QLabel>
#include <QTextBrowser>

#include "app/coding/coding_panel.h"
#include "app/lesson_check.h"
#include "lessons/text/files.h"
#include "lessons/text/user_files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace rebond {

/// A student at the window.
class CodingTest : public QObject, Terminal {
  Q_OBJECT

  static bool settles(const Driver& driver) {
    return QTest::qWaitFor([&] { return !driver.window.findChild<CodingPanel*>()->isBusy(); }, 60'000);
  }
  static QString feedbackOn(const Driver& driver, const QString& source) {
    driver.find<CodeEditor>("studentCode")->replaceSource(source);
    driver.click("runCode");
    return settles(driver) ? driver.find<QTextBrowser>("feedback")->toPlainText() : QString();
  }
  static std::optional<Vec2> studentsPush(const Driver& driver) {
    for (const Item& item : driver.frame().drawing.items) {
      if (const auto* arrow = std::get_if<Arrow>(&item.content);
          arrow && arrow->style.tone == Tone(studentLook))
        return arrow->to - arrow->from;
    }
    return std::nullopt;
  }

 private slots:
  void init() {
    setCodeLanguage(CodeLanguage::Python);
    QDir(studentCodeFolder()).removeRecursively();
  }

  void theirPushFollowsADrag() {
    Driver driver;
    driver.window.openLesson("sat", 8);
    driver.click("code:sat");
    QApplication::processEvents();
    const QString feedback =
        feedbackOn(driver, listingNamed("sat", CodeLanguage::Python).replace("s * n", "-s * n"));
    CHECK_HOLDS(feedback, "wrong sign");
    // B's corner (1, 1) lies 1 m inside the line 3x + 4y = 12, and 0.6 m further along x, 0.64 m.
    CHECK_NEAR(length(studentsPush(driver).value_or(Vec2{}) - Vec2{-0.6, -0.8}), 0, 1e-9);
    driver.drag({3, 3}, {3.6, 3});
    QVERIFY(settles(driver));
    CHECK_NEAR(length(studentsPush(driver).value_or(Vec2{})), 0.64, 0.02);

    driver.window.findChild<QAction*>("dark")->trigger();
    QVERIFY(studentsPush(driver) && driver.find<QTextBrowser>("feedback")->toPlainText() == feedback);

    driver.click("showFailure");
    QVERIFY(settles(driver));
    CHECK_NEAR(length(studentsPush(driver).value_or(Vec2{})), driver.value("depth"), 1e-9);
    driver.click("backToLesson");
    QVERIFY(driver.session.lesson.step() == 8 && !studentsPush(driver));
  }

  void theirIntegratorIsACurveWithItsOrder() {
    Driver driver;
    driver.window.findChild<QAction*>("js")->trigger();
    driver.window.openCode("rk4");
    for (const auto& [method, name] :
         {std::pair("midpoint", "Your code: order 2.0"), std::pair("rk4", "Your code: order 4.0")}) {
      feedbackOn(driver, listingNamed(method, CodeLanguage::JavaScript));
      QCOMPARE(driver.frame().charts.front().plot.series.back().name.text, name);
    }
  }

  void workIsKeptAndNothingRunsUnasked() {
    {
      Driver driver;
      driver.window.openCode("bounce");
      Driver::type(driver.find<QWidget>("studentCode"), "def bounce(*all):\nwhile True:\npass");
      driver.click("runCode");
      driver.window.showHome();
    }
    Driver driver(true);
    driver.window.openCode("bounce");
    const CodeEditor* editor = driver.find<CodeEditor>("studentCode");
    QCOMPARE(editor->source(), "def bounce(*all):\n    while True:\n        pass");
    writeFile(studentCodeFolder() + "/bounce.py", "outside");
    QTRY_COMPARE(editor->source(), "outside");
    QVERIFY(!driver.window.findChild<CodingPanel*>()->isBusy() &&
            !driver.find<QTextBrowser>("feedback")->toPlainText().contains("Line"));
    feedbackOn(driver, "1 / 0");
    writeFile(studentCodeFolder() + "/bounce.py", listingNamed("bounce", CodeLanguage::Python).toUtf8());
    QTRY_VERIFY_WITH_TIMEOUT(
        driver.find<QTextBrowser>("feedback")->toPlainText().contains("Every case passes"), 60'000);
  }

  void lessonsShowTheChosenLanguage() {
    const QString sample = REBOND_SOURCE_DIR "/tests/samples/listings";
    QVERIFY(checkLesson(sample).faults.empty());
    Driver driver;
    driver.window.openLesson(sample);
    QVERIFY(driver.page().plainText().contains("def project(") &&
            !driver.page().plainText().contains("collide"));
    driver.window.findChild<QAction*>("cpp")->trigger();
    CHECK_HOLDS(driver.page().plainText(), "Interval project(");
    QVERIFY(driver.find("code:rk4")->isEnabled());
    run("handout aabb --code js -o h.pdf");
    CHECK_HOLDS(execute("pdftotext", {"h.pdf", "-"}).out, "function overlap(a, b)");
    put(folder, "slip/en.md", "# T\n## S\n[code](sta)\n");
    CHECK_HOLDS(run("check slip").errors, "No task or program is named");
  }

  void theWholeProgramsAreSavedAndCompile() {
    Driver driver;
    for (const auto& [lesson, name] :
         {std::pair("game-loop", "jumping-ball"), std::pair("bounce", "bouncing-ball")}) {
      for (const CodeLanguage language : {CodeLanguage::Python, CodeLanguage::Cpp}) {
        driver.session.chooseCodeLanguage(language);
        driver.window.openLesson(lesson, 10);
        const QString path = folder.filePath(QString(name) + '.' + extensionOf(language));
        driver.answering({[&](QDialog& dialog) { Driver::chooseFile(dialog, path); }},
                         [&, program = QString(name)] { driver.click("code:" + program); });
        QCOMPARE(language == CodeLanguage::Cpp ? execute("g++", {"-std=c++17", "-fsyntax-only", path}).status
                                               : execute(REBOND_PYTHON, {"-m", "py_compile", path}).status,
                 0);
      }
    }
  }
};

REBOND_SUITE(CodingTest)

}  // namespace rebond

#include "coding_test.moc"
