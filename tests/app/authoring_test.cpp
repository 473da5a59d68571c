#include "app/authoring/authoring.h"

#include <QDialogButtonBox>
#include <QMenu>
#include <QMessageBox>

#include "app/lesson_check.h"
#include "lessons/text/files.h"
#include "tests/support/driver.h"
#include "tests/support/lab_variants.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

class AuthoringTest : public QObject {
  Q_OBJECT

  static void writeStep(Driver& driver, Language language, const QString& title, const QString& body) {
    driver.find<QTabBar>("languages")->setCurrentIndex(static_cast<int>(language));
    Driver::type(driver.find<QLineEdit>("stepTitle"), title);
    Driver::type(driver.find<QPlainTextEdit>("body"), body);
  }
  static void saveTo(Driver& driver, const QString& folder) {
    driver.answering({[&](QDialog& dialog) { Driver::chooseFile(dialog, folder); }},
                     [&] { driver.click("saveLesson"); });
  }
  static std::function<void(QDialog&)> press(const char* button) {
    return [=](QDialog& dialog) { dialog.findChild<QAbstractButton*>(button)->click(); };
  }
  static SavedScene savedScene(const QString& folder, int step = 0) {
    return readStepScene(openLesson(folder), step, labSpecs());
  }
  static void trigger(Driver& driver, const char* menu, const QString& entry) {
    QMenu* shown = driver.find<QPushButton>(menu)->menu();
    emit shown->aboutToShow();
    for (QAction* action : shown->actions() + driver.find<QPushButton>(menu)->findChildren<QAction*>()) {
      if (action->text().startsWith(entry))
        return action->trigger();
    }
    QFAIL(qPrintable(entry));
  }

 private slots:
  void aTwoStepLessonIsWrittenAndReopened() {
    Driver driver;
    const QTemporaryDir home;
    driver.click("newLesson");
    Driver::type(driver.find<QLineEdit>("lessonTitle"), "Shadows");
    writeStep(driver, Language::English, "Apart",
              "The gap is {{gap}}.\n\nWhy?\n- [x] A line\n- [ ] Luck\n> So $a < b$.");
    QTRY_VERIFY_WITH_TIMEOUT(driver.page().plainText().contains("The gap is 0.65"), 30'000);
    writeStep(driver, Language::French, "Séparées",
              "L’écart vaut {{gap}}.\n\nPourquoi ?\n- [x] Une droite\n- [ ] Le hasard");
    Driver::type(driver.find<QLineEdit>("lessonTitle"), "Ombres");
    Driver::type(driver.find<QLineEdit>("goal"), "depth > 0,5");

    driver.click("add");
    writeStep(driver, Language::French, "Ensemble", "Deux.");
    writeStep(driver, Language::English, "Together", "Two.");
    driver.drag({1.35, 1.25}, {0.5, 0.5});
    Driver::dragPixels(driver.sceneView(), {5, 5}, {45, 25});
    driver.click("back");
    const SavedScene taken = driver.window.workspace().currentScene();
    QVERIFY(taken.camera && taken.moment.value_or(finalMoment).traceStep < Moment::last);

    driver.click("up");
    driver.click("add");
    driver.click("remove");
    const QString folder = home.filePath("mes ombres");
    saveTo(driver, folder);
    QVERIFY(!driver.window.isWindowModified());
    QVERIFY(checkLesson(folder).faults.empty());
    QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden).size(), 4);

    driver.click("home");
    driver.click("lesson:" + folder);
    QCOMPARE(driver.find<QLabel>("title")->text(), "Shadows");
    CHECK_HOLDS(driver.page().plainText(), "STEP 1 OF 2\nTogether\nTwo.");
    QVERIFY(driver.window.workspace().currentScene() == taken);
    driver.click("next");
    driver.click("fr");
    CHECK_HOLDS(driver.page().plainText(), "L’écart vaut 0,65");
    QCOMPARE(driver.session.lesson.goal(), "depth > 0,5");
  }

  void aBuiltInLessonIsCopiedWhole() {
    Driver driver;
    const QTemporaryDir home;
    driver.click("lesson:euler");
    driver.key(Qt::Key_L, Qt::ControlModifier);
    saveTo(driver, home.filePath("copy"));
    const Lesson original = openLesson("euler");
    const Lesson copy = openLesson(home.filePath("copy"));
    for (const Language language : allLanguages)
      QCOMPARE(toMarkdown(copy.texts.at(language).source), toMarkdown(original.texts.at(language).source));
    for (int step = 0; step < original.stepCount(); ++step)
      QVERIFY(readStepScene(copy, step, labSpecs()) == readStepScene(original, step, labSpecs()));

    put(home, "copy/en.md", readFile(home.filePath("copy/en.md")).replace("\n## ", "\n## Edited "));
    QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLineEdit>("stepTitle")->text().startsWith("Edited"), 30'000);
    driver.click("closeEditor");
    QCOMPARE(driver.session.lesson.lesson().key(), home.filePath("copy"));
  }

  void whatIsOnTheScreenIsSaved() {
    Driver driver;
    const QTemporaryDir home;
    driver.click("newLesson");
    writeStep(driver, Language::English, "Ready\u00a0?\u00a0", "Go\u00a0!\u202f");
    saveTo(driver, home.filePath("l"));
    driver.drag({1.35, 1.25}, {2.5, 0.5});
    QTest::keyClicks(driver.find<QLineEdit>("goal"), "overlapping");  // with no Enter
    driver.click("checkLesson");
    driver.click("saveLesson");
    QVERIFY(savedScene(home.filePath("l")).scene == driver.scene());
    QVERIFY(driver.scene().bodies[1].position.x > 2);
    QCOMPARE(savedScene(home.filePath("l")).goal, "overlapping");
    CHECK_HOLDS(readTextFile(home.filePath("l/en.md")),
                "## Ready\u00a0?\u00a0\n[scene](scene-1.json)\n\nGo\u00a0!\u202f\n");
  }

  void lookingAndRehearsingChangeNothing() {
    Driver driver;
    const QTemporaryDir home;
    driver.click("lesson:sat");
    driver.key(Qt::Key_L, Qt::ControlModifier);
    saveTo(driver, home.filePath("l"));
    for (int presses = 0; presses < 200 && driver.session.lesson.step() < 4; ++presses)
      driver.window.workspace().walkForward();
    QCOMPARE(driver.find<QListWidget>("steps")->currentRow(), 4);
    driver.click("fr");
    driver.find<QTabBar>("languages")->setCurrentIndex(0);
    driver.find<QListWidget>("steps")->setCurrentRow(1);
    driver.window.authoring().record();
    QVERIFY(!driver.window.isWindowModified());
  }

  void oneHistoryUndoesTextScenesAndSteps() {
    Driver driver;
    driver.click("newLesson");
    auto* body = driver.find<QPlainTextEdit>("body");
    const Scene first = driver.scene();
    Driver::type(body, "One.");
    driver.window.authoring().record();
    driver.drag({1.35, 1.25}, {2.5, 0.5});
    const Scene dragged = driver.scene();
    driver.click("add");
    driver.find<QTabBar>("languages")->setCurrentIndex(0);
    Driver::type(body, "Deux.");
    driver.click("remove");
    body->setFocus();
    const auto state = [&] {
      return QString("%1/%2 %3 %4")
          .arg(driver.session.lesson.step() + 1)
          .arg(driver.find<QListWidget>("steps")->count())
          .arg(body->toPlainText(),
               driver.scene() == dragged ? "dragged" : (driver.scene() == first ? "first" : "?"));
    };
    const QStringList states{"1/1  first", "1/1 One. first", "1/1 One. dragged", "2/2  dragged",
                             "2/2 Deux. dragged"};
    for (qsizetype i = states.size() - 1; i >= 0; --i) {
      driver.key(Qt::Key_Z, Qt::ControlModifier);
      QCOMPARE(state(), states[i]);
    }
    for (const QString& expected : states.mid(1)) {
      driver.key(Qt::Key_Y, Qt::ControlModifier);
      QCOMPARE(state(), expected);
    }
  }

  void aChallengeAsksForItsGoal() {
    Driver driver;
    driver.click("newLesson");
    Driver::type(driver.find<QPlainTextEdit>("body"), "Which?\n- [x] This\n- [ ] That");
    driver.answering({[](QDialog& dialog) {
                       QAbstractButton* ok =
                           dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
                       dialog.findChild<QLineEdit*>("statement")->setText("Push them together.");
                       dialog.findChild<QAction*>("value:depth")->trigger();
                       const bool takesHalfAGoal = ok->isEnabled();
                       dialog.findChild<QLineEdit*>("challengeGoal")->insert("0,5");
                       takesHalfAGoal ? dialog.reject() : ok->click();
                     }},
                     [&] { trigger(driver, "insertMenu", "Challenge"); });
    QCOMPARE(driver.session.lesson.goal(), "depth > 0,5");
    QCOMPARE(plainTextOf(driver.session.lesson.content().text.lastAside()->text), "Push them together.");
    trigger(driver, "insertMenu", "Gap between them\t0.65");
    CHECK_HOLDS(driver.find<QPlainTextEdit>("body")->toPlainText(), "{{gap}}");
  }

  void everyValueHasAMeaning_data() {
    QTest::addColumn<Scene>("scene");
    addLabVariants();
  }
  void everyValueHasAMeaning() {
    QFETCH(const Scene, scene);
    Timeline timeline(startLab(scene), scene.inputs);
    for (const NamedValue& value : compose(timeline, {scene}, specOf(scene), {}, {.mayWait = false}).values)
      QVERIFY2(!specOf(scene).meaningOf(value.id, value.label).words.isEmpty(), qPrintable(value.id));
  }

  void savingAsksBeforeItReplacesAnOutsideChange() {
    Driver driver;
    const QTemporaryDir home;
    put(home, "l/en.md", "# T\n## S\n[scene](sub/s.json)\n\n![](p.svg)");
    put(home, "l/sub/s.json", R"({"rebond": 1, "lab": "sat"})");
    put(home, "l/p.svg", "old");
    driver.window.openLesson(home.filePath("l"));
    driver.key(Qt::Key_L, Qt::ControlModifier);
    Driver::type(driver.find<QLineEdit>("stepTitle"), "Mine");
    put(home, "l/p.svg", "new");
    put(home, "l/sub/s.json", R"({"rebond": 1, "lab": "circles"})");
    QCOMPARE(driver.answering({}, [&] { driver.click("saveLesson"); }), 0);
    QCOMPARE(readFile(home.filePath("l/p.svg")), "new");
    QVERIFY(savedScene(home.filePath("l")).scene.lab == "circles" && driver.scene().lab == "circles");

    Driver::type(driver.find<QLineEdit>("goal"), "touching");
    put(home, "l/sub/s.json", R"({"rebond": 1, "lab": "gjk"})");
    QCOMPARE(driver.answering({}, [&] { driver.click("saveLesson"); }), 1);
    QCOMPARE(savedScene(home.filePath("l")).scene.lab, "gjk");
    driver.answering({press("replace")}, [&] { driver.click("saveLesson"); });
    QCOMPARE(savedScene(home.filePath("l")).goal, "touching");
  }

  void aLessonThatCannotBeWrittenIsSavedElsewhere() {
    Driver driver;
    const QTemporaryDir home;
    driver.click("lesson:circles");
    driver.key(Qt::Key_L, Qt::ControlModifier);

    driver.answering({[&](QDialog& dialog) { Driver::chooseFile(dialog, home.filePath("l")); }},
                     [&] { driver.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier); });
    QDir(home.filePath("l")).removeRecursively();
    put(home, "l", "a file where the folder was");
    Driver::type(driver.find<QLineEdit>("stepTitle"), "Mine");
    QCOMPARE(driver.answering({press("elsewhere"),
                               [&](QDialog& dialog) { Driver::chooseFile(dialog, home.filePath("safe")); }},
                              [&] { driver.click("saveLesson"); }),
             2);
    QVERIFY(checkLesson(home.filePath("safe")).faults.empty());
    QCOMPARE(openLesson(home.filePath("safe")).text().steps[0].title, "Mine");
  }

  void movingAStepKeepsWhatEachStepShows() {
    Manuscript manuscript;
    for (const char* scene : {"first", "", "third"}) {
      manuscript.addStep();
      if (*scene != '\0')
        manuscript.setScene(scene, scene);
    }
    manuscript.moveStep(1);
    QCOMPARE(manuscript.text().steps[1].sceneFile, "third");
    QCOMPARE(manuscript.text().steps[2].sceneFile, "first");
    manuscript.step = 2;
    manuscript.setScene("changed", "free");
    QCOMPARE(manuscript.files.at("first"), "first");
  }
};

REBOND_SUITE(AuthoringTest)

}  // namespace rebond

#include "authoring_test.moc"
