#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QTimer>

#include "app/export/export.h"
#include "app/window/progress_dialog.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

class TasksTest : public QObject {
  Q_OBJECT

  static void untilStopped(const Progress& progress) {
    while (true) {
      progress(0.5);
      QThread::msleep(1);
    }
  }

 private slots:
  void workLeavesTheThreadAndItsEndComesBack() {
    QThread* worker = nullptr;
    QThread* told = nullptr;
    Task task([&](const Progress&) { worker = QThread::currentThread(); }, this,
              [&] { told = QThread::currentThread(); });
    QVERIFY(task.wait());
    QVERIFY(worker && worker != thread());
    QTRY_COMPARE(told, thread());
  }

  void aFailureReachesWhoeverWaits() {
    Task task([](const Progress&) { throw InputError("full disk"); });
    QCOMPARE(errorOf([&] { task.wait(); }), "full disk");
  }

  void stopEndsEndlessWork() {
    Task task(untilStopped);
    QTRY_COMPARE(task.progress(), 0.5);
    task.askToStop();
    QVERIFY(!task.wait());
  }

  void theProgressBarCancels() {
    QTimer pressing;
    connect(&pressing, &QTimer::timeout, this, [] {
      if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
          dialog && dialog->value() == 49)
        dialog->findChild<QPushButton*>()->click();
    });
    pressing.start(10);
    QVERIFY(withProgress(nullptr, untilStopped) == Outcome::Cancelled);
  }

  void aTaskDrawsTheSameChartsAsTheWindowsThread() {
    const Scene scene = findLab(labSpecs(), "bounce").defaultScene();
    Timeline timeline = playThrough(scene);
    const ExportJob job{
        timeline, {scene}, {.views = {"scene", "height", "peaks"}, .dpi = 60, .language = Language::French}};
    for (const Format format : {Format::Png, Format::Svg, Format::Tex}) {
      QByteArray here;
      QByteArray there;
      exportTo(job, format, [&](const QByteArray& more) { here += more; });
      const auto work = [&](const Progress&) {
        exportTo(job, format, [&](const QByteArray& more) { there += more; });
      };
      QVERIFY(withProgress(nullptr, work, Language::French) == Outcome::Done);
      QVERIFY(here.size() > 1'000 && here == there);
    }
  }

  void aLongRunGivesTheSameResultHoweverItIsInterrupted() {
    Driver driver;
    Document& document = driver.session.document;
    const Scene scene = findLab(labSpecs(), "integrators").defaultScene({{"h", 4e-6}});
    document.open({scene, finalMoment});
    QVERIFY(document.isComputing());
    {
      const std::shared_ptr<Timeline> lent = document.lendTimeline();
      const Tick reached = lent->recorded();
      QTest::qWait(150);
      QCOMPARE(lent->recorded(), reached);
    }
    for (int seeks = 0; document.isComputing() && seeks < 20; ++seeks) {
      document.seek({document.recorded() / 2, 0});
      QTest::qWait(5);
    }
    document.seek(finalMoment);
    QTRY_VERIFY_WITH_TIMEOUT(!document.isComputing(), 120'000);
    QCOMPARE(document.moment().tick, document.length());
    QCOMPARE(document.timeline().labAt(document.length()).results(),
             playThrough(scene).labAt(finalMoment.tick).results());
  }
};

REBOND_SUITE(TasksTest)

}  // namespace rebond

#include "tasks_test.moc"
