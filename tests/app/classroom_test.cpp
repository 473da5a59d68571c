#include <QMenuBar>
#include <QScreen>
#include <QScrollBar>

#include "app/window/blackboard.h"
#include "app/window/presenter.h"
#include "lessons/format/course.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/widgets/inspector.h"

namespace rebond {

class ClassroomTest : public QObject {
  Q_OBJECT

  static void writeLesson(const QTemporaryDir& folder, const QByteArray& extra = {}) {
    put(folder, "a.json",
        R"({"rebond": 1, "lab": "sat", "goal": "overlapping", "moment": {"step": 0}, "until": {"step": 2}})");
    put(folder, "en.md",
        "# Mine\n## One\n[scene](a.json)\nGap: {{gap}}.\n\nSure?\n- [ ] No\n- [x] Yes\n> Explained.\n\n" +
            extra +
            "## Two\nKept.\n## Three\n[scene](missing.json)\nStill read.\n## Four\n[scene](a.json)\n");
  }

 private slots:
  void pageDownAloneWalksEveryLesson_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<Language>("language");
    for (const CourseEntry& entry : course()) {
      for (const Language language : allLanguages)
        QTest::newRow(qPrintable(entry.id + ' ' + codeOf(language))) << entry.id << language;
    }
  }

  void pageDownAloneWalksEveryLesson() {
    QFETCH(const QString, id);
    QFETCH(const Language, language);
    Driver driver;
    driver.click(codeOf(language));
    driver.click("lesson:" + id);
    driver.key(Qt::Key_F5);
    driver.window.showNormal();
    driver.window.resize(1280, 720);
    const LessonSession& session = driver.session.lesson;
    for (int step = 0; step < session.lesson().stepCount(); ++step) {
      QCOMPARE(session.step(), step);
      QCOMPARE(session.fault(), "");
      driver.waitForFormulas();
      QString text;
      StepContent content;
      bool hasReachedItsEnd = false;
      for (int presses = 0; presses < 30 && session.step() == step && !session.isClosing(); ++presses) {
        driver.waitForFormulas();
        text = driver.page().plainText();
        content = session.content();
        const Document& document = driver.session.document;
        QTRY_VERIFY(!document.isComputing());
        hasReachedItsEnd =
            document.isAtEnd() || document.moment() == document.saved().until ||
            (document.isOpenEnded() && document.moment().tick == document.run().value_or(Run{}).ticks);
        QVERIFY2(driver.page().height() <= driver.page().parentWidget()->height(),
                 qPrintable(text));  // nothing to scroll
        const auto* caption = driver.window.findChild<QLabel*>("caption");
        QTRY_VERIFY(caption->height() >= caption->heightForWidth(caption->width()));
        driver.key(Qt::Key_PageDown);
      }
      QVERIFY(hasReachedItsEnd);
      QVERIFY2(!text.contains("{{") && !text.contains("—"), qPrintable(text));
      QCOMPARE(content.answers.size(), content.text.questions().size());
    }
    QVERIFY(session.isClosing());
    for (int presses = 0; presses < 200; ++presses)
      driver.key(Qt::Key_PageUp);
    QCOMPARE(session.step(), 0);
  }

  void theCodeKeepsItsTypeWhenAScrollBarComes() {
    Driver driver;
    driver.window.openLab("sat");
    Inspector inspector(driver.session.appearance);
    inspector.showFrame(driver.frame());
    inspector.show();
    const auto* code = inspector.findChild<CodeView*>();
    const auto typeAt = [&](int width, int height) {
      inspector.resize(width, height);
      QApplication::processEvents();
      return std::pair(code->font().pixelSize(), inspector.verticalScrollBar()->isVisible());
    };
    for (int width = 300; width <= 500; width += 8) {
      const int pixels = typeAt(width, 2000).first;
      QVERIFY(!inspector.verticalScrollBar()->isVisible());
      QCOMPARE(typeAt(width, 150), std::pair(pixels, true));
    }
    QVERIFY(typeAt(300, 2000).first < typeAt(500, 2000).first);
  }

  void presentingShowsOnlyWhatTheClassNeeds() {
    Driver driver;
    driver.click("lesson:sat");
    const QWidget* code = driver.window.workspace().inspector().findChild<CodeView*>();
    driver.key(Qt::Key_F5);
    QVERIFY(driver.window.isFullScreen());
    QCOMPARE(driver.session.appearance.theme().id, "projector");
    QVERIFY(!driver.window.menuBar()->isVisible() && !code->isVisible() && driver.page().isVisible());
    driver.key(Qt::Key_C);
    QVERIFY(code->isVisible());
    driver.key(Qt::Key_C);
    const double size = driver.session.appearance.theme().textPixels;
    driver.key(Qt::Key_Equal);
    QCOMPARE(driver.session.appearance.theme().textPixels, 1.1 * size);

    const Scene scene = driver.scene();
    driver.drag(centroidOf(scene.bodies[1].outline()), centroidOf(scene.bodies[0].outline()));
    QVERIFY(driver.scene() != scene);
    driver.key(Qt::Key_R);
    QVERIFY(driver.scene() == scene);

    const auto picture = [&] { return driver.window.grab().toImage(); };
    const QImage clean = picture();
    driver.key(Qt::Key_P);
    auto* board = driver.window.findChild<Blackboard*>();
    QCOMPARE(driver.window.childAt(board->mapTo(&driver.window, board->rect().center())), board);
    Driver::dragPixels(*board, {50, 50}, {200, 200});
    driver.key(Qt::Key_Escape);
    QVERIFY(picture() != clean && driver.window.isFullScreen());
    driver.key(Qt::Key_E);
    QCOMPARE(picture(), clean);
    driver.key(Qt::Key_S);
    QVERIFY(picture() != clean);
    driver.key(Qt::Key_S);
    driver.key(Qt::Key_B);
    QCOMPARE(picture().pixelColor(30, 30), Qt::black);
    driver.key(Qt::Key_PageDown);  // only brings the picture back
    QCOMPARE(picture(), clean);

    driver.key(Qt::Key_Escape);
    QVERIFY(!driver.window.isFullScreen() && code->isVisible() && driver.window.menuBar()->isVisible());
    QVERIFY(driver.session.appearance.skin() == Appearance::Skin());
  }

  /// Only the paragraphs that change are painted again, and they must leave nothing stale.
  void liveValuesReachTheScreen() {
    Driver driver;
    const QTemporaryDir folder;
    writeLesson(folder);
    driver.window.openLesson(folder.path());
    driver.waitForFormulas();
    const QRect page(driver.page().mapTo(&driver.window, QPoint()), driver.page().size());
    const auto pixels = [&](const QPixmap& window) {
      return window.copy(page).toImage().convertToFormat(QImage::Format_RGB32);
    };
    const auto onScreen = [&] { return pixels(driver.window.screen()->grabWindow(driver.window.winId())); };
    QTRY_COMPARE(onScreen(), pixels(driver.window.grab()));
    const QImage before = onScreen();
    driver.drag({1.35, 1.25}, {2, 1.6});
    QVERIFY(!driver.page().isGoalMet());
    QTRY_VERIFY(onScreen() != before);
    QCOMPARE(onScreen(), pixels(driver.window.grab()));
  }

  void questionsValuesAndGoalsAnswerTheStudent() {
    Driver driver;
    const QTemporaryDir folder;
    writeLesson(folder);
    driver.window.openLesson(folder.path());
    CHECK_HOLDS(driver.page().plainText(), "Gap: 0.65");
    QVERIFY(!driver.page().plainText().contains("Explained") && !driver.page().isGoalMet());
    driver.click("answer0.0");
    CHECK_HOLDS(driver.page().plainText(), "Explained.");
    QCOMPARE(driver.find("answer0.0")->accessibleDescription(), "Wrong answer");
    driver.drag({1.35, 1.25}, {0, 0}, {}, [&] {
      CHECK_HOLDS(driver.page().plainText(), "Gap: 0.00");
      QVERIFY(driver.page().isGoalMet());
    });

    const Scene moved = driver.scene();
    driver.click("next");
    QVERIFY(driver.scene() == moved && !driver.session.lesson.content().hasGoal);
    driver.click("next");
    CHECK_HOLDS(driver.find<QLabel>("fault")->text(), "en.md:14");
    CHECK_HOLDS(driver.page().plainText(), "Still read.");
    driver.key(Qt::Key_PageDown);
    QVERIFY(driver.sceneView().isVisible() && driver.scene() != moved);
  }

  void aDragKeepsTheScrollPosition() {
    Driver driver;
    const QTemporaryDir folder;
    writeLesson(folder, QByteArray("Line {{contact}} {{depth}}.\n\n").repeated(60));
    driver.window.openLesson(folder.path());
    QApplication::processEvents();
    QScrollBar* bar = driver.window.workspace().lessonPanel().findChild<QScrollArea*>()->verticalScrollBar();
    bar->setValue(400);
    driver.drag({1.35, 1.25}, {0, 0});
    QCOMPARE(bar->value(), 400);
  }

  void aFolderChangedElsewhereReloads() {
    Driver driver;
    const QTemporaryDir folder;
    writeLesson(folder);
    driver.window.openLesson(folder.path());
    driver.drag({1.35, 1.25}, {0, 0});
    const Scene moved = driver.scene();
    writeLesson(folder, "Added.\n");
    QTRY_VERIFY_WITH_TIMEOUT(driver.page().plainText().contains("Added."), 30'000);
    QVERIFY(driver.scene() == moved);
    put(folder, "a.json", R"({"rebond": 1, "lab": "integrators"})");
    QTRY_COMPARE_WITH_TIMEOUT(driver.scene().lab, "integrators", 30'000);
  }

  void aLaterLaunchRemembers() {
    {
      Driver first;
      first.click("lesson:euler");
      first.click("next");
      first.click("next");
      first.click("fr");
      first.click("right-panel");
      first.window.findChild<QAction*>("dark")->trigger();
      first.window.close();
    }
    Driver second(true);
    QCOMPARE(second.session.preferences.language(), Language::French);
    QCOMPARE(second.session.appearance.theme().id, "dark");
    CHECK_HOLDS(second.find("lesson:euler")->accessibleDescription(), "3 sur");
    second.click("resume");
    QCOMPARE(second.session.lesson.step(), 2);
    QVERIFY(!second.window.workspace().panels().inspector);
  }

  void noTwoCommandsShareAKey() {
    Driver driver;
    QSet<QKeySequence> keys;
    for (const QAction* action : driver.window.actions()) {
      for (const QKeySequence& key : action->shortcuts()) {
        QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
        keys << key;
      }
    }
    QString sheet;
    driver.answering({[&](QDialog& dialog) {
                       sheet = dialog.findChild<QTextEdit*>()->toPlainText();
                       dialog.reject();
                     }},
                     [&] { driver.key(Qt::Key_F1); });
    CHECK_HOLDS(sheet, "Blank the screen");
  }
};

REBOND_SUITE(ClassroomTest)

}  // namespace rebond

#include "classroom_test.moc"
