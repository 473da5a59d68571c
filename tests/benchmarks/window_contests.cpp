#include <QApplication>
#include <QMouseEvent>
#include <QTest>

#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "lessons/format/course.h"
#include "tests/benchmarks/contest.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

/// The whole window at 1920x1080, in a lesson, with every panel open. It counts one widget's repaints, to
/// prove that each iteration includes one.
class Bench : public QObject {
 public:
  Bench(const QString& lesson, const Scene& scene) {
    session.appearance.setAnimates(false);
    window.resize(1920, 1080);
    window.show();
    window.openLesson(lesson, 3);
    session.document.open({scene, finalMoment});
    isReady_ = QTest::qWaitForWindowExposed(&window) &&
               QTest::qWaitFor(
                   [this] { return !session.formulas.isBusy() && !session.document.isComputing(); }, 60'000);
  }

  void measure(benchmark::State& state, QWidget& watched, const std::function<void(int)>& act) {
    watched.installEventFilter(this);
    int frames = 0;
    for ([[maybe_unused]] auto iteration : state) {
      act(frames++);
      const int before = paints_;
      for (int pass = 0; pass < 100 && paints_ == before; ++pass)
        QApplication::processEvents();
      isReady_ = isReady_ && paints_ > before;
    }
    if (!isReady_ || window.size() != QSize(1920, 1080))
      state.SkipWithError("The window was not repainted at 1920x1080");
  }

  Session session;
  MainWindow window{session};

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    paints_ += event->type() == QEvent::Paint ? 1 : 0;
    return false;
  }

 private:
  bool isReady_ = false;
  int paints_ = 0;
};

void dragFrames(benchmark::State& state) {
  Scene scene = findLab(labSpecs(), "sat").defaultScene();
  scene.parameters["all_axes"] = true;
  Bench bench("sat", scene);
  SceneView& view = bench.window.workspace().stage().scene();
  const QPointF grip = view.camera().toPixels(scene.bodies[1].position);
  QTest::mousePress(&view, Qt::LeftButton, {}, grip.toPoint());
  bench.measure(state, view, [&](int frame) {  // round a circle, in and out of contact
    const QPointF at = grip + 110 * toPoint(direction(0.2 * frame));
    QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&view, &move);
  });
  QTest::mouseRelease(&view, Qt::LeftButton);
  if (bench.session.document.scene() == scene)
    state.SkipWithError("Nothing was dragged");
}

void sliderFrames(benchmark::State& state) {
  Scene scene = findLab(labSpecs(), "integrators").defaultScene();
  scene.parameters["methods"] = Choices{"euler", "semi-implicit", "verlet", "midpoint", "rk4"};
  scene.parameters["duration"] = 10.5;
  Bench bench("euler", scene);
  auto* slider = bench.window.findChild<QSlider*>("h");
  slider->setSliderDown(true);
  bench.measure(state, bench.window.workspace().stage().charts(),
                [&](int frame) { slider->setValue(frame % 2 * 3); });  // 0.001 and 0.0011 s
  if (const Timeline& timeline = bench.session.document.timeline();
      !timeline.isComplete() || timeline.length() < 9'500)
    state.SkipWithError("The run is not of about 10,000 steps");
}

/// The default scene, with every rate raised alike.
void particleFrames(benchmark::State& state) {
  Scene scene = findLab(labSpecs(), "particles").defaultScene({{"duration", 10.0}});
  for (const std::string& id : scene.get(ListKey("emitters")))
    scene.parameters[id + "_rate"] = 7.2 * scene.get(NumberKey(id + "_rate"));
  Bench bench("particles", scene);
  Document& document = bench.session.document;
  bench.measure(state, bench.window.workspace().stage().scene(),
                [&](int) { document.seek({document.moment().tick + 1, 0}); });
  if (document.frame()->value("count")->number < 20'000)
    state.SkipWithError("Fewer than 20,000 particles are alive");
}

void crowdFrames(benchmark::State& state) {
  Bench bench(
      "sat",
      findLab(labSpecs(), "broad-phase")
          .defaultScene({{"count", 10'000.0}, {"moving", true}, {"duration", 0.0}, {"charts", Choices{}}}));
  Document& document = bench.session.document;
  bench.measure(state, bench.window.workspace().stage().scene(),
                [&](int) { document.seek({document.moment().tick + 1, 0}); });
  if (document.moment().tick == 0 || !(document.frame()->value("pairs")->number > 1'000))
    state.SkipWithError("The crowd did not move and meet");
}

/// Every step of the course, from the request to the repainted window. It gives the slowest.
Reading stepChanges() {
  Bench bench("sat", findLab(labSpecs(), "sat").defaultScene());
  LessonSession& lesson = bench.session.lesson;
  std::map<std::string, double> times;
  for (const CourseEntry& entry : course()) {
    bench.window.openLesson(entry.id);
    std::vector<std::vector<double>> passes(lesson.lesson().stepCount());
    for (int pass = 0; pass < 4; ++pass) {
      for (int step = 0; step < lesson.lesson().stepCount(); ++step) {
        QElapsedTimer clock;
        clock.start();
        lesson.goTo(step);
        while (bench.session.document.isComputing())  // asleep, as the application is
          QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        bench.window.repaint();
        if (pass > 0)  // the first fills the caches
          passes[step].push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        QApplication::processEvents();
        while (bench.session.formulas.isBusy() || bench.session.document.frame()->isPending)
          QTest::qWait(10);
      }
    }
    for (std::size_t step = 0; step < passes.size(); ++step)
      times[entry.id.toStdString() + '_' + std::to_string(step + 1)] = medianOf(passes[step]);
  }
  std::vector<double> all;
  Reading reading{0, 1000.0 / 60, "ms"};
  for (const auto& [name, time] : times) {
    reading.ours = std::max(reading.ours, all.emplace_back(time));
    if (time > 2 * reading.peer)
      reading.details[name] = time;
  }
  reading.details["median_step"] = medianOf(all);
  return reading;
}

}  // namespace

std::vector<Contest> windowContests() {
  return {{"drag-frame", 0.5, dragFrames},
          {"slider-frame", 0.8, sliderFrames},
          {"particles-frame", 1, particleFrames},
          {"crowd-frame", 1, crowdFrames},
          {.name = "step-change", .target = 2, .read = stepChanges}};
}

}  // namespace rebond
