#include "lessons/format/course.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

#include "app/commands/catalogue.h"
#include "app/lesson_check.h"
#include "lessons/format/lesson.h"
#include "lessons/text/files.h"
#include "lessons/text/formula.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"
#include "views/run/goal.h"

namespace rebond {

class CourseTest : public QObject {
  Q_OBJECT

  static QString folderOf(const QString& id) { return REBOND_SOURCE_DIR "/lessons/course/" + id; }

  static void addLessons() {
    QTest::addColumn<QString>("id");
    for (const QString& id : QDir(folderOf({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
      QTest::newRow(qPrintable(id)) << folderOf(id);
  }

  /// Outside code, formulas and links.
  static QString proseOf(const StepText& step) {
    QString prose;
    StepText body = step;
    body.heading.clear();
    body.forEachNode([&](const Node& node) {
      if (node.kind == Node::Kind::Text)
        prose += node.text;
      else if (node.isFormula() || node.kind == Node::Kind::LiveValue)
        prose += QChar(0xe000);
      else if (!node.isInline())
        prose += '\n';
    });
    return prose;
  }

  /// What a class has before its eyes at once, if it has chosen no wrong answer.
  static StepText slideOf(StepText step) {
    std::erase_if(step.blocks, [](const Block& block) {
      const auto* aside = std::get_if<Aside>(&block);
      return aside && aside->kind != Aside::Kind::Plain && aside->kind != Aside::Kind::Screen;
    });
    for (Block& block : step.blocks) {
      if (auto* aside = std::get_if<Aside>(&block))
        aside->onPaper.clear();
      if (auto* question = std::get_if<Question>(&block)) {
        for (Question::Answer& answer : question->answers)
          answer.feedback.clear();
      }
    }
    return step;
  }

 private slots:
  void checkFindsNoFault_data() {
    addLessons();
    QTest::newRow("example") << REBOND_SOURCE_DIR "/docs/example-lesson";
  }
  void checkFindsNoFault() {
    QFETCH(const QString, id);
    const LessonReport report = checkLesson(id);
    for (const InputError& fault : report.faults)
      QFAIL(qPrintable(fault.message()));
    for (const InputError& advice : report.advice)
      QFAIL(qPrintable(advice.message()));
  }

  void lessonsKeepTheirForm_data() { addLessons(); }
  void lessonsKeepTheirForm() {
    QFETCH(const QString, id);
    for (const auto& [language, text] : openLesson(id).texts) {
      QVERIFY(text.steps.size() >= 6 && text.steps.size() <= 11);
      QVERIFY(!text.introduction.empty() && !text.steps.front().asides(Aside::Kind::Teacher).empty());
      QVERIFY(!text.steps.back().questions().empty());
      int questions = 0;
      for (const StepText& step : text.steps) {
        const QString prose = proseOf(step);
        QVERIFY2(
            proseOf(slideOf(step)).count(QRegularExpression(R"((?<![\p{L}\d’'-])[\p{L}\d\x{e000}])")) <= 80,
            qPrintable(step.title));
        QVERIFY2(language == Language::English ||
                     !prose.contains(QRegularExpression(R"([^\x{a0}\x{202f}|-][:;?!»]|\d\.\d|')")),
                 qPrintable(step.title));
        for (const Question& question : step.questions())
          questions += question.explanation.empty() ? 0 : 1;
      }
      QVERIFY(questions >= 2);
    }
  }

  void theHomeScreenReadsEachLessonRightly() {
    QCOMPARE(std::ssize(course()), QDir(folderOf({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
    for (const CourseEntry& entry : course()) {
      for (const auto& [language, text] : openLesson(entry.id).texts) {
        const LanguageScope scope(language);
        QCOMPARE(outlineOfLesson(entry.id).title, text.title);
        QCOMPARE(outlineOfLesson(entry.id).stepCount, std::ssize(text.steps));
        const Lesson lesson = openLesson(entry.id);
        QVERIFY(coverOfLesson(entry.id, labSpecs()).scene ==
                readStepScene(lesson, lesson.stepCount() - 2, labSpecs()).scene);
      }
    }
  }

  /// A solution is the step's scene as a student could leave it: the same shapes moved, or other parameters.
  void everyGoalCanBeMet_data() { addLessons(); }
  void everyGoalCanBeMet() {
    QFETCH(const QString, id);
    const Lesson lesson = openLesson(id);
    int goals = 0;
    for (int step = 0; step < lesson.stepCount(); ++step) {
      const SavedScene opening = readStepScene(lesson, step, labSpecs());
      if (opening.goal.isEmpty())
        continue;
      ++goals;
      const auto last = static_cast<int>(lesson.text().steps[step].laterScenes.size());
      const SavedScene solution = readLaterScene(lesson, step, last, labSpecs());
      const Scene& solved = solution.scene;
      QCOMPARE(solved.lab, opening.scene.lab);
      QVERIFY(std::ranges::equal(solved.bodies, opening.scene.bodies, {}, &Body::shape, &Body::shape));
      Timeline timeline = playThrough(solved);
      // In a lab that is played, the student also plays the step through, and the unsolved scene must not do.
      const bool isPlayed = specOf(solved).play != Play::None;
      const Moment moment = isPlayed ? walkEndOf(opening, timeline.run()) : openingMoment(opening, timeline);
      QVERIFY(isGoalMet(opening.goal, compose(timeline, solution, specOf(solved), moment)));
      Timeline unsolved = playThrough(opening.scene);
      QVERIFY(!isPlayed ||
              !isGoalMet(opening.goal, compose(unsolved, {opening.scene}, specOf(opening.scene), moment)));
    }
    QVERIFY(goals > 0);
  }

  /// What the text says of a scene without a live value. Expected numbers are worked out by hand.
  void claimsHold_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<int>("step");
    QTest::addColumn<int>("tick");
    QTest::addColumn<double>("axisDegrees");
    const auto claim = [](const char* id, int step, const char* formula, int tick = Moment::last,
                          double axisDegrees = notANumber) {
      QTest::addRow("%s %d at %g: %s", id, step, axisDegrees, formula)
          << QString(id) << step << tick << axisDegrees;
    };
    for (const double degrees : {0.0, 90.0})
      claim("projection", 2, "apart && box_contact == 1 && gap == 0", 0, degrees);
    claim("projection", 3, "apart && box_contact == 1 && gap == 0");
    claim("projection", 4, "axis_angle == angle_b && gap > 0");
    claim("projection", 9, "a_max < b_min");
    claim("sat", 1, "apart");
    claim("sat", 3, "apart && tested == 1");
    claim("sat", 4, "axes == 2");
    claim("sat", 5, "apart && axes == 4 && tested == 3");
    for (const double slope : {-0.5, 0.0, -4.0 / 3})  // of the sides
      claim("sat", 7, "apart && gap == 0", 0, toDegrees(std::atan(slope)));
    claim("sat", 7, "gap > 0", 0, toDegrees(std::atan(2.0)));
    claim("sat", 8, "overlapping && tested == 5 && axes == 5");
    claim("penetration", 2, "normal_y == 1 && abs(depth - 0.7) < 1e-12");
    claim("penetration", 3, "depth > 0 && abs((width_a + width_b) / 2 - centres - depth) < 1e-12");
    claim("penetration", 4, "abs(shared - width_b) < 1e-12 && depth > shared");
    claim("penetration", 5, "apart && box_contact == 1 && tested == 3 && axes == 3 && region == 2");
    claim("penetration", 7, "axes == 5");
    claim("penetration", 8, "apart && hull_contact == 1");
    claim("penetration", 9, "apart && pieces_a == 2");
    claim("euler", 2, "h == 1/30 && euler_position == 0 && abs(exact_position + 0.00545) < 1e-12", 1);
    claim("euler", 4, "abs(euler_position + 0.0109) < 1e-12 && abs(exact_position + 0.0218) < 1e-12", 2);
    claim("euler", 5, "t == 1 && abs(euler_error - 0.1635) < 1e-12");
    claim("euler", 6, "t == 1 && h == 1/60 && abs(euler_error - 0.08175) < 1e-12");
    claim("euler", 7,
          "abs(euler_velocity - exact_velocity) < 1e-12 && abs(euler_error - g * h * t / 2) < 1e-12");
    claim("euler", 9, "euler_error > 0 && euler_velocity < exact_velocity", 2);
    claim("euler", 9, "abs(euler_velocity - terminal_velocity) < 0.01 && terminal_velocity == -9.81");
    claim("newton", 1, "force == 0 && speed == 0", 0);
    claim("newton", 1, "abs(force - 9.81) < 1e-9 && abs(speed - 7.848) < 1e-9");
    claim("newton", 2, "mass == 1 && abs(acceleration - 9.81) < 1e-9");
    claim("newton", 3, "mass == 2 && abs(force - 19.62) < 1e-9 && abs(acceleration - 9.81) < 1e-9");
    claim("newton", 4, "speed < 1e-9 && abs(acceleration - 9.81) < 1e-9 && abs(y - 4.905) < 1e-9", 45);
    claim("newton", 6, "abs(y + 1.62) < 1e-9 && abs(exact_velocity + 10.62) < 1e-9");
    claim("newton", 7, "abs(x - 8) < 1e-9 && abs(y) < 1e-9 && abs(z - 6) < 1e-9");
    claim("newton", 8, "abs(t - 2) < 1e-9 && abs(final_x - 18) < 1e-9 && abs(final_y + 3.62) < 1e-9");
    claim("integrators", 1, "abs(euler_relative_energy - (1 + h^2 * stiffness / mass)^90) < 1e-9");
    claim("integrators", 2, "abs(semi_implicit_relative_energy - 1) < 0.056");
    claim("integrators", 3, "h > 2 * sqrt(mass / stiffness) && semi_implicit_relative_energy > 1000");
    claim("integrators", 4, "abs(verlet_position - 0.2104) < 1e-9", 1);
    claim("integrators", 5, "abs(midpoint_position - 0.2104) < 1e-9 && abs(midpoint_velocity + 3.948) < 1e-9",
          1);
    claim("integrators", 6, "abs(rk4_position - 0.314311) < 1e-6 && abs(rk4_error) < 0.01", 1);
    claim("integrators", 7, "abs(euler_order - 1) < 0.1 && abs(semi_implicit_order - 1) < 0.1");
    claim("integrators", 7, "max(abs(verlet_order - 2); abs(midpoint_order - 2); abs(rk4_order - 4)) < 0.1");
    claim("integrators", 8, "rk4_cost < min(euler_cost; semi_implicit_cost; verlet_cost / 2; midpoint_cost)");
    claim("integrators", 9, "abs(t * sqrt(gm) / (2 * pi) - 15) < 0.1 && abs(verlet_error) > 0.5");
    claim("integrators", 9, "abs(verlet_relative_energy + 1) < 0.006 && rk4_relative_energy < -1.02");
    claim("integrators", 10,
          "euler_relative_energy > 10 && midpoint_relative_energy > 1 && rk4_relative_energy < 1");
    claim("game-loop", 2, "rate_a == 30 && rate_b == 60 && rate_c == 144 && peak_spread < 1e-9");
    claim("game-loop", 2, "abs(b_landing / c_landing - 2.4) < 1e-6 && abs(a_landing / b_landing - 2) < 1e-6");
    claim("game-loop", 3, "a_peak < b_peak && b_peak < c_peak && abs(c_clock - t) < 1e-6");
    claim("game-loop", 3, "abs((exact_peak - a_peak) / (v0 / rate_a / 2) - 1) < 0.02");
    claim("game-loop", 4, "a_most_updates == 4 && c_most_updates == 1 && peak_spread < 1e-9");
    claim("game-loop", 5, "a_updates == 1 && abs(a_clock - 0.025) < 1e-9", 1);
    claim("game-loop", 5, "a_updates == 2 && abs(a_clock - 0.075) < 1e-9", 2);
    claim("game-loop", 6, "b_updates == 0 && abs(b_height - 0.25095) < 1e-6", 9);
    claim("game-loop", 7, "b_most_updates == 6 && abs(t - b_clock - (1.5 + 1/60 - 0.1)) < 1e-6");
    claim("game-loop", 8, "b_most_updates == 31 && abs(b_frame_time - 525) < 1e-6");
    claim("bounce", 1, "abs(naive_height - 0.0871) < 1e-6", 8);
    claim("bounce", 1, "abs(naive_height) + abs(naive_energy) < 1e-9", 9);
    claim("bounce", 2, "naive_height < -0.3 && exact_height > 0");
    claim("bounce", 3, "height == 4 && abs(exact_first_peak - 1) + abs(exact_last_peak - 0.0625) < 1e-9");
    claim("bounce", 4, "exact_bounces == 0", 6);
    claim("bounce", 4, "exact_bounces == 1", 7);
    claim("bounce", 5, "abs(exact_energy - 16) < 1e-9", 12);
    claim("bounce", 5, "abs(exact_energy - 26) + abs(exact_height - 1.8) < 1e-9", 36);
    claim("bounce", 7, "abs(exact_rest_time - 4.063713) < 1e-6 && naive_bounces > 100");
    claim("bounce", 9, "abs(naive_first_peak - 2.265706) < 1e-6");
    claim("bounce", 8, "abs(pixel_g - 9.8) + abs(pixel_y - 90) < 1e-9 && pixels_per_metre == 100", 0);
    claim("bounce", 8, "abs(t - 10) + abs(exact_height) + abs(2 * height / 9.8 - 1) < 1e-9", 600);
    claim("bounce", 3, "abs(time_of_impact_first_peak - 1) + abs(time_of_impact_last_peak - 0.0625) < 1e-9");
    claim("bounce", 3, "naive_first_peak < 0.9");
    claim("procedural", 1, "picture == 3 && parallax == 1", 23);
    claim("procedural", 2, "x == 2 && y == 1 && omega > 0", 0);
    claim("procedural", 2, "abs(angle - 90) < 1e-9 && abs(x + 1) < 1e-9 && abs(y - 2) < 1e-9");
    claim("procedural", 3,
          "order == 1 && offset_x == 3 && offset_y == 0 && abs(x) < 1e-9 && abs(y - 3) < 1e-9");
    claim("procedural", 3, "abs(angle - 90) < 1e-9 && abs(miss - 3 * sqrt(2)) < 1e-9");
    claim("procedural", 5, "abs(speed - 8 / 1.5) < 1e-4", 45);
    claim("procedural", 5, "abs(speed - 2.5 / 1.5) < 1e-4", 135);
    claim("procedural", 6, "easing == 3 && speed < 1e-4", 0);
    claim("procedural", 6, "abs(x + 3.208984375) < 1e-9", 45);
    claim("procedural", 7, "abs(turn + 300) < 1e-9 && abs(angle + 150) < 1e-9");
    claim("procedural", 8, "abs(turn - 60) < 1e-9 && abs(angle - 210) < 1e-9");
    claim("procedural", 9, "wind < 0 && abs(x - 3) < 1e-9 && abs(apart - 1.6) < 1e-9");
    claim("particles", 2, "fountain_rate == 90 && abs(fountain_rate * t / 120 - 1.5) < 1e-9", 120);
    claim("particles", 3, "fountain_rate == 200 && steady_count == 400 && abs(count - 400) < 20", 240);
    claim("particles", 3, "count > 450", 270);
    claim("particles", 3, "fountain_rate == 400 && steady_count == 200 && abs(count - 200) < 10");
    claim("particles", 4, "abs(ax + fountain_drag * vx) + abs(ay + g + fountain_drag * vy) < 1e-9", 20);
    claim("particles", 5, "wind == 0 && abs(vx) < 0.01 && abs(vy + 0.981) < 0.01", 300);
    claim("particles", 5, "wind_speed == 2 && abs(vx - 2) < 0.01 && abs(vy + 0.981) < 0.01");
    claim("particles", 6, "smoke_lift > 1 && fire_lift > 1 && abs(terminal_velocity - 0.981) < 1e-9", 270);
    claim("particles", 6, "g == 0 && terminal_velocity == 0");
    claim("particles", 8, "fountain_rate == 400 && abs(count - 400 * t) < 0.5 && age > 5 && y < 0.01");
    claim("particles", 9, "swirl == 0", 240);
    claim("particles", 9, "swirl == 1");
    claim("broad-phase", 1, "n == 10 && tests == 45");
    claim("broad-phase", 2, "all_pairs == 15 && pairs == 2");
    claim("broad-phase", 5, "quadtree_tests < all_pairs / 10");
    claim("broad-phase", 6, "quadtree_tests == 1770 && all_pairs == 1770 && bsp_tests < all_pairs / 5");
    claim("broad-phase", 7, "all_pairs == 6 && tests == 2 && pairs == 1");
    claim("broad-phase", 8, "tests == 0", 0);
    claim("broad-phase", 8, "n == 8 && tests == 28 && pairs == 0");
    claim("broad-phase", 9, "n == 8 && layers == 2 && tests == 28");
    claim("bounding-shapes", 1, "abs(walked - 6.4) < 1e-6 && shapes_meet == 0");
    claim("bounding-shapes", 2, "shapes_meet && abs(walked - 4.32) < 1e-6", 162);
    claim("bounding-shapes", 3, "abs(walked - 2.25) < 1e-6");
    claim("bounding-shapes", 5, "false_positive");
    claim("bounding-shapes", 7,
          "hull_waste <= min(box_waste; circle_waste; oriented_box_waste; capsule_waste)");
    claim("bounding-shapes", 8, "box_cost == 4 && circle_cost == 8 && hull_cost == 22 * (5 * 28 + 2)");
    claim("bounding-shapes", 9, "shapes_meet && sprites_meet");
    claim("pixels", 1, "boxes_meet && collide == 0 && common_pixels == 18 * 18");
    claim("pixels", 3, "collide == 0 && pixel_tests == 7 * 6 && a_pixels == 24 * 13");
    claim("pixels", 4, "shared > 1 && pixel_tests == 12 + 9 && common_pixels == 12 * 8");
    claim("pixels", 5, "collide && pixel_tests == 5 * 3 + 2");
    claim("pixels", 7, "collide == 0 && pixel_tests == common_width * common_height");
    claim("pixels", 8, "collide && common_width <= 64 && word_tests == 2");
    claim("pixels", 9, "pixel_tests == 126 * 126 && word_tests == 2 * 126");
    claim("gjk", 2, "apart");
    claim("gjk", 4, "apart && support_reach > 0");
    claim("gjk", 7, "gjk_iterations == 4 && abs(distance - 2.06 / sqrt(4.21)) < 1e-6");
    claim("gjk", 8, "overlapping && distance == 0 && gjk_iterations == 3");
    claim("gjk", 9, "epa_iterations == 2 && abs(depth - 1.11 / sqrt(4.21)) < 1e-6");
    claim("tunnelling", 1, "discrete_hit");
    claim("tunnelling", 2, "swept_hit && discrete_hit == 0");
    claim("tunnelling", 3, "discrete_hit && speed < safe_speed && abs(safe_speed - 42) < 1e-6");
    claim("tunnelling", 4, "substeps == 4 && substeps_hit == 0");
    claim("tunnelling", 4,
          "2 * move / 3 > fraction * move && 2 * move / 3 < fraction * move + thickness + size");
    claim("tunnelling", 5, "move / 12 < thickness + size && move / 11 > thickness + size");
    claim("tunnelling", 7,
          "ray_hit == 0 && swept_hit && abs(fraction - 0.55) < 1e-6 && abs(normal_y + 0.6) < 1e-6");
    claim("tunnelling", 9, "abs(fraction - 2.15 / 4) < 1e-6");
    claim("aabb", 2, "overlapping && first_false == 0");
    claim("aabb", 3, "apart && first_false == 2 && penetration_x < 0");
    claim("aabb", 5, "touching && collide == 0 && b_x == 4 && a_x + a_width == 4");
    claim("aabb", 6,
          "collide && abs(a_y - 50) + abs(a_height - 30) + abs(b_y - 40) + abs(b_height - 80) < 1e-6");
    claim("aabb", 7,
          "abs(dx - 40) + abs(dy - 40) + abs(penetration_x + 20) + abs(penetration_y + 20) < 1e-6");
    claim("aabb", 8,
          "abs(a_height - 30) + abs(b_height - 80) + abs(dy - 15) + abs(penetration_y - 40) < 1e-6");
    claim("aabb", 8, "abs(penetration_x - 10) + abs(depth - 10) < 1e-6 && normal_x == 1");
    claim("circles", 2, "abs(nearest_x - 200) + abs(nearest_y - 200) + abs(dx - 100) + abs(dy - 100) < 1e-6");
    claim("circles", 3, "apart && abs(squared_distance - 20000) + abs(squared_sum - 900) < 1e-6");
    claim("circles", 4,
          "touching && abs(radius_a - 30) + abs(radius_b - 20) + abs(dx - 40) + abs(dy - 30) < 1e-6");
    claim("circles", 6,
          "abs(depth - 20.857864) + abs(normal_x - dx / distance) + abs(normal_y - dy / distance) < 1e-5");
    claim("circles", 7, "abs(dx) + abs(nearest_x - 3) + abs(nearest_y - 3) < 1e-6 && dy < 0");
    claim("circles", 9, "overlapping && abs(squared_distance - 200) + abs(squared_sum - 1225) < 1e-6");
    claim("platformer", 2, "g == 30 && abs(push - 1000*30/3600) < 0.001 && abs(y) < 1e-6 && grounded", 1);
    claim("platformer", 3, "coins == 3 && abs(vx - 3) < 1e-9 && stops == 0", 90);
    claim("platformer", 4, "abs(vx - 12*t) < 0.001 && abs(vy + 6*t) < 0.001 && vx > 8");
    claim("platformer", 5, "abs(x - 1.5) < 1e-6 && abs(y) < 1e-6 && grounded");
    claim("platformer", 7, "stops == 1 && abs(vx) < 1e-9 && abs(x - 1.7) < 1e-6 && abs(push - 8.333) < 0.001",
          60);
    claim("platformer", 8, "falls == 1 && jumps == 0", 100);
    claim("platformer", 8, "jumps == 1 && coins == 1 && coyote_time == 0.1 && abs(g/9.81 - 3) < 0.1");
    claim("platformer", 9, "g == 9.81 && abs(y - (20 - 9.81*2*(2 + 1/60)/2)) < 0.001", 120);
    claim("rigid-bodies", 2, "mass_a == 1 && mass_b == 3 && va == 2 && vb == 0", 0);
    claim("rigid-bodies", 2, "abs(va + 1) + abs(vb - 1) + abs(px - 2) + abs(kinetic - 2) < 1e-6");
    claim("rigid-bodies", 3, "abs(bounce - 3) + abs(va + 1) + abs(vb - 1) < 1e-6");
    claim("rigid-bodies", 4, "abs(va - 0.5) + abs(vb - 0.5) + abs(px - 2) + abs(kinetic - 2 / 4) < 1e-6");
    claim("rigid-bodies", 5, "abs(vb - 0.67785) + abs(spin_b + 1.61074) + abs(bounce - 3) < 1e-4");
    claim("rigid-bodies", 6, "abs(va - 2 * 9.81 * (sin(pi / 6) - 0.3 * cos(pi / 6))) < 1e-4");
    claim("rigid-bodies", 7, "iterations == 1 && depth > 100 && drift < 1", 30);
    claim("rigid-bodies", 7, "drift > 2");
    claim("rigid-bodies", 9, "substep_count == 1 && mass_a == 300 && mass_b == 1 && depth > 100");
  }

  void claimsHold() {
    QFETCH(const QString, id);
    QFETCH(const int, step);
    QFETCH(const int, tick);
    QFETCH(const double, axisDegrees);
    Scene scene = readStepScene(openLesson(folderOf(id)), step - 1, labSpecs()).scene;
    if (!std::isnan(axisDegrees)) {
      scene.parameters["free_axis"] = true;
      scene.parameters["axis_angle"] = toRadians(axisDegrees);
    }
    Timeline timeline = playThrough(scene);
    QVERIFY(isGoalMet(QString(QTest::currentDataTag()).section(": ", 1),
                      compose(timeline, {scene}, specOf(scene), {tick, 0})));
  }

  void theCatalogueGivesEveryValue() {
    const QJsonArray labs = catalogue()["labs"].toArray();
    for (const LabSpec& lab : labSpecs()) {
      const QJsonValue listed = labs[&lab - labSpecs().data()];
      Timeline timeline = playThrough(lab.defaultScene());
      for (const NamedValue& value : timeline.frameAt(finalMoment).values)
        QVERIFY2(!listed["values"][value.id].toString().isEmpty(), qPrintable(value.id));
    }
  }
};

REBOND_SUITE(CourseTest)

}  // namespace rebond

#include "course_test.moc"
