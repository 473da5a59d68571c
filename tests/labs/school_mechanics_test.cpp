#include <QJsonArray>

#include "lessons/scene/settings.h"
#include "model/core/random.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"

namespace rebond {

class SchoolMechanicsTest : public QObject {
  Q_OBJECT

  static const LabSpec& lab() { return findLab(labSpecs(), "integrators"); }
  /// From settings such as "system=spring | h=0.1".
  static Scene sceneOf(const QString& text) {
    std::vector<Setting> settings;
    for (const QString& setting : text.split(" | "))
      settings.push_back({setting.section('=', 0, 0), setting.section('=', 1)});
    return withSettings(lab().blankScene(), lab(), settings);
  }
  static Frame frameOf(const Scene& scene, const QString& view = {}, bool isForStudents = false) {
    Timeline timeline = playThrough(scene);
    return compose(timeline, {scene}, lab(), finalMoment, {.view = view}, {.answers = isForStudents});
  }
  static double valueOf(const QString& settings, const char* id) {
    return frameOf(sceneOf(settings)).value(id)->number;
  }
  static Scene choosing(const Scene& scene, const char* id, const Value& value) {
    return lab().chosen(scene, lab().settable(scene, id), value);
  }

 private slots:
  void aThrowLandsWhereTheParabolaDoes() {
    Random random(17);
    for (int trial = 0; trial < 40; ++trial) {
      const double speed = std::pow(10.0, random.between(-1, 2.5));
      const double degrees = random.between(trial % 2 == 0 ? 1 : -80, 170);
      const double height = trial % 2 == 0 ? 0 : random.between(0, 30);
      const Vec2 velocity = speed * direction(toRadians(degrees));
      const double time = (velocity.y + std::sqrt(velocity.y * velocity.y + 2 * 9.81 * height)) / 9.81;
      const Frame frame = frameOf(sceneOf(
          QString(
              "launch_angle=%1 | system=projectile | launch_speed=%2 | y0=%3 | x0=4 | ground=on | duration=1")
              .arg(degrees, 0, 'g', 17)
              .arg(speed, 0, 'g', 17)
              .arg(height, 0, 'g', 17)));
      CHECK_NEAR(frame.value("flight_time")->number, time, 1e-9 * time);
      CHECK_NEAR(frame.value("range")->number, std::abs(velocity.x) * time, 1e-9 * speed * time);
      CHECK_NEAR(frame.value("apex")->number, height + std::pow(std::max(0.0, velocity.y), 2) / (2 * 9.81),
                 1e-9 * speed * speed);
      QVERIFY(frame.value("euler_position")->number >= 0 && frame.value("y")->number >= 0);
    }
    CHECK_HOLDS(errorOf([] { sceneOf("vx0=1 | launch_speed=2"); }), "two ways");
    CHECK_HOLDS(errorOf([] { lab().checkScene(sceneOf("system=projectile | ground=on | y0=-1")); }),
                "under the ground");
  }

  void aDropThroughAirLandsAsItsClosedFormSays() {
    const double limit = std::sqrt(2 * 9.81 / 0.1);
    const QString drop = "system=quadratic-drag | mass=2 | drag=0.1 | y0=100 | ground=on | duration=60";
    const double time = limit / 9.81 * std::acosh(std::exp(100 * 9.81 / (limit * limit)));
    CHECK_NEAR(valueOf(drop, "flight_time"), time, 1e-8);
    CHECK_NEAR(valueOf(drop, "t"), time, 0.1);
    CHECK_NEAR(valueOf(drop, "time_constant"), limit / 9.81, 1e-12);
  }

  void buoyancyLessensTheTerminalVelocity() {
    const QString marble =
        "system=linear-drag | mass=0,004 | drag=0,08 kg/s | density=2500 | fluid_density=900 | duration=2 | h=0.001";
    const double limit = -0.004 * 9.81 * (1 - 900.0 / 2500) / 0.08;
    for (const char* id : {"terminal_velocity", "exact_velocity", "euler_velocity"})
      CHECK_NEAR(valueOf(marble, id), limit, 1e-12);
    CHECK_NEAR(valueOf(marble, "force"), 0, 1e-12);
    CHECK_NEAR(valueOf(marble, "time_constant"), 0.05, 1e-15);
  }

  void periods() {
    CHECK_NEAR(valueOf("system=spring | mass=2 | stiffness=50 | damping=12", "period"), 2 * pi / 4, 1e-12);
    QVERIFY(std::isnan(valueOf("system=spring | stiffness=1 | damping=2", "period")));
    // At 90°, the elliptic integral is Γ(1/4)² / (4 √π).
    const double quarter = std::pow(std::tgamma(0.25), 2) / (4 * std::sqrt(pi) * std::sqrt(9.81));
    CHECK_NEAR(valueOf("system=pendulum | angle0=90", "period"), 4 * quarter, 1e-12);
    const QString pushed = QString("system=pendulum | angle0=0 | spin0=%1 | h=%2 | duration=%2")
                               .arg(toDegrees(std::sqrt(2 * 9.81)), 0, 'g', 17)
                               .arg(quarter, 0, 'g', 17);
    CHECK_NEAR(valueOf(pushed, "period"), 4 * quarter, 1e-9);
    CHECK_NEAR(valueOf(pushed, "exact_position"), pi / 2, 1e-9);
    CHECK_NEAR(valueOf("system=orbit | gm=4 | x0=1 | vy0=√6", "period"), pi * std::sqrt(8), 1e-9);  // a = 2
    QVERIFY(std::isnan(valueOf("system=orbit | x0=1 | vy0=2", "period")));
  }

  void aYearPlaysInTenSeconds() {
    const Scene earth = lab().presetScene(*std::ranges::find(lab().presets, "earth", &Option::id));
    CHECK_NEAR(frameOf(earth).value("period")->number / 86'400, 365.256, 0.02);
    const Run run = startLab(earth)->run().value_or(Run{});
    CHECK_NEAR(static_cast<double>(run.ticks) * run.h / run.pace, 10, 1e-9);
  }

  void energiesAreInJoules() {
    const Frame frame =
        frameOf(sceneOf("system=pendulum | mass=2 | length=3 | angle0=60 | charts="), "energies");
    const std::vector<Series>& series = frame.charts.at(0).plot.series;
    for (const Series& one : std::span(series).first(2)) {
      CHECK_NEAR(valuesOf(*one.points).max, 2 * 9.81 * 1.5, 1e-2);
      CHECK_NEAR(valuesOf(*one.points).min, 0, 1e-2);
    }
    CHECK_NEAR(valuesOf(*series.at(2).points).size(), 0, 1e-10);
  }

  void constantsAreParameters() {
    const Scene scene = sceneOf(
        "ω=3 | ax=-ω^2*x - a*g/mass | system=custom | constants=ω = 2 rad/s, A=0,5 | x0=1 | mass=9.81 | component=x | duration=1 | h=0.5");
    CHECK_NEAR(frameOf(scene).value("x")->number, (1 + 0.5 / 9) * std::cos(3) - 0.5 / 9, 1e-10);
    QCOMPARE(frameOf(scene).value("omega")->text, "3\u00a0rad/s");
    QVERIFY(parseScene(sceneToJson({scene}, lab()), "", labSpecs()).scene == scene);
    for (const NamedValue& value : frameOf(lab().defaultScene()).values)
      CHECK_HOLDS(errorOf([&] { sceneOf("constants=" + value.id + "=1"); }), "already uses");
    for (const auto& [text, cause] : {std::pair("sin=1", "already has a meaning"),
                                      {"a=1; A=2", "twice"},
                                      {"l=5 cm", "SI units"},
                                      {"a", "Write constants"},
                                      {"é=1", "cannot be a name"}})
      CHECK_HOLDS(errorOf([&, typed = text] { sceneOf(QString("constants=") + typed); }), cause);
  }

  void aFirstOrderEquationHasNoUnits() {
    const Scene scene = sceneOf(
        "system=first-order | slope=6-2*y | y0=1 | h=0.25 | duration=2 | methods=euler,verlet,midpoint,rk4");
    const QJsonObject methods =
        playThrough(scene).labAt(finalMoment.tick).results().value("methods").toObject();
    // Each step multiplies y - 3 by the start of the series of exp(-1/2).
    const std::map<QString, double> factors{{"reference", std::exp(-0.5)},
                                            {"euler", 0.5},
                                            {"midpoint", 0.625},
                                            {"rk4", 0.625 - 1.0 / 48 + 1.0 / 384}};
    QCOMPARE(methods.size(), 4);
    for (const auto& [id, factor] : factors)
      CHECK_NEAR(methods.value(id)["position"][1].toDouble(), 3 - 2 * std::pow(factor, 8), 1e-11);
    const Frame frame = frameOf(scene);
    QCOMPARE(frame.charts.at(0).plot.x.title + frame.charts.at(0).plot.y.title + frame.value("h")->text,
             "ty0.25");
    CHECK_HOLDS(frame.charts.at(0).plot.notes.at(0).text, "Verlet needs a position and a velocity");
    CHECK_NEAR(valueOf("system=first-order | slope=1.2<t<1.21 ? 100 : 0 | duration=3 | h=1", "y"), 1, 1e-5);
  }

  void theTableByHandHasAnyLengthAndBlanks() {
    const Scene scene =
        sceneOf("system=linear-drag | g=10 | drag=0.5 | y0=20 | h=0.2 | duration=100 | table_rows=300");
    const Sheet worked = frameOf(scene, "table").sheet.value_or(Sheet{});
    QCOMPARE(worked.rows.size(), 300);
    const std::array second{
        0.4, -3.8, 19.6, -8.1, -20 * (1 - std::exp(-0.2)), 20 - 8 + 40 * (1 - std::exp(-0.2))};
    for (std::size_t i = 0; i < second.size(); ++i)
      CHECK_NEAR(worked.rows[2].second.at(i), second.at(i), 1e-12);
    const Frame blank = frameOf(scene, "table", true);
    const Table& table = *std::ranges::find(blank.tables, "table", &Table::view);
    for (std::size_t row = 0; row < 300; ++row) {
      QCOMPARE(std::ranges::count(table.rows[row].cells, "", &Phrase::text), row == 0 ? 3 : 5);
      QVERIFY(std::isnan(blank.sheet.value_or(worked).rows[row].second[row == 0 ? 3 : 1]));
    }
  }

  void aChronophotographyKeepsItsStatedScale() {
    const Frame frame = frameOf(
        sceneOf("system=projectile | vx0=4 | vy0=6 | g=10 | interval=0.1 | duration=1"), "chronophotography");
    const std::vector<double> third = frame.sheet.value_or(Sheet{}).rows.at(3).second;
    const std::array expected{0.3, 1.2, 1.35, 4.0, 2.5, 0.0, -1.0};
    for (std::size_t i = 0; i < expected.size(); ++i)
      CHECK_NEAR(third.at(i), expected.at(i), 1e-12);
    std::vector<Vec2> ofBoth;
    for (const auto& [primitive, tag] : frame.drawing.items) {
      const auto* arrow = std::get_if<Arrow>(&primitive);
      if (arrow && tag.series == QStringList{"velocity"})
        CHECK_NEAR((arrow->to - arrow->from).x * frame.drawing.speedPerMetre.value_or(0), 4, 1e-12);
      if (arrow && tag.series.size() == 2)
        ofBoth.push_back(arrow->to - arrow->from);
    }
    QCOMPARE(ofBoth.size(), 3);
    CHECK_NEAR(length(ofBoth[0] + ofBoth[1] - ofBoth[2]), 0, 1e-12);
    CHECK_NEAR(ofBoth[2].y / ofBoth[0].x, -1.0 / 4, 1e-12);
  }

  void changingTheSystemKeepsAThrowAndASoundStep() {
    const Scene thrown = sceneOf("system=projectile | launch_speed=12 | launch_angle=40 | y0=2 | ground=on");
    const Scene withAir = choosing(thrown, "system", "quadratic-drag");
    for (const char* id : {"vx0", "vy0", "y0", "ground"})
      QVERIFY(withAir.parameters.at(id) == thrown.parameters.at(id));
    for (const Option& preset : lab().presets) {
      for (const Option& system : std::get<ChoiceKind>(lab().parameter("system").kind).options) {
        const Scene before = lab().presetScene(preset);
        if (before.get(ChoiceKey("system")) != system.id)
          QVERIFY2(Interval({4, 1e6}).contains(static_cast<double>(
                       startLab(choosing(before, "system", system.id))->run().value_or(Run{}).ticks)),
                   (preset.id + ' ' + system.id).c_str());
      }
    }
  }
};

REBOND_SUITE(SchoolMechanicsTest)

}  // namespace rebond

#include "school_mechanics_test.moc"
