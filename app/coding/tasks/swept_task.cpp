#include "app/coding/tasks/task_parts.h"
#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"

namespace rebond {
namespace {

class SweptTask final : public StillTask {
 public:
  SweptTask()
      : StillTask({"swept",
                   "tunnelling",
                   {"sweep",
                    {Signature::Type::Box, Signature::Type::Vector, Signature::Type::Box},
                    Signature::Result::NumberOrNothing,
                    "t"},
                   {{0, 0, 1, 1}, {8, 2}, {5, 0, 1, 3}},
                   {}}) {}

  QStringList groups() const override {
    return {CodeText::tr("Ending in the wall"),
            CodeText::tr("Passing through the wall"),
            CodeText::tr("Passing beside it"),
            CodeText::tr("Stopping short"),
            CodeText::tr("Moving away"),
            CodeText::tr("Along one axis"),
            CodeText::tr("Overlapping from the start")};
  }
  Case draw(Dice dice) const override {
    Case given{drawBox(dice, 6, 3), {dice(-14, 14), dice(-14, 14)}, drawBox(dice, 6, 5)};
    for (double& component : given[1])
      component = dice.among(5) == 0 ? 0 : component;
    const double entry = contactOf(given).min;
    const bool hitsAtTheEnd = !dice.isWhole && dice.among(4) == 0 && entry > 0 && entry < 2;
    const double lastMoment = dice(0.99, 1.01);
    const double scale = !dice.isWhole && dice.among(5) == 0 ? 0.02 : 1;
    for (std::size_t i = 0; i < given.size() && !dice.isWhole; ++i) {
      for (double& number : given[i]) {
        const double scaled = scale * number * (i == 1 && hitsAtTheEnd ? entry / lastMoment : 1);
        number = dice(scaled, scaled);
      }
    }
    return given;
  }
  int groupOf(const Case& given) const override {
    const auto isFair = [&](const auto& test) { return test(given, fairMargin) == test(given, -fairMargin); };
    if (std::min({given[0][2], given[0][3], given[2][2], given[2][3]}) <= 0 ||
        !isFair([](const Case& one, double margin) { return hitIn(contactOf(one, margin)).empty(); }) ||
        !isFair([](const Case& one, double margin) { return contactOf(one, margin).contains(0); }))
      return -1;
    const Interval contact = contactOf(given);
    if (contact.contains(0))
      return 6;
    if (given[1][0] * given[1][1] == 0)
      return 5;
    if (contact.isEmpty())
      return 2;
    if (contact.min > 1 || contact.max < 0)
      return contact.min > 1 ? 3 : 4;
    return contact.max < 1 ? 1 : 0;
  }
  Numbers solve(const Case& given) const override { return hitIn(contactOf(given)); }
  /// A graze may count or not.
  bool accepts(const Case& given, const Numbers& answer) const override {
    return std::ranges::any_of(std::array{0.0, touchMargin, -touchMargin},
                               [&](double margin) { return agree(answer, hitIn(contactOf(given, margin))); });
  }
  Scene sceneOf(const Case& given) const override {
    constexpr double h = 1.0 / 50;
    Body mover = boxBody("A", boxIn(given[0]));
    mover.velocity = moveOf(given) / h;
    return labScene("tunnelling", {mover, boxBody("B", boxIn(given[2]))}, {{"h", h}, {"methods", "swept"}});
  }

 protected:
  Case caseIn(const Scene& scene) const override {
    for (const Body& body : scene.bodies) {
      const Vec2 size = boundsOf(body.outline()).size();
      if (areaOf(body.outline()) < (1 - 1e-9) * size.x * size.y)
        throw InputError(CodeText::tr("This task takes two boxes that are not turned."));
    }
    const Vec2 move = scene.get(NumberKey("h")) * scene.bodies[0].velocity;
    return {numbersOf(boundsOf(scene.bodies[0].outline())),
            {move.x, move.y},
            numbersOf(boundsOf(scene.bodies[1].outline()))};
  }
  void drawAnswer(const Case& given, const Numbers& answer, Drawing& drawing) const override {
    const Outline stopped =
        moved(rectangleOf(boxIn(given[0])), (answer.empty() ? 1 : answer[0]) * moveOf(given));
    drawing.add(Area{stopped, {studentLook, Stroke::Bold}});
    drawing.add(studentLabel({centroidOf(stopped).x, boundsOf(stopped).y.min},
                             answer.empty() ? CodeText::tr("no hit") : percentText(answer[0]), {0, -1}));
  }

  std::vector<WrongMethod> wrongMethods() const override {
    using Method = Numbers (*)(Interval);
    const auto judging = [](Method method) {
      return [=](const Case& given) { return method(contactOf(given)); };
    };
    const auto asPoint = [](double share) {
      return [=](Case given) {
        given[0] = {given[0][0] + share * given[0][2], given[0][1] + share * given[0][3], 0, 0};
        return hitIn(contactOf(given));
      };
    };
    const Mistake endOnly{
        "end-only",
        CodeText::tr("You test only the end of the move, so the box tunnels through a thin wall.")};
    const Mistake noExit{
        "no-exit",
        CodeText::tr(
            "You do not check that the box has entered along both axes before it leaves along one.")};
    const Mistake negative{"negative",
                           CodeText::tr("You count what lies behind the start. The fraction is 0 at least.")};
    const Mistake point{
        "point",
        CodeText::tr("You follow a single point of the moving box. Grow the wall by the box's size first.")};
    return {
        {{endOnly},
         judging([](Interval contact) { return contact.contains(1) ? Numbers{notANumber} : Numbers{}; })},
        {{endOnly}, judging([](Interval contact) {
           return contact.contains(1) || contact.contains(0) ? Numbers{notANumber} : Numbers{};
         })},
        {{noExit}, judging([](Interval contact) {
           return contact.min <= 1 && contact.max >= 0 ? Numbers{std::max(contact.min, 0.0)} : Numbers{};
         })},
        {{noExit}, judging([](Interval contact) {
           return contact.min <= 1 ? Numbers{std::max(contact.min, 0.0)} : Numbers{};
         })},
        {{{"too-far", CodeText::tr("You count hits past the end of the move. The fraction is 1 at most.")}},
         judging([](Interval contact) { return hitIn(contact, {0, infinity}); })},
        {{negative}, judging([](Interval contact) {
           return hitIn(contact, {-infinity, 1}).empty() ? Numbers{} : Numbers{notANumber};
         })},
        {{negative}, judging([](Interval contact) {
           return contact.contains(0) && std::isfinite(contact.min) ? Numbers{contact.min} : hitIn(contact);
         })},
        {{point}, asPoint(0)},
        {{point}, asPoint(0.5)}};
  }

 private:
  static Vec2 moveOf(const Case& given) { return {given[1][0], given[1][1]}; }

  /// The fractions of the move, without limit, during which the boxes overlap, if the wall is wider by a
  /// margin.
  static Interval contactOf(const Case& given, double margin = 0) {
    const Bounds a = boxIn(given[0]);
    const Bounds b = widened(boxIn(given[2]), margin);
    const auto along = [](Interval mover, double move, Interval wall) {
      if (move == 0)
        return common(mover, wall).isEmpty() ? Interval{} : Interval{-infinity, infinity};
      Interval fractions;
      fractions.include((wall.min - mover.max) / move);
      fractions.include((wall.max - mover.min) / move);
      return fractions;
    };
    return common(along(a.x, given[1][0], b.x), along(a.y, given[1][1], b.y));
  }
  static Numbers hitIn(Interval contact, Interval move = {0, 1}) {
    const Interval during = common(contact, move);
    return during.isEmpty() ? Numbers{} : Numbers{during.min};
  }
};

}  // namespace

void addSweptTask(CodeTasks& tasks) {
  tasks.push_back(std::make_unique<SweptTask>());
}

}  // namespace rebond
