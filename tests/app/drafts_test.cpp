#include <QMessageBox>
#include <QRandomGenerator>

#include "app/authoring/authoring.h"
#include "app/window/scene_files.h"
#include "lessons/text/files.h"
#include "lessons/text/user_files.h"
#include "model/scene/inputs.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

class DraftsTest : public QObject {
  Q_OBJECT

  static void discard(QDialog& dialog) {
    dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click();
  }

  /// A step is a title and the radius of its scene's first circle.
  using Steps = QList<std::pair<QString, int>>;

  static QByteArray sceneOf(int radius) {
    return R"({"rebond": 1, "lab": "circles", "bodies": [{"type": "circle", "radius": )" +
           QByteArray::number(radius) + R"(}, {"type": "circle", "radius": 1}]})";
  }
  static Steps stepsOf(const Lesson& lesson) {
    Steps steps;
    for (int i = 0; i < lesson.stepCount(); ++i)
      steps.append(
          {lesson.text().steps[i].title,
           qRound(std::get<Circle>(readStepScene(lesson, i, labSpecs()).scene.bodies[0].shape).radius)});
    return steps;
  }

  /// Makes one random edit in the window, and the same in the model. False if none could be made.
  static bool editAtRandom(Driver& driver, Steps& steps, QRandomGenerator& random, int fresh) {
    const int step = random.bounded(static_cast<int>(steps.size()));
    driver.find<QListWidget>("steps")->setCurrentRow(step);
    const int choice = random.bounded(5);
    if (choice == 0) {
      Driver::type(driver.find<QLineEdit>("stepTitle"), steps[step].first = QString("Title %1").arg(fresh));
    } else if (choice == 1) {
      Scene scene = driver.scene();
      scene.bodies[0].shape = Circle{static_cast<double>(steps[step].second = fresh)};
      driver.session.document.edit({scene});
    } else if (choice == 2) {
      driver.click("add");
      steps.insert(step + 1, {"", steps[step].second});
    } else if (choice == 3 && steps.size() > 1) {
      driver.click("remove");
      steps.removeAt(step);
    } else if (step > 0) {
      driver.click("up");
      steps.swapItemsAt(step, step - 1);
    } else {
      return false;
    }
    driver.window.authoring().record();
    return true;
  }

  /// Leaves the drafts as a kill would: as they are on disk now, with nothing done on the way out.
  static void kill(std::unique_ptr<Driver>& driver) {
    driver->window.authoring().autosave().settle();
    driver.reset();
    driver = std::make_unique<Driver>(true, QSize(900, 600));
  }

 private slots:
  void init() { QDir(draftsFolder()).removeRecursively(); }

  void editsSavesAndKillsLeaveWhatTheModelSays_data() {
    QTest::addColumn<int>("seed");
    for (const int seed : {1, 2, 3})
      QTest::addRow("%d", seed) << seed;
  }
  void editsSavesAndKillsLeaveWhatTheModelSays() {
    QFETCH(const int, seed);
    QRandomGenerator random(seed);
    const QTemporaryDir home;
    const QString folder = home.filePath("l");
    put(home, "l/en.md", "# T\r\n## A\r\n[scene](sub/a.json)\r\n## B\r\n[scene](b.json)\r\n");
    put(home, "l/sub/a.json", sceneOf(1));
    put(home, "l/b.json", sceneOf(2));
    Steps onDisk{{"A", 1}, {"B", 2}};
    QList<Steps> history{onDisk};
    auto driver = std::make_unique<Driver>(false, QSize(900, 600));
    for (int turn = 3; turn < 70; ++turn) {
      Authoring& authoring = driver->window.authoring();
      if (!authoring.isWriting()) {
        driver->window.openLesson(folder);
        authoring.startFromOpenLesson();
      }
      Steps steps = history.last();
      const int choice = random.bounded(12);
      if (choice < 2) {
        QCOMPARE(driver->answering({}, [&] { authoring.save(); }), 0);
        onDisk = steps;
      } else if (choice == 2) {
        kill(driver);
        QVERIFY(driver->window.recover() || steps == onDisk);
        history = {steps};
      } else if (choice == 3 && history.size() > 1) {
        authoring.undo();
        history.removeLast();
      } else if (choice == 4 && !authoring.hasUnsavedWork()) {
        const QString file = openLesson(folder).text().steps[0].sceneFile;
        put(home, "l/" + file, sceneOf(onDisk[0].second = turn));
        QCOMPARE(driver->answering({}, [&] { authoring.save(); }), 0);
        history = {onDisk};
      } else if (editAtRandom(*driver, steps, random, turn)) {
        history << steps;
      }
      QCOMPARE(stepsOf(openLesson(folder)), onDisk);
      if (driver->window.authoring().isWriting())
        QCOMPARE(stepsOf(driver->window.authoring().lesson()), history.last());
    }
  }

  void unsavedWorkSurvivesACrash() {
    {
      Driver crashed;
      crashed.click("newLesson");
      Driver::type(crashed.find<QPlainTextEdit>("body"), "Not saved.");
      QTRY_VERIFY_WITH_TIMEOUT(crashed.page().plainText().contains("Not saved."), 30'000);
      crashed.window.authoring().autosave().settle();
      QVERIFY(!DraftFolder::orphan());  // while its writer lives
    }
    Driver next;
    QVERIFY(next.window.recover());
    CHECK_HOLDS(next.page().plainText(), "Not saved.");
    QVERIFY(next.window.isWindowModified());
    next.answering({discard}, [&] { next.click("closeEditor"); });
    QVERIFY(!next.window.recover());
  }

  void aFreeSceneHasADraftAndGuardsItsFile() {
    const QTemporaryDir home;
    const QString path = put(home, "s.json", R"({"rebond": 1, "lab": "sat"})");
    Scene dragged;
    {
      Driver crashed;
      crashed.window.openFile(path);
      crashed.drag({1.35, 1.25}, {2.5, 0.5});
      dragged = crashed.scene();
      QTRY_VERIFY_WITH_TIMEOUT(!QDir(draftsFolder()).isEmpty(), 30'000);
    }
    put(home, "s.json", "theirs");
    Driver next;
    QVERIFY(next.window.recover() && next.scene() == dragged && next.window.isWindowModified());
    QCOMPARE(next.answering({}, [&] { next.key(Qt::Key_S, Qt::ControlModifier); }), 1);
    QCOMPARE(readFile(path), "theirs");
    next.answering({[](QDialog& dialog) { dialog.findChild<QAbstractButton*>("replace")->click(); }},
                   [&] { next.key(Qt::Key_S, Qt::ControlModifier); });
    QVERIFY(readSceneFile(path, labSpecs()).scene == dragged && QDir(draftsFolder()).isEmpty());
  }

  void aDraftThatCrashedOrCannotBeReadIsSetAside() {
    for (const bool hasCrashed : {true, false}) {
      FolderFiles files{{"en.md", hasCrashed ? "## Kept" : "no step"}, {".draft", "{}"}};
      if (hasCrashed)
        files[".opening"] = "";
      writeIntoFolder(draftsFolder() + (hasCrashed ? "/a" : "/b"), files, {});
      Driver driver;
      QCOMPARE(driver.answering({}, [&] { driver.window.recover(); }), hasCrashed ? 1 : 0);
      QVERIFY(!driver.window.authoring().isWriting() && !DraftFolder::orphan());
      const QString place = driver.find<QLabel>("news")->text().section("are in ", 1).section(". ", 0, 0);
      QCOMPARE(readFile((hasCrashed ? place.chopped(1) : place) + "/en.md"), files["en.md"]);
    }
  }

  void aFailingAutosaveSaysSoOnceAndSwallowsNoKey() {
    writeFile(draftsFolder(), "a file in the folder's place");
    Driver driver;
    int notices = 0;
    connect(&driver.window.workspace(), &Workspace::noticed, this, [&] { ++notices; });
    driver.click("newLesson");
    auto* body = driver.find<QPlainTextEdit>("body");
    body->setFocus();
    for (const char letter : QByteArray("every key")) {
      QTest::keyClick(driver.window.windowHandle(), letter);
      driver.window.authoring().record();
      driver.window.authoring().autosave().settle();
    }
    QFile::remove(draftsFolder());
    QCOMPARE(body->toPlainText(), "every key");
    QCOMPARE(notices, 1);
  }

  void aDragLogsOnlyWhatMoved() {
    Scene scene = findLab(labSpecs(), "particles").defaultScene();
    Polygon wheel;
    for (int i = 0; i < 400; ++i)
      wheel.vertices.push_back(direction(2 * pi * i / 400));
    scene.bodies = {plainBody("A", wheel, {}), plainBody("B", wheel, {3, 0})};
    Scene wanted = scene;
    for (Tick tick = 1; tick <= 300; ++tick) {
      Body& body = wanted.bodies[1];
      (tick % 3 == 0 ? body.position.x
                     : (tick % 3 == 1 ? body.angle : std::get<Polygon>(body.shape).vertices[0].x)) +=
          1.0 / 64;
      scene = withInput(std::move(scene), tick, wanted);
    }
    const QByteArray json = readableSceneFile({scene}, specOf(scene));
    QVERIFY(json.size() < 2 * 400 * 50 + 300 * 100);
    const Scene read = sceneAt(parseScene(json, {}, labSpecs()).scene, 300);
    QVERIFY(read.bodies[1].shape == wanted.bodies[1].shape &&
            read.bodies[1].position == wanted.bodies[1].position);
    CHECK_NEAR(read.bodies[1].angle, 100.0 / 64, 1e-12);
    const Scene sample =
        readSceneFile(REBOND_SOURCE_DIR "/tests/samples/moves/dragged-obstacle.json", labSpecs()).scene;
    QVERIFY(sceneAt(sample, 40).bodies ==
            std::vector{plainBody("A", Polygon{{{0, 0}, {2, 0}, {0, 1}}}, {1, 2}, 30)});
  }

  void aSceneThatCouldNotBeReadBackIsNotWritten() {
    Scene scene = findLab(labSpecs(), "sat").defaultScene();
    scene.bodies[0].name = QByteArray(20'000'000, 'a').toStdString();
    CHECK_HOLDS(errorOf([&] { readableSceneFile({scene}, specOf(scene)); }), "could not be opened again");
    scene.bodies[0] = plainBody("far", Circle{1}, {2e9, 0});
    CHECK_HOLDS(errorOf([&] { readableSceneFile({scene}, specOf(scene)); }), "out of range");
  }
};

REBOND_SUITE(DraftsTest)

}  // namespace rebond

#include "drafts_test.moc"
