#include "lessons/scene/scene_file.h"
#include "model/scene/inputs.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"

namespace rebond {

class TimelineTest : public QObject {
  Q_OBJECT

  /// Adds its parameter `step` at every tick, and claims to weigh 5 MB.
  struct Counter final : Lab {
    std::unique_ptr<Lab> startedOn(const Scene& /*scene*/) const override { return copy(); }
    std::unique_ptr<Lab> copy() const override { return std::make_unique<Counter>(*this); }
    std::optional<Run> run() const override { return Run{1, 10, {"sum"}, true}; }
    void advance() override { sum += step; }
    void receive(const Input& input) override { step = std::get<double>(input.parameters.at("step")); }
    void measure(std::span<double> row) const override { row[0] = sum; }
    std::size_t bytes() const override { return 5'000'000; }
    QJsonObject results() const override { return {{"sum", sum}, {"step", step}}; }
    Frame present(const Cue& /*cue*/, const History& history) const override {
      Frame frame;
      for (const Vec2 point : *history.curve(0))
        frame.drawing.keepInView(point);
      return frame;
    }

    double sum = 0;
    double step = 1;
    std::shared_ptr<int> family = std::make_shared<int>();
  };

  static Input stepOf(Tick tick, double step) { return {tick, {{"step", step}}}; }

  static QString errorIn(const char* lab, const QString& inputs) {
    return errorOf([&] {
      parseScene(QString("{'rebond': 1, 'lab': '%1', 'inputs': [%2]}").arg(lab, inputs).replace('\'', '"'),
                 "", labSpecs());
    });
  }

 private slots:
  void copiesStayWithin160MegabytesHoweverLongItRuns() {
    const Counter counter;
    Timeline timeline(counter.copy());
    timeline.aimAt(1'000'000);
    while (!timeline.isComplete()) {
      timeline.record(100);
      const long copies = counter.family.use_count() - 2;  // less our own, and the one that is running
      QVERIFY(copies * counter.bytes() <= 160'000'000);
    }
    for (const int tick : {999'999, 0, 123'457, 65'536})
      QCOMPARE(timeline.labAt(tick).results()["sum"], tick);
  }

  void aNewLogChangesOnlyWhatFollows() {
    Timeline timeline(std::make_unique<Counter>(), {stepOf(100, 2), stepOf(70'000, 1'000)});
    timeline.aimAt(80'000);
    timeline.record();
    QCOMPARE(timeline.labAt(100).results(), (QJsonObject{{"sum", 100}, {"step", 2}}));
    timeline.labAt(75'000);
    timeline.rewrite({stepOf(100, 2), stepOf(50'001, -1)});
    timeline.record();
    QCOMPARE(timeline.labAt(75'000).results()["sum"], 100 + 2 * 49'901 - 24'999);
    for (const auto& [point, tag] : timeline.frameAt(finalMoment).drawing.focus)
      QCOMPARE(point.y, std::min({std::max(point.x, 2 * point.x - 100), 149'903 - point.x}));
    double last = 0;
    for (Timeline::Replay replay(timeline); replay.time() < infinity; replay.advance())
      last = replay.row()[0];
    QCOMPARE(last, 69'903);
  }

  void aFaultyLogIsRefusedWithItsCause() {
    CHECK_HOLDS(errorIn("sat", ""), "takes no inputs");
    CHECK_HOLDS(errorIn("particles", "{'tick': 5}, {'tick': 5}"), "rising tick");
    CHECK_HOLDS(errorIn("particles", "{'tick': 5, 'parameters': {'seed': 2}}"), "cannot change during a run");
    CHECK_HOLDS(errorIn("particles", "{'tick': 5, 'parameters': {'dust_rate': 50000}}"),
                "the limit is 200 000");
  }

  void anEditDuringPlayKeepsThePast() {
    Driver driver;
    Document& document = driver.session.document;
    const auto seek = [&](Tick tick) {
      document.seek({tick, 0});
      QTRY_COMPARE(document.moment().tick, tick);
    };
    driver.window.openLab("particles");
    seek(100);
    const double before = driver.value("x");
    seek(500);  // past the planned end
    driver.drag(driver.scene().get(PointKey{NumberKey("fire_x"), NumberKey("fire_y")}), {2, 3});
    CHECK_NEAR(driver.scene().get(NumberKey("fire_y")), 3, 0.05);
    QCOMPARE(document.saved().scene.inputs.size(), 1U);
    seek(100);
    QCOMPARE(driver.value("x"), before);
    QCOMPARE(driver.scene().get(NumberKey("fire_y")), 0.15);

    driver.click("follow");  // holds for the whole run, and drops nothing
    QCOMPARE(document.saved().scene.inputs.back().tick, 500);
    seek(100);
    driver.click("wind");
    QCOMPARE(document.saved().scene.inputs, (Inputs{{100, {{"wind", true}}}}));
    QVERIFY(parseScene(sceneToJson(document.saved(), specOf(driver.scene())), "", labSpecs()) ==
            document.saved());
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(document.saved().scene.inputs.back().tick, 500);
    QVERIFY(!driver.find("wind")->isChecked());
  }
};

REBOND_SUITE(TimelineTest)

}  // namespace rebond

#include "timeline_test.moc"
