#include <bitset>

#include "app/coding/tasks/task_parts.h"
#include "lessons/text/input_error.h"

namespace rebond {
namespace {

class BounceTask final : public CodeTask {
  using Type = Signature::Type;

 public:
  BounceTask()
      : CodeTask({"bounce",
                  "bounce",
                  {"bounce",
                   {Type::Number, Type::Number, Type::Number, Type::Number},
                   Signature::Result::Triple,
                   "[y, vx, vy]"},
                  {{-0.25}, {1}, {-4}, {0.75}},
                  {0, 0, 0}}) {}

  QStringList groups() const override {
    return {CodeText::tr("In the air"), CodeText::tr("Going into the ground"),
            CodeText::tr("In the ground, and already leaving")};
  }
  Case draw(Dice dice) const override {
    return {{dice(-2, 3)}, {dice(-5, 5)}, {dice(-9, 9)}, {dice.isWhole ? 0.5 : dice(0.1, 0.9)}};
  }
  int groupOf(const Case& given) const override {
    if (given[0][0] == 0 || given[1][0] == 0 || std::abs(given[2][0]) < 1 || given[3][0] <= 0 ||
        given[3][0] >= 1)
      return -1;
    return given[0][0] > 0 ? 0 : 1 + static_cast<int>(given[2][0] > 0);
  }
  Numbers solve(const Case& given) const override { return Response{}(given); }

  Scene sceneOf(const Case& given) const override {
    return labScene("bounce", {},
                    {{"height", 3},
                     {"vx0", given[1][0]},
                     {"restitution", given[3][0]},
                     {"walls", false},
                     {"duration", 4},
                     {"h", 0.05},
                     {"methods", "naive"},
                     {"charts", "height,velocity"}});
  }
  StudentView viewOf(const Scene& scene, StudentProcess& student) const override {
    const auto number = [&](const char* id) { return scene.get(NumberKey(id)); };
    if (number("slope") > 0 || scene.get(SwitchKey("paddle")))
      throw InputError(CodeText::tr("This task has a level ground only: no slope and no paddle."));
    const double h = number("h");
    Numbers ball{number("height"), number("vx0"), number("vy0")};
    std::vector<Vec2> heights{{0, ball[0]}};
    std::vector<Vec2> velocities{{0, ball[2]}};
    Path path{{{number("x0"), ball[0] + number("radius")}}, {Look::Sky, Stroke::Line}};
    StudentView view{.isRight = true};
    for (Tick step = 1; step <= std::min<Tick>(std::llround(number("duration") / h), mostStudentSteps);
         ++step) {
      const double vy = ball[2] - h * (number("g") + number("air") * ball[2]);
      const Case given{{ball[0] + h * vy}, {ball[1]}, {vy}, {number("restitution")}};
      view.reply = student.call(given);
      ball = view.reply.answer;
      view.isRight = view.isRight && !view.reply.fault && (given[0][0] == 0 || accepts(given, ball));
      if (view.reply.fault || !std::isfinite(ball[0] + ball[1] + ball[2]))
        break;
      heights.push_back({static_cast<double>(step) * h, ball[0]});
      velocities.push_back({static_cast<double>(step) * h, ball[2]});
      path.points.push_back({path.points.back().x + h * given[1][0], ball[0] + number("radius")});
    }
    if (!scene.get(SwitchKey("walls")) && number("air") == 0)
      view.drawing.add(path);  // those would change vx
    view.curves = {{"height", studentCurve(CodeText::tr("Your code"), heights)},
                   {"velocity", studentCurve(CodeText::tr("Your code"), velocities)}};
    view.remark = view.isRight ? CodeText::tr("Here your ball follows the rule at every step.")
                               : CodeText::tr("Here your ball departs from the rule.");
    return view;
  }

 protected:
  std::vector<WrongMethod> wrongMethods() const override {
    const std::array<Mistake, 5> slips{
        {{"no-separation", CodeText::tr("You leave the ball in the ground. Put it back at y = 0.")},
         {"leaving", CodeText::tr("You turn round a ball that is already leaving. Bounce only if vy < 0.")},
         {"both-components", CodeText::tr("You scale vx too. Restitution acts only along the normal.")},
         {"no-restitution", CodeText::tr("You leave out e, so the ball never loses height.")},
         {"sign", CodeText::tr("You do not reverse vy, so the ball goes on down.")}}};
    std::vector<WrongMethod> methods;
    for (unsigned code = 1; code < 1U << slips.size(); ++code) {
      const Response response{code};
      WrongMethod& method = methods.emplace_back(WrongMethod{{}, response});
      for (std::size_t slip = 0; slip < slips.size(); ++slip) {
        if (response.slips[slip])
          method.mistakes.push_back(slips.at(slip));
      }
    }
    methods.push_back({{slips[0]}, [](const Case& given) {
                         return given[2][0] < 0 ? Response{}(given)
                                                : Numbers{given[0][0], given[1][0], given[2][0]};
                       }});
    return methods;
  }

 private:
  struct Response {
    std::bitset<5> slips = {};  ///< In the order of `wrongMethods`.

    Numbers operator()(const Case& given) const {
      const double e = given[3][0];
      Numbers ball{given[0][0], given[1][0], given[2][0]};
      if (ball[0] >= 0)
        return ball;
      ball[0] = slips[0] ? ball[0] : 0;
      if (ball[2] < 0 || slips[1]) {
        ball[1] *= slips[2] ? e : 1;
        ball[2] *= (slips[3] ? 1 : e) * (slips[4] ? 1 : -1);
      }
      return ball;
    }
  };
};

}  // namespace

void addBounceTask(CodeTasks& tasks) {
  tasks.push_back(std::make_unique<BounceTask>());
}

}  // namespace rebond
