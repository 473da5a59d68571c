#include "app/coding/tasks/task_parts.h"
#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "model/collision/projection.h"

namespace rebond {
namespace {

class ProjectionTask final : public StillTask {
 public:
  ProjectionTask()
      : StillTask({"projection",
                   "projection",
                   {"project",
                    {Signature::Type::Polygon, Signature::Type::Vector},
                    Signature::Result::Pair,
                    "[min, max]"},
                   {{1, 2, 4, 4, 0, 5}, {0.8, 0.6}},
                   {0, 0}}) {}

  QStringList groups() const override {
    return {CodeText::tr("On the x or the y axis"), CodeText::tr("Around the origin"),
            CodeText::tr("On the positive side"), CodeText::tr("On the negative side")};
  }
  Case draw(Dice dice) const override {
    constexpr std::array<Vec2, 5> axes{{{1, 0}, {0.6, 0.8}, {0.8, 0.6}, {0.28, 0.96}, {0.936, 0.352}}};
    Vec2 axis = axes.at(dice.among(dice.isWhole ? 3 : 5));
    for (int turns = dice.among(4); turns > 0; --turns)
      axis = perpendicular(axis);
    const double reach = !dice.isWhole && dice.among(4) == 0 ? 20'000 : 6;
    return {numbersOf(drawPolygon(dice, {dice(-reach, reach), dice(-reach, reach)}, 3)), {axis.x, axis.y}};
  }
  int groupOf(const Case& given) const override {
    if (!isStrictlyConvex(verticesIn(given[0])) || std::abs(length(axisOf(given)) - 1) > 1e-12)
      return -1;
    if (given[1][0] * given[1][1] == 0)
      return 0;
    const Numbers ends = solve(given);
    return ends[0] > 0 ? 2 : 1 + 2 * static_cast<int>(ends[1] < 0);
  }
  Numbers solve(const Case& given) const override { return endsOf(verticesIn(given[0]), axisOf(given)); }
  Scene sceneOf(const Case& given) const override {
    // The lab needs a second shape.
    const Body spare =
        plainBody("B", Circle{0.2}, (solve(given)[0] - 1.5) * axisOf(given) + perpendicular(axisOf(given)));
    return labScene("sat", {polygonBody("A", given[0]), spare},
                    {{"free_axis", true},
                     {"axis_angle", toDegrees(angleOf(axisOf(given)))},
                     {"spread", false},
                     {"separating_line", false},
                     {"numbered_grid", true}});
  }

 protected:
  Case caseIn(const Scene& scene) const override {
    if (!scene.get(SwitchKey("free_axis")) || scene.get(SwitchKey("spread")))
      throw InputError(CodeText::tr("This task needs the free axis, through the origin."));
    const Vec2 axis = direction(scene.get(NumberKey("axis_angle")));
    return {polygonIn(scene.bodies[0]), {axis.x, axis.y}};
  }
  void drawAnswer(const Case& given, const Numbers& answer, Drawing& drawing) const override {
    const Vec2 axis = axisOf(given);
    drawing.add(Path{{answer[0] * axis, answer[1] * axis}, {studentLook, Stroke::Bold}, -6});
    for (const double end : answer)
      drawing.add(Mark{end * axis, studentLook});
    drawing.add(studentLabel((answer[0] + answer[1]) / 2 * axis, intervalText({answer[0], answer[1]}, 2),
                             -perpendicular(axis)));
  }

  std::vector<WrongMethod> wrongMethods() const override {
    const Mistake fromZero{
        "from-zero",
        CodeText::tr(
            "Your minimum or your maximum starts at 0. Start both from the first vertex, or from infinity.")};
    const auto starting = [](Interval start) {
      return [=](const Case& given) { return endsOf(verticesIn(given[0]), axisOf(given), start); };
    };
    return {{{fromZero}, starting({0, 0})},
            {{fromZero}, starting({infinity, 0})},
            {{fromZero}, starting({0, -infinity})},
            {{{"reversed", CodeText::tr("You return the maximum first. The order is [min, max].")}},
             [this](const Case& given) { return Numbers{solve(given)[1], solve(given)[0]}; }},
            {{{"swapped", CodeText::tr("Your dot product crosses the components. It is x × nx + y × ny.")}},
             [](const Case& given) { return endsOf(verticesIn(given[0]), {given[1][1], given[1][0]}); }}};
  }

 private:
  static Vec2 axisOf(const Case& given) { return {given[1][0], given[1][1]}; }
  static Numbers endsOf(const std::vector<Vec2>& vertices, Vec2 axis, Interval ends = {}) {
    for (const Vec2 vertex : vertices)
      ends.include(dot(vertex, axis));
    return {ends.min, ends.max};
  }
};

}  // namespace

void addProjectionTask(CodeTasks& tasks) {
  tasks.push_back(std::make_unique<ProjectionTask>());
}

}  // namespace rebond
