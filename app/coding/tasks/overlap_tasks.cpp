#include "app/coding/tasks/task_parts.h"
#include "lessons/text/input_error.h"

namespace rebond {
namespace {

/// Whether two shapes of one kind overlap.
class OverlapTask : public StillTask {
 public:
  OverlapTask(const char* id, Signature::Type type, Case example)
      : StillTask(
            {id, id, {"overlap", {type, type}, Signature::Result::Truth, ""}, std::move(example), {0}}) {}

  Numbers solve(const Case& given) const override { return truth(depthOf(given) > 0); }
  bool accepts(const Case& given, const Numbers& answer) const override {
    return std::abs(depthOf(given)) <= touchMargin || answer == solve(given);
  }

 protected:
  static Numbers truth(bool holds) { return {holds ? 1.0 : 0.0}; }
  /// Negative for a gap.
  virtual double depthOf(const Case& given) const = 0;

  WrongMethod inverted() const {
    return {{{"inverted",
              CodeText::tr(
                  "Your answer is always the opposite of the right one: you test whether they are apart.")}},
            [this](const Case& given) { return truth(depthOf(given) < 0); }};
  }

  void drawAnswer(const Case& given, const Numbers& answer, Drawing& drawing) const override {
    Bounds both;
    for (const Body& body : sceneOf(given).bodies) {
      both = united(both, boundsOf(body.outline()));
      if (answer.front() != 0)
        drawing.add(Area{body.outline(), {studentLook, Stroke::Bold}});
    }
    drawing.addInView(studentLabel(
        {both.centre().x, both.y.max},
        answer.front() != 0 ? CodeText::tr("they overlap") : CodeText::tr("they are apart"), {0, 1}));
  }
};

class BoxesTask final : public OverlapTask {
 public:
  BoxesTask() : OverlapTask("aabb", Signature::Type::Box, {{1, 1, 4, 2}, {4, 2, 2, 3}}) {}

  QStringList groups() const override {
    return {CodeText::tr("Apart along x"), CodeText::tr("Apart along y"), CodeText::tr("Overlapping"),
            CodeText::tr("Containment"), CodeText::tr("Crossing, with no corner inside")};
  }
  Case draw(Dice dice) const override { return {drawBox(dice, 5, 9), drawBox(dice, 5, 9)}; }
  int groupOf(const Case& given) const override {
    const Bounds a = boxIn(given[0]);
    const Bounds b = boxIn(given[1]);
    if (a.size().x <= 0 || a.size().y <= 0 || b.size().x <= 0 || b.size().y <= 0 ||
        std::abs(depthOf(given)) < fairMargin)
      return -1;
    if (depthOf(given) < 0)
      return common(a.x, b.x).isEmpty() ? 0 : 1;
    if (common(a, b) == a || common(a, b) == b)
      return 3;
    return holdsCorner(a, b) || holdsCorner(b, a) ? 2 : 4;
  }
  Scene sceneOf(const Case& given) const override {
    return labScene("aabb", {boxBody("A", boxIn(given[0])), boxBody("B", boxIn(given[1]))}, {});
  }

 protected:
  double depthOf(const Case& given) const override {
    const Vec2 shared = common(boxIn(given[0]), boxIn(given[1])).size();
    return std::min(shared.x, shared.y);
  }
  Case caseIn(const Scene& scene) const override {
    return {numbersOf(boundsOf(scene.bodies[0].outline())), numbersOf(boundsOf(scene.bodies[1].outline()))};
  }

  std::vector<WrongMethod> wrongMethods() const override {
    const auto test = [](bool (*holds)(const Bounds&, const Bounds&)) {
      return [=](const Case& given) { return truth(holds(boxIn(given[0]), boxIn(given[1]))); };
    };
    const Mistake oneAxis{
        "one-axis", CodeText::tr("You test only one axis. A gap along either x or y keeps the boxes apart.")};
    const Mistake corners{
        "corners",
        CodeText::tr(
            "You look for a corner inside the other box. Two boxes can cross with none: compare their edges.")};
    return {
        inverted(),
        {{oneAxis}, test([](const Bounds& a, const Bounds& b) { return !common(a.x, b.x).isEmpty(); })},
        {{oneAxis}, test([](const Bounds& a, const Bounds& b) { return !common(a.y, b.y).isEmpty(); })},
        {{{"either-axis",
           CodeText::tr("You join the two axes with “or”. The boxes must overlap along x and along y.")}},
         test([](const Bounds& a, const Bounds& b) {
           return !common(a.x, b.x).isEmpty() || !common(a.y, b.y).isEmpty();
         })},
        {{corners}, test(holdsCorner)},
        {{corners}, test([](const Bounds& a, const Bounds& b) { return a.contains({b.x.min, b.y.min}); })},
        {{corners}, test([](const Bounds& a, const Bounds& b) { return b.contains({a.x.min, a.y.min}); })},
        {{corners}, test([](const Bounds& a, const Bounds& b) { return holdsCorner(b, a); })},
        {{corners},
         test([](const Bounds& a, const Bounds& b) { return holdsCorner(a, b) || holdsCorner(b, a); })},
        {{{"centre",
           CodeText::tr(
               "You take (x, y) for the centre of a box. It is its corner with the least x and y.")}},
         test([](const Bounds& a, const Bounds& b) {
           return meet(boundsAround({a.x.min, a.y.min}, a.size() / 2),
                       boundsAround({b.x.min, b.y.min}, b.size() / 2));
         })}};
  }

 private:
  static bool holdsCorner(const Bounds& a, const Bounds& b) {
    return (a.x.contains(b.x.min) || a.x.contains(b.x.max)) &&
           (a.y.contains(b.y.min) || a.y.contains(b.y.max));
  }
};

class CirclesTask final : public OverlapTask {
 public:
  CirclesTask() : OverlapTask("circles", Signature::Type::Circle, {{0, 0, 2}, {3, 1, 2}}) {}

  QStringList groups() const override {
    return {CodeText::tr("Apart"), CodeText::tr("Apart, though their boxes overlap"),
            CodeText::tr("Barely overlapping"), CodeText::tr("Overlapping"), CodeText::tr("Containment")};
  }
  Case draw(Dice dice) const override {
    return {{dice(-6, 6), dice(-6, 6), dice(0.2, 6)}, {dice(-6, 6), dice(-6, 6), dice(0.2, 6)}};
  }
  int groupOf(const Case& given) const override {
    const auto [offset, first, second] = partsOf(given);
    const double depth = depthOf(given);
    if (first <= 0 || second <= 0 || std::abs(depth) < fairMargin)
      return -1;
    if (depth < 0)
      return std::max(std::abs(offset.x), std::abs(offset.y)) < first + second ? 1 : 0;
    if (length(offset) < std::abs(first - second))
      return 4;
    return length(offset) > std::hypot(first, second) ? 2 : 3;
  }
  Scene sceneOf(const Case& given) const override {
    return labScene("circles",
                    {plainBody("A", Circle{given[0][2]}, {given[0][0], given[0][1]}),
                     plainBody("B", Circle{given[1][2]}, {given[1][0], given[1][1]})},
                    {});
  }

 protected:
  double depthOf(const Case& given) const override {
    const auto [offset, first, second] = partsOf(given);
    return first + second - length(offset);
  }
  Case caseIn(const Scene& scene) const override {
    Case given;
    for (const Body& body : std::span(scene.bodies).first(2)) {
      if (!std::holds_alternative<Circle>(body.shape))
        throw InputError(CodeText::tr("This task takes two circles."));
      given.push_back({body.position.x, body.position.y, std::get<Circle>(body.shape).radius});
    }
    return given;
  }

  std::vector<WrongMethod> wrongMethods() const override {
    const auto test = [](bool (*holds)(Vec2, double, double)) {
      return [=](const Case& given) { return truth(std::apply(holds, partsOf(given))); };
    };
    const Mistake unlike{
        "squared-once",
        CodeText::tr(
            "Only one side of your comparison is squared. Square both the distance and the sum of the radii, or neither.")};
    return {
        inverted(),
        {{{"sum-of-squares",
           CodeText::tr(
               "You add the squares of the radii. Square their sum: (r₁ + r₂)² is more than r₁² + r₂².")}},
         test([](Vec2 d, double r, double s) { return length(d) < std::hypot(r, s); })},
        {{unlike}, test([](Vec2 d, double r, double s) { return squaredLength(d) < r + s; })},
        {{unlike}, test([](Vec2 d, double r, double s) { return length(d) < (r + s) * (r + s); })},
        {{{"boxes",
           CodeText::tr(
               "You compare along x and along y, which tests the circles' boxes. Use the distance between the centres.")}},
         test([](Vec2 d, double r, double s) { return std::max(std::abs(d.x), std::abs(d.y)) < r + s; })}};
  }

 private:
  static std::tuple<Vec2, double, double> partsOf(const Case& given) {
    return {{given[1][0] - given[0][0], given[1][1] - given[0][1]}, given[0][2], given[1][2]};
  }
};

}  // namespace

void addOverlapTasks(CodeTasks& tasks) {
  tasks.push_back(std::make_unique<BoxesTask>());
  tasks.push_back(std::make_unique<CirclesTask>());
}

}  // namespace rebond
