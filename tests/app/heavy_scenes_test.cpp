#include <QApplication>
#include <QPainter>
#include <QProgressDialog>
#include <QXmlStreamReader>

#include "app/authoring/authoring.h"
#include "model/core/pulse.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"
#include "views/render/scene_painter.h"

namespace rebond {

class HeavyScenesTest : public QObject, Terminal {
  Q_OBJECT

  static QByteArray heap(const QString& lab, int count) {
    const QStringList discs(count, R"({"type": "circle", "radius": 0.5})");
    return QString(R"({"rebond": 1, "lab": "%1", "bodies": [%2]})").arg(lab, discs.join(',')).toUtf8();
  }

  /// Does something slow, and presses Stop when that is offered. False if it never was.
  static bool stopping(const std::function<void()>& action) {
    bool wasOffered = false;
    QTimer looking;
    connect(&looking, &QTimer::timeout, [&] {
      if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
        wasOffered = true;
        dialog->cancel();
      }
    });
    looking.start(5);
    action();
    return wasOffered;
  }

 private slots:
  void aTickThatIsStoppedLeavesTheRunExact() {
    const Scene scene = findLab(labSpecs(), "sandbox").defaultScene();
    Timeline timeline(startLab(scene), scene.inputs);
    timeline.aimAt(200);
    for (const int pulses : {1, 37, 3'001}) {
      const PulseListener stop([left = pulses]() mutable {
        if (--left == 0)
          throw InputError("stopped");
      });
      QCOMPARE(errorOf([&] { timeline.record(); }), "stopped");
    }
    timeline.record();
    QCOMPARE(timeline.labAt(200).results(), playThrough(scene).labAt(200).results());
  }

  void aHeavySceneCanBeStoppedAndLeft() {
    Driver driver;
    const SavedScene saved = parseScene(heap("sandbox", 25'000), {}, labSpecs());
    QVERIFY(stopping([&] { driver.window.showSource({saved, {}, {}}); }));
    CHECK_HOLDS(driver.frame().caption, "Stopped");
    QVERIFY(driver.scene() == saved.scene);
    driver.window.openLab("sat");
    QVERIFY(!driver.session.document.isStopped() && driver.frame().value("gap"));
  }

  void checkingAFarMomentCanBeStopped() {
    put(folder, "far/en.md", "# T\n## S\n[scene](s.json)");
    put(folder, "far/s.json", R"({"rebond": 1, "lab": "particles", "moment": {"tick": 9000000}})");
    Driver driver;
    driver.window.openLesson(folder.filePath("far"));
    driver.window.authoring().startFromOpenLesson();
    QVERIFY(stopping([&] { driver.click("checkLesson"); }));
    QVERIFY(!driver.window.isWindowModified());
  }

  void aDrawingTooHeavyForTheScreenIsSimplifiedThere() {
    Drawing drawing;
    drawing.frame({{-1, 1}, {-1, 1}});
    const Theme theme = themeNamed("light");
    QImage image(1'500, 1'500, QImage::Format_RGB32);
    QPainter painter(&image);
    for (const int count : {1, 60'000}) {
      for (int i = 0; i < count; ++i)
        drawing.add(Area{{{Vec2{}}, 1}, {Role::ShapeA, Stroke::Line, Fill::Tint}});
      QCOMPARE(paintScene(painter, image.rect(), drawing, cameraFor(drawing, image.rect(), theme), theme,
                          Medium::Screen)
                   .isSimplified,
               count > 1);
    }
  }

  void evalShowsItsProgressOnATerminalOnly() {
    // The run would take minutes. It is ended once it has spoken.
    const Outcome outcome =
        execute(REBOND_PYTHON,
                {"-c",
                 "import os, pty, subprocess, sys\nours, its = pty.openpty()\n"
                 "run = subprocess.Popen([sys.argv[1], 'eval', sys.argv[2]], stderr=its)\nos.close(its)\n"
                 "sys.stdout.buffer.write(os.read(ours, 99))\nrun.kill()",
                 REBOND_PROGRAM, put(folder, "heap.json", heap("sandbox", 1'000))});
    CHECK_HOLDS(outcome.out, "Working…");
    QCOMPARE(run("eval --lab integrators --set h=2e-6").errors, "");
  }

  void anyNameGivesValidSvg() {
    put(folder, "n.json",
        R"({"rebond": 1, "lab": "sat", "bodies": [{"type": "circle", "radius": 1, "name": "a\u000bb"}, {"type": "circle", "radius": 1, "position": [3, 0], "name": "c\u0001\uffffd"}]})");
    QXmlStreamReader xml(exported("n.json --title \x02", "n.svg"));
    while (!xml.atEnd())
      xml.readNext();
    QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
  }
};

REBOND_SUITE(HeavyScenesTest)

}  // namespace rebond

#include "heavy_scenes_test.moc"
