#include <QRegularExpression>

#include "model/core/random.h"
#include "tests/support/digest.h"
#include "tests/support/lab_variants.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"

namespace rebond {

/// Scenes with different outcomes give student figures that differ only in their givens.
class WithholdingTest : public QObject {
  Q_OBJECT

  struct Figures {
    std::vector<Digest> ofStudent;  ///< One for each view.
    QString outcome;
  };

  static Figures figuresOf(const Scene& scene) {
    Timeline timeline(startLab(scene), scene.inputs);
    timeline.record(240);
    const LabSpec& lab = specOf(scene);
    Figures figures{{}, digestOf(timeline.frameAt(finalMoment)).whole()};
    for (const ViewSpec& view : lab.views) {
      if (view.id == "growth")  // seconds of counting, of other crowds than the scene's
        continue;
      if (view.id == "chronophotography" &&
          scene.get(SwitchKey("ground")))  // its flashes, all givens, stop on landing
        continue;
      Frame frame = compose(timeline, {scene}, lab, finalMoment, {.view = view.id}, {.answers = true});
      for (Table& table : frame.tables) {
        if (table.view == "table")  // its first row states the start
          table.rows.erase(table.rows.begin());
      }
      Digest& digest = figures.ofStudent.emplace_back(digestOf(frame));
      if (frame.drawing.isProjection ||
          scene.lab == "broad-phase")  // a wider range has more lines in its grid
        digest.forms.removeDuplicates();
    }
    return figures;
  }

  /// The only texts that may differ: they state a given, or the range of an axis.
  static QStringList withoutGivens(QStringList texts) {
    static const QRegularExpression given(
        R"(^(v = |P \(|t = |from |to |\([-−\d]|[xyz] = |squares of |scale: |Error over |For an error under |In one step of |[\d.]+ fps$))");
    texts.replaceInStrings("|E₀|", "E₀");  // the sign of the energy, as the range of its axis shows too
    for (QString& text : texts)
      text = given.match(text).hasMatch()
                 ? given.match(text).captured().remove(QRegularExpression(R"([-−\d.])"))
                 : text;
    return texts;
  }

  /// The same things, with other numbers. Those that say how many things there are stay.
  static Scene stirred(Scene scene, Random& random) {
    const QStringList counts{"count", "detail", "layers", "cell", "interval", "duration", "h", "table_rows"};
    const LabSpec& lab = specOf(scene);
    for (const ParameterSpec& spec : lab.parameters) {
      const auto* kind = std::get_if<NumberKind>(&spec.kind);
      if (!kind || spec.derivation || counts.contains(spec.id.c_str()))
        continue;
      const double shown = kind->toShown(scene.get(NumberKey(spec.id))) * random.between(0.6, 1.6);
      scene.parameters[spec.id] =
          kind->toStored(kind->allowed.clamp(kind->isWhole ? std::round(shown) : shown));
    }
    if (lab.play == Play::None && scene.bodies.size() >= 2)
      scene.bodies[1].position =
          lerp(scene.bodies[0].position, scene.bodies[1].position, random.between(0.3, 2));
    for (Body& body : scene.bodies)
      body.restitution = random.between(0, 1);
    return scene;
  }

  static double farthestApart(const std::vector<double>& a, const std::vector<double>& b) {
    double distance = a.size() == b.size() ? 0 : infinity;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
      distance = std::max(distance, std::abs(a[i] - b[i]));
    return distance;
  }

  static void addVariants() {
    QTest::addColumn<Scene>("scene");
    addLabVariants();
  }

 private slots:
  void otherNumbersGiveTheSameThingsAndWords_data() { addVariants(); }
  void otherNumbersGiveTheSameThingsAndWords() {
    QFETCH(const Scene, scene);
    Random random(14);
    const Figures first = figuresOf(scene);
    bool hasOtherOutcome = false;
    for (int trial = 0; trial < (startLab(scene)->run() ? 1 : 6); ++trial) {
      const Figures other = figuresOf(stirred(scene, random));
      hasOtherOutcome = hasOtherOutcome || other.outcome != first.outcome;
      for (std::size_t view = 0; view < other.ofStudent.size(); ++view) {
        QCOMPARE(withoutGivens(other.ofStudent[view].texts), withoutGivens(first.ofStudent[view].texts));
        QCOMPARE(other.ofStudent[view].forms, first.ofStudent[view].forms);
      }
    }
    QVERIFY(hasOtherOutcome || scene != specOf(scene).defaultScene());
  }

  void aMicronEitherSideOfContactLooksTheSame_data() {
    QTest::addColumn<Scene>("scene");
    QTest::addColumn<QString>("verdict");
    for (const auto& [id, verdict] : {std::pair("sat", "overlapping"),
                                      {"aabb", "overlapping"},
                                      {"circles", "overlapping"},
                                      {"gjk", "overlapping"},
                                      {"bounding-shapes", "shapes_meet"},
                                      {"tunnelling", "swept_hit"}}) {
      const LabSpec& lab = findLab(labSpecs(), id);
      QTest::newRow(id) << lab.defaultScene() << verdict;
      for (const ParameterSpec& spec : lab.parameters) {
        if (std::holds_alternative<SwitchKind>(spec.kind))
          QTest::addRow("%s %s", id, spec.id.c_str())
              << lab.defaultScene({{spec.id, !std::get<bool>(spec.byDefault)}}) << verdict;
      }
    }
  }
  void aMicronEitherSideOfContactLooksTheSame() {
    QFETCH(const Scene, scene);
    QFETCH(const QString, verdict);
    const auto placedAt = [&](double metres) {
      Scene moved = scene;
      moved.bodies[1].position = scene.bodies[0].position + metres * Vec2{0.96, 0.02};
      return moved;
    };
    const auto hits = [&](double metres) {
      return playThrough(placedAt(metres)).frameAt(finalMoment).value(verdict)->number > 0;
    };
    Interval edge{0.1, 20};
    QVERIFY(hits(edge.min) && !hits(edge.max));
    while (edge.size() > 1e-7)
      (hits(edge.centre()) ? edge.min : edge.max) = edge.centre();
    const Figures hit = figuresOf(placedAt(edge.min - 1e-6));
    const Figures miss = figuresOf(placedAt(edge.max + 1e-6));
    for (std::size_t view = 0; view < hit.ofStudent.size(); ++view) {
      QCOMPARE(hit.ofStudent[view].texts, miss.ofStudent[view].texts);
      QCOMPARE(hit.ofStudent[view].forms, miss.ofStudent[view].forms);
      CHECK_NEAR(farthestApart(hit.ofStudent[view].numbers, miss.ofStudent[view].numbers), 0, 1e-4);
    }
    CHECK_NEAR(farthestApart(hit.ofStudent[0].ranges, miss.ofStudent[0].ranges), 0, 1e-4);
  }

  void whatIsNotDrawnMovesNothing_data() {
    QTest::addColumn<Scene>("scene");
    QTest::addColumn<Parameters>("hidden");
    const auto row = [](const char* lab, const Parameters& given, const Parameters& hidden) {
      QTest::addRow("%s %s", lab, hidden.begin()->first.c_str())
          << findLab(labSpecs(), lab).defaultScene(given) << hidden;
    };
    row("integrators", {{"system", "pendulum"}, {"picture", "scene"}}, {{"g", 1.6}});
    row("frame-rate", {}, {{"loop", "per-frame"}});
    row("bounce", {}, {{"restitution", 0.3}});
    row("particles", {}, {{"seed", 7.0}, {"g", 3.0}});
    row("procedural", {{"demo", "order"}}, {{"order", "trs"}});
    row("procedural", {{"demo", "turn"}}, {{"short_way", true}});
    row("bounding-shapes", {{"show", "walk"}, {"collisions", "respond"}}, {{"collisions", "detect"}});
    row("pixels", {}, {{"method", "words"}});
    row("tunnelling", {}, {{"substeps", 17.0}});
    row("broad-phase", {{"method", "quadtree"}}, {{"capacity", 1.0}});
    row("platformer", {}, {{"g", 5.0}});
    row("sandbox", {}, {{"g", 1.0}, {"iterations", 1.0}});
  }
  void whatIsNotDrawnMovesNothing() {
    QFETCH(const Scene, scene);
    QFETCH(const Parameters, hidden);
    Scene changed = scene;
    for (const auto& [id, value] : hidden)
      changed.parameters.at(id) = value;
    const Figures first = figuresOf(scene);
    const Figures second = figuresOf(changed);
    QVERIFY(first.outcome != second.outcome);
    QCOMPARE(first.ofStudent[0].texts, second.ofStudent[0].texts);
    QCOMPARE(first.ofStudent[0].forms, second.ofStudent[0].forms);
    QCOMPARE(farthestApart(first.ofStudent[0].numbers, second.ofStudent[0].numbers), 0);
  }

  void aKeptCurveIsWholeAndAlone_data() { addVariants(); }
  void aKeptCurveIsWholeAndAlone() {
    QFETCH(const Scene, scene);
    Timeline timeline(startLab(scene), scene.inputs);
    timeline.record(30);
    const LabSpec& lab = specOf(scene);
    for (const Chart& chart : timeline.frameAt(finalMoment).charts) {
      for (const Series& series : chart.plot.series) {
        QCOMPARE(std::ranges::count(chart.plot.series, series.name.id,
                                    [](const Series& other) { return other.name.id; }),
                 1);
        const Frame frame =
            compose(timeline, {scene}, lab, finalMoment, {}, {true, QStringList{series.name.id}});
        const Plot& kept = std::ranges::find(frame.charts, chart.view, &Chart::view)->plot;
        QCOMPARE(kept.series.size(), 1U);
        QVERIFY(kept.series[0].name == series.name && kept.series[0].points->size() == series.points->size());
        QVERIFY(kept.x == chart.plot.x && kept.y == chart.plot.y);
      }
    }
  }
};

REBOND_SUITE(WithholdingTest)

}  // namespace rebond

#include "withholding_test.moc"
