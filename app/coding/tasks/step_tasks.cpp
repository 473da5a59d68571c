#include <numeric>

#include "app/coding/tasks/student_motion.h"
#include "app/coding/tasks/task_parts.h"
#include "model/integrators/steppers.h"

namespace rebond {
namespace {

constexpr std::array stepTaskIds{"euler", "semi-implicit", "verlet", "midpoint", "rk4"};

using StepRule = std::function<Numbers(const ForceLaw& a, double t, double x, double v, double h)>;

Numbers steppedBy(const StepRule& rule, const Case& given) {
  return rule(accelerationFrom(given[0]), given[1][0], given[2][0], given[3][0], given[4][0]);
}

StepRule ruleOf(Method method) {
  return [=](const ForceLaw& a, double t, double x, double v, double h) {
    const auto force = [&](double time, Vec3 position, Vec3 velocity) {
      return Vec3{a(time, position.x, velocity.x), 0, 0};
    };
    const State next = stepWith(method, force, {{x, 0, 0}, {v, 0, 0}}, t, h);
    return Numbers{next.position.x, next.velocity.x};
  };
}

/// Each row weighs the slopes before it, for the next trial. The last gives the step.
StepRule rungeKuttaRule(const std::vector<Numbers>& rows) {
  return [=](const ForceLaw& a, double t, double x, double v, double h) {
    std::vector<Vec2> slopes{{v, a(t, x, v)}};
    Vec2 state;
    for (const Numbers& row : rows) {
      state = {x, v};
      for (std::size_t i = 0; i < row.size(); ++i)
        state = state + h * row[i] * slopes[i];
      slopes.push_back({state.y, a(t + h * std::reduce(row.begin(), row.end()), state.x, state.y)});
    }
    return Numbers{state.x, state.y};
  };
}

class StepTask final : public CodeTask {
  using Type = Signature::Type;

 public:
  explicit StepTask(Method method)
      : CodeTask({stepTaskIds.at(static_cast<std::size_t>(method)),
                  method == Method::Euler ? "euler" : "integrators",
                  {"step",
                   {Type::Force, Type::Number, Type::Number, Type::Number, Type::Number},
                   Signature::Result::Pair,
                   "[x, v]"},
                  {{0, -4, 0, 0, 0}, {0}, {1}, {2}, {0.5}},
                  {0, 0}}),
        method_(method) {}

  /// Verlet has several right forms for a force that depends on the velocity, so it meets none.
  QStringList groups() const override {
    return QStringList{CodeText::tr("A constant force"), CodeText::tr("A spring"),
                       CodeText::tr("A force that depends on time"),
                       CodeText::tr("A force that is not linear"),
                       CodeText::tr("A force that depends on velocity")}
        .first(groupCount());
  }
  Case draw(Dice dice) const override {
    Numbers force{dice(-10, 10), 0, 0, 0, 0};
    for (std::size_t i = 1; i < force.size(); ++i)
      force[i] = dice.among(3) == 0 ? dice(-4, i == 3 ? 4 : -1) : 0;
    return {force, {dice(0, 3)}, {dice(-3, 3)}, {dice(-3, 3)}, {dice.isWhole ? dice(1, 2) : dice(0.2, 0.9)}};
  }
  int groupOf(const Case& given) const override {
    const Numbers& force = given[0];
    const std::array<bool, 5> has{true, force[1] != 0, force[3] != 0, force[4] != 0, force[2] != 0};
    int group = has.size() - 1;
    while (!has.at(group))
      --group;
    return given[4][0] > 0 && group < groupCount() ? group : -1;
  }
  Numbers solve(const Case& given) const override { return steppedBy(ruleOf(method_), given); }
  bool accepts(const Case& given, const Numbers& answer) const override {
    static const StepRule threeEighths =
        rungeKuttaRule({{1.0 / 3}, {-1.0 / 3, 1}, {1, -1, 1}, {0.125, 0.375, 0.375, 0.125}});
    return agree(answer, solve(given)) ||
           (method_ == Method::Rk4 && agree(answer, steppedBy(threeEighths, given)));
  }

  Scene sceneOf(const Case& given) const override {
    const QString time = given[1][0] == 0 ? "t" : QString("(t + %1)").arg(given[1][0]);
    return labScene("integrators", {},
                    {{"system", "custom"},
                     {"ax", forceText(given[0], "vx", time)},
                     {"ay", "0"},
                     {"component", "x"},
                     {"x0", given[2][0]},
                     {"vx0", given[3][0]},
                     {"h", given[4][0]},
                     {"duration", given[4][0]},
                     {"methods", id()},
                     {"charts", "position,velocity"}});
  }
  Scene openingScene() const override {
    return labScene("integrators", {},
                    {{"system", "spring"},
                     {"stiffness", 4},
                     {"mass", 1},
                     {"x0", 1},
                     {"h", method_ < Method::Verlet ? 0.1 : 0.25},
                     {"duration", 6},
                     {"methods", id()},
                     {"charts", "position,velocity"}});
  }
  StudentView viewOf(const Scene& scene, StudentProcess& student) const override {
    return motionViewOf(scene, student, method_);
  }

 protected:
  std::vector<WrongMethod> wrongMethods() const override {
    std::vector<WrongMethod> methods;
    const auto add = [&](const Mistake& mistake, const StepRule& rule) {
      methods.push_back({{mistake}, [=](const Case& given) { return steppedBy(rule, given); }});
    };
    const std::array written{
        CodeText::tr("You wrote explicit Euler: the position moves with the old velocity."),
        CodeText::tr("You wrote semi-implicit Euler: the position moves with the new velocity."),
        CodeText::tr("You wrote velocity Verlet, which is another method."),
        CodeText::tr("You wrote the midpoint method, which is another one."),
        CodeText::tr("You wrote RK4, which is another method.")};
    for (std::size_t i = 0; i < written.size(); ++i)
      add({stepTaskIds.at(i), written.at(i)}, ruleOf(static_cast<Method>(i)));
    const StepRule right = ruleOf(method_);
    add({"order", CodeText::tr("You return the velocity first. The order is [x, v].")},
        [=](const ForceLaw& a, double t, double x, double v, double h) {
          const Numbers next = right(a, t, x, v, h);
          return Numbers{next[1], next[0]};
        });
    add({"time",
         CodeText::tr(
             "You take every acceleration at the time t. Each trial has its own time, such as t + h / 2 or t + h.")},
        [=](const ForceLaw& a, double t, double x, double v, double h) {
          return right([&](double /*time*/, double place, double speed) { return a(t, place, speed); }, t, x,
                       v, h);
        });
    add({"old-velocity",
         CodeText::tr("You take every acceleration with the starting velocity. Each trial has its own.")},
        [=](const ForceLaw& a, double t, double x, double v, double h) {
          return right([&](double time, double place, double /*speed*/) { return a(time, place, v); }, t, x,
                       v, h);
        });
    add({"position-first",
         CodeText::tr("You take the acceleration at the new position. Take it before the position moves.")},
        [](const ForceLaw& a, double t, double x, double v, double h) {
          return Numbers{x + h * v, v + h * a(t, x + h * v, v)};
        });
    add({"one-acceleration",
         CodeText::tr("You use only the acceleration at the start of the step, as if it were constant.")},
        [](const ForceLaw& a, double t, double x, double v, double h) {
          return Numbers{x + h * v + h * h / 2 * a(t, x, v), v + h * a(t, x, v)};
        });
    add({"heun",
         CodeText::tr("You wrote Heun's method, which averages the slopes at both ends of an Euler step.")},
        rungeKuttaRule({{1}, {0.5, 0.5}}));
    for (const double weight : {1.0 / 4, 1.0 / 6})
      add({"weights",
           CodeText::tr("You give the four slopes the same weight. The weights are 1, 2, 2 and 1, over 6.")},
          rungeKuttaRule({{0.5}, {0, 0.5}, {0, 0, 1}, Numbers(4, weight)}));
    add({"first-slope",
         CodeText::tr("You build every trial on the first slope. Each is built on the one before it.")},
        rungeKuttaRule({{0.5}, {0.5}, {1}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}}));
    add({"half-step", CodeText::tr("Your fourth trial is at half a step. It is at the end of the step.")},
        rungeKuttaRule({{0.5}, {0, 0.5}, {0, 0, 0.5}, {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}}));
    return methods;
  }

 private:
  int groupCount() const { return method_ == Method::Verlet ? 4 : 5; }

  Method method_;
};

}  // namespace

void addStepTasks(CodeTasks& tasks) {
  for (std::size_t i = 0; i < stepTaskIds.size(); ++i)
    tasks.push_back(std::make_unique<StepTask>(static_cast<Method>(i)));
}

}  // namespace rebond
