#include <QDir>
#include <QLineEdit>

#include <linux/input-event-codes.h>

#include "app/authoring/authoring.h"
#include "app/lesson_check.h"
#include "app/window/presenter.h"
#include "lessons/text/files.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"

namespace rebond {

/// Later scenes, what is withheld, and who sees which words.
class PressesTest : public QObject {
  Q_OBJECT

  static QString sample() { return REBOND_SOURCE_DIR "/tests/samples/presses"; }

  /// The sample with one piece of its text changed.
  static LessonReport checked(const QString& from, const QString& to) {
    FolderFiles files;
    for (const QString& name : QDir(sample()).entryList(QDir::Files))
      files[name] = readFile(sample() + '/' + name);
    files["en.md"].replace(from.toUtf8(), to.toUtf8());
    return checkLesson(readLesson({"lesson", files}));
  }

  static void open(Driver& driver) {
    driver.session.appearance.setAnimates(false);
    driver.window.openLesson(sample());
  }

  static void command(const Driver& driver, const QString& name) {
    emit driver.window.findChild<EditorPanel*>()->commanded(name);
  }

 private slots:
  void pageUpUndoesEachPress() {
    Driver driver;
    open(driver);
    const auto state = [&] {
      return std::tuple(driver.scene(), driver.session.document.moment(), driver.page().plainText(),
                        driver.frame().drawing.badge.text);
    };
    // An answer, a step, a scene, two lines of it, the solution, a step, an answer and the closing card.
    std::vector<decltype(state())> states;
    for (int presses = 0; presses < 9; ++presses) {
      states.push_back(state());
      driver.key(Qt::Key_PageDown);
      QVERIFY(state() != states.back());
    }
    QVERIFY(driver.session.lesson.isClosing());
    for (; !states.empty(); states.pop_back()) {
      driver.key(Qt::Key_PageUp);
      QVERIFY2(state() == states.back(), qPrintable(QString::number(states.size())));
    }
  }

  void anAnswerComesWithItsSceneAndItsOwnFeedback() {
    Driver driver;
    open(driver);
    QCOMPARE(driver.frame().drawing.badge.text, "");
    QCOMPARE(driver.value("apart"), 1);
    for (const char* hidden : {"corner reaches", "diagonal", "Ten minutes", "Draw the", "[!"})
      QVERIFY2(!driver.page().plainText().contains(hidden), hidden);
    driver.click("answer0.0");
    QCOMPARE(driver.value("overlapping"), 1);  // 2.2 < 1 + sqrt(2)
    QVERIFY(!driver.frame().drawing.badge.text.isEmpty());
    CHECK_HOLDS(driver.page().plainText(), "corner reaches");
    driver.click("reading");
    CHECK_HOLDS(driver.page().plainText(), "Pythagoras");
    driver.click("next");
    driver.click("previous");
    QCOMPARE(driver.value("overlapping"), 1);
    driver.key(Qt::Key_F5);
    QVERIFY(!driver.page().plainText().contains("Pythagoras"));
  }

  void aStudentsOwnSolutionStaysForTheNextStep() {
    Driver driver;
    open(driver);
    driver.click("next");
    driver.drag({4, 0}, {1, 0.5});
    const Scene own = driver.scene();
    QVERIFY(driver.page().isGoalMet());
    driver.click("next");
    QVERIFY(driver.scene() == own);
  }

  void shapesSlideToALaterScene() {
    Driver driver;
    open(driver);
    driver.session.appearance.setAnimates(true);
    driver.key(Qt::Key_PageDown);
    QCOMPARE(driver.value("apart"), 1);
    QCOMPARE(driver.scene().bodies[1].angle, pi / 4);
    QTRY_COMPARE(driver.value("overlapping"), 1);
  }

  void aClassSeesTheControlsAndTheCodeThatAStepNames() {
    Driver driver;
    open(driver);
    driver.key(Qt::Key_F5);
    const bool wasOn = driver.scene().get(SwitchKey("all_axes"));
    driver.click("all_axes");
    QCOMPARE(driver.scene().get(SwitchKey("all_axes")), !wasOn);
    driver.key(Qt::Key_PageDown, Qt::ControlModifier);
    const auto* code = driver.find<CodeView>("stepCode");
    const int pixels = code->font().pixelSize();
    for (int i = 0; i < 3; ++i)
      driver.key(Qt::Key_Plus);
    QVERIFY(code->font().pixelSize() > pixels);
  }

  void clickersWalkAndBlankWhenPresenting() {
    Driver driver;
    open(driver);
    driver.key(Qt::Key_F5);
    driver.key(Qt::Key_Right);
    QCOMPARE(driver.session.lesson.then(), 1);
    driver.key(Qt::Key_Left);
    QCOMPARE(driver.session.lesson.then(), 0);
    for (const Qt::Key key : {Qt::Key_Period, Qt::Key_Colon}) {
      driver.key(key);
      QVERIFY(driver.window.presenter().isBlank());
      driver.key(key);
      QVERIFY(!driver.window.presenter().isBlank());
    }
    driver.sceneView().select(1);
    driver.key(Qt::Key_Right);
    QCOMPARE(driver.session.lesson.then(), 0);
    QVERIFY(driver.scene().bodies[1].position.x > 2.2);
  }

  void aClickersOwnKeysPresentAndBlank() {
    Driver driver;
    open(driver);
    const auto press = [&](quint32 linuxCode) {
      constexpr quint32 xkbOffset = 8;
      QKeyEvent event(QEvent::KeyPress, Qt::Key_unknown, {}, linuxCode + xkbOffset, 0, 0);
      QApplication::sendEvent(driver.window.focusWidget(), &event);
      QApplication::processEvents();
    };
    const Presenter& presenter = driver.window.presenter();
    press(KEY_PRESENTATION);
    QVERIFY(presenter.isPresenting());
    for (const quint32 waking : {KEY_DISPLAYTOGGLE, KEY_PRESENTATION}) {
      press(KEY_DISPLAYTOGGLE);
      QVERIFY(presenter.isBlank());
      press(waking);
      QVERIFY(!presenter.isBlank());
      QVERIFY(presenter.isPresenting());
    }
    press(KEY_PRESENTATION);
    QVERIFY(!presenter.isPresenting());
  }

  void thePresenterSeesNotesAndTheNextPress() {
    Driver driver;
    open(driver);
    driver.window.presenter().showView();
    CHECK_HOLDS(driver.window.presenter().view()->notes().plainText(), "Ten minutes");
    for (const char* press : {"reveals the answer", "A challenge", "changes the scene", "one step",
                              "one step", "shows the solution"}) {
      CHECK_HOLDS(driver.find<QLabel>("nextPress")->text(), press);
      driver.click("pressOn");
    }
  }

  void theLastPressOpensTheNextLesson() {
    Driver driver;
    driver.window.openLesson("sat");
    driver.session.lesson.showClosingCard();
    CHECK_HOLDS(driver.page().plainText(), outlineOfLesson("penetration").title);
    driver.key(Qt::Key_PageDown);
    QCOMPARE(driver.session.lesson.lesson().key(), "penetration");
  }

  void checkTellsFaultsFromAdvice_data() {
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("fault");
    QTest::addColumn<QString>("advice");
    const auto row = [](const char* from, const char* to, const char* fault, const char* advice) {
      QTest::addRow("%s", to) << from << to << fault << advice;
    };
    row("[then](turned.json)", "[ Puis ] (TURNED.json)", "", "");
    row("[!MORE]", "[!more]", "", "");
    row("(solution.json)", "(aligned.json)", "misses the goal", "");
    row("(solution.json)", "(absent.json)", "absent.json", "");
    row("[then](solution.json)", "No more.", "", "no solution");
    row("## Two squares", "## They collide!", "", "title gives away");
    row("Watch the corner.", "See how they collide.", "", "text gives away");
    row("[!MORE]", "[!MOER]", "", "[!MOER]");
  }
  void checkTellsFaultsFromAdvice() {
    QFETCH(const QString, from);
    QFETCH(const QString, to);
    QFETCH(const QString, fault);
    QFETCH(const QString, advice);
    const LessonReport report = checked(from, to);
    for (const auto& [found, expected] :
         {std::pair(report.faults, fault), std::pair(report.advice, advice)}) {
      QCOMPARE(found.size(), expected.isEmpty() ? 0 : 1);
      if (!found.empty())
        CHECK_HOLDS(found.front().message(), expected);
    }
  }

  void theCommandLineNamesALaterScene() {
    const Terminal terminal;
    const auto depthAt = [&](const char* place) {
      return terminal.run(QString("eval ") + place, {"--lesson", sample()}).json()["depth"].toDouble();
    };
    QCOMPARE(depthAt("--step 2 --then 2"), 0.5);
    QCOMPARE(depthAt("--step 3"), 0.5);
    QVERIFY(std::abs(depthAt("--then 1") - (std::sqrt(2.0) - 1.2)) < 1e-9);
    CHECK_HOLDS(terminal.run("eval --step 3 --then 1 --lesson", {sample()}).errors, "no later scene");
  }

  void aStudentsHandoutHoldsNoAnswer() {
    const Terminal terminal;
    const auto printed = [&](const QString& options) {
      terminal.run("handout -o a.pdf" + options, {sample()});
      return terminal.execute("pdftotext", {"a.pdf", "-"}).out;
    };
    const QString students = printed({});
    const QString teachers = printed(" --answers");
    for (const char* words : {"Pythagoras", "Draw the corner"})
      QVERIFY2(students.contains(words) && teachers.contains(words), words);
    for (const char* words : {"Ten minutes", "Half a metre", "corner reaches", "0.21"})
      QVERIFY2(!students.contains(words) && teachers.contains(words), words);
    QVERIFY(!teachers.contains("Watch the corner"));
  }

  void theEditorSetsALaterSceneApartFromTheOpeningOne() {
    Driver driver;
    driver.session.appearance.setAnimates(false);
    driver.window.openLab("sat");
    const Scene opening = driver.scene();
    driver.key(Qt::Key_N, Qt::ControlModifier);
    command(driver, "later");
    driver.drag(centroidOf(opening.bodies[1].outline()), centroidOf(opening.bodies[0].outline()));
    command(driver, "code");
    command(driver, "control:all_axes");
    const Lesson lesson = driver.window.authoring().lesson();
    QVERIFY(readStepScene(lesson, 0, labSpecs()).scene == opening);
    const SavedScene later = readLaterScene(lesson, 0, 1, labSpecs());
    QVERIFY(later.scene == driver.scene() && later.scene != opening && later.showsCode);
    QVERIFY(later.controls == std::vector<std::string>{"all_axes"});
    driver.drag(centroidOf(later.scene.bodies[1].outline()), {9, 0});
    driver.key(Qt::Key_PageUp);
    QVERIFY(driver.scene() == opening);
    driver.window.authoring().autosave().clear();
  }

  void aLectureCopiesStepsWithAllTheirScenes() {
    Driver driver;
    const Lesson own = openLesson(sample());
    const Lesson sat = openLesson("sat");
    driver.window.authoring().startLecture({{own, 2}, {sat, 3}, {own, 1}});
    const Lesson lecture = driver.window.authoring().lesson();
    QCOMPARE(lecture.stepCount(), 3);
    QCOMPARE(lecture.texts.at(Language::French).steps[1].title,
             sat.texts.at(Language::French).steps[3].title);
    QCOMPARE(lecture.text().steps[1].title, sat.text().steps[3].title);
    QVERIFY(readStepScene(lecture, 0, labSpecs()) == readStepScene(own, 2, labSpecs()));
    QVERIFY(readLaterScene(lecture, 2, 2, labSpecs()) == readLaterScene(own, 1, 2, labSpecs()));
    QVERIFY(checkLesson(lecture).faults.empty());
    driver.window.authoring().autosave().clear();
  }

  void theHomeScreenSearchesTheText() {
    const Driver driver;
    driver.find<QLineEdit>("search")->setText("MINKOWSKI simplex");
    const auto isListed = [&](const char* card) {
      return std::ranges::any_of(driver.window.findChildren<QWidget*>(card), &QWidget::isVisible);
    };
    QTRY_VERIFY(isListed("lesson:gjk") && !isListed("lesson:euler") && !isListed("lab:sat"));
  }
};

REBOND_SUITE(PressesTest)

}  // namespace rebond

#include "presses_test.moc"
