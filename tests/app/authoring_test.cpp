#include "app/authoring/authoring.h"

#include <QMessageBox>

#include "app/lesson_check.h"
#include "lessons/text/files.h"
#include "tests/support/driver.h"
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
  static void sayYes(QDialog& dialog) {
    dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Yes)->click();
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
    driver.click("takeScene");
    driver.click("up");
    driver.click("add");
    QCOMPARE(driver.answering({sayYes}, [&] { driver.click("remove"); }), 1);
    const QString folder = home.filePath("mes ombres");
    saveTo(driver, folder);
    QVERIFY(!driver.window.isWindowModified());
    QVERIFY(checkLesson(folder).empty());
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
      QCOMPARE(toMarkdown(copy.texts.at(language)), toMarkdown(original.texts.at(language)));
    for (int step = 0; step < original.stepCount(); ++step)
      QVERIFY(readStepScene(copy, step, labSpecs()) == readStepScene(original, step, labSpecs()));

    put(home, "copy/en.md", readFile(home.filePath("copy/en.md")).replace("\n## ", "\n## Edited "));
    QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLineEdit>("stepTitle")->text().startsWith("Edited"), 30'000);
    driver.click("closeEditor");
    QCOMPARE(driver.session.lesson.lesson().key(), home.filePath("copy"));
  }

  void unsavedWorkSurvivesACrash() {
    {
      Driver crashed;
      crashed.click("newLesson");
      writeStep(crashed, Language::English, "Precious", "Not saved.");
      QTRY_VERIFY_WITH_TIMEOUT(crashed.page().plainText().contains("Not saved."), 30'000);
      QVERIFY(!Draft::orphan());  // while its writer lives
    }  // it ends without being closed
    Driver next;
    QVERIFY(next.window.authoring().recover());
    CHECK_HOLDS(next.page().plainText(), "Precious\nNot saved.");
    QVERIFY(next.window.isWindowModified());
    next.answering(
        {[](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click(); }},
        [&] { next.click("closeEditor"); });
    QVERIFY(!next.window.authoring().recover());
  }

  void movingAStepKeepsWhatEachStepShows() {
    const std::unique_ptr<Draft> draft = Draft::blank({labSpecs()[0].defaultScene()});
    draft->insertStep(1, {labSpecs()[0].defaultScene()});
    draft->setScene(1, std::nullopt);
    draft->insertStep(2, {labSpecs()[1].defaultScene()});
    const auto labOf = [&](int step) {
      return readStepScene(draft->lesson(Language::English), step, labSpecs()).scene.lab;
    };
    draft->swapSteps(1, 2);
    QCOMPARE(labOf(1), "integrators");
    QCOMPARE(labOf(2), "sat");
    draft->setScene(2, SavedScene{labSpecs()[1].defaultScene()});
    QCOMPARE(labOf(0), "sat");
    draft->discard();
  }
};

REBOND_SUITE(AuthoringTest)

}  // namespace rebond

#include "authoring_test.moc"
