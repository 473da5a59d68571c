#include "app/coding/tasks/task_parts.h"
#include "lessons/text/numbers.h"
#include "model/collision/sat.h"
#include "model/shapes/polygon.h"

namespace rebond {
namespace {

/// The test as a student may have written it.
struct SatVariant {
  enum class Sides : std::uint8_t { Both, OfA, OfB, AllButLast, NoneButXAndY };
  enum class Scale : std::uint8_t { Unit, DepthOnly, DepthAndMove };

  Sides sides = Sides::Both;
  Scale scale = Scale::Unit;
  bool isAlongSides = false;
  bool takesWidth = false;
  bool takesDeepest = false;

  std::vector<Vec2> axesOf(const Case& given) const {
    if (sides == Sides::NoneButXAndY)
      return {{1, 0}, {0, 1}};
    std::vector<Vec2> axes;
    for (std::size_t shape = sides == Sides::OfB ? 1 : 0; shape < (sides == Sides::OfA ? 1U : 2U); ++shape) {
      const std::vector<Vec2> vertices = verticesIn(given[shape]);
      for (std::size_t i = 0; i < vertices.size() - (sides == Sides::AllButLast ? 1 : 0); ++i) {
        const Vec2 side = vertices[(i + 1) % vertices.size()] - vertices[i];
        const Vec2 axis = isAlongSides ? side : perpendicular(side);
        axes.push_back(scale == Scale::Unit ? normalized(axis) : axis);
      }
    }
    return axes;
  }

  /// Only the length of its move is meant.
  Numbers operator()(const Case& given) const {
    std::optional<Push> chosen;
    for (const Vec2 axis : axesOf(given)) {
      std::array<Interval, 2> shadows;
      for (std::size_t shape = 0; shape < 2; ++shape) {
        for (std::size_t i = 0; i < given[shape].size(); i += 2)
          shadows.at(shape).include(given[shape][i] * axis.x + given[shape][i + 1] * axis.y);
      }
      const double depth =
          takesWidth ? common(shadows[0], shadows[1]).size() : pushOut(shadows[0], shadows[1], axis).depth;
      if (depth < 0)
        return {};
      if (!chosen || (depth < chosen->depth) != takesDeepest)
        chosen = {depth, scale == Scale::DepthOnly ? normalized(axis) : axis};
    }
    const Push push = chosen.value_or(Push{});
    return {push.depth * length(push.normal), 0};
  }

  std::vector<Mistake> mistakes() const {
    std::vector<Mistake> all;
    if (sides == Sides::OfA || sides == Sides::OfB)
      all.push_back(
          {"one-shape",
           CodeText::tr("You test the axes of only one shape, %1. The separating axis may come from either.")
               .arg(sides == Sides::OfA ? "a" : "b")});
    if (sides == Sides::AllButLast)
      all.push_back(
          {"last-side",
           CodeText::tr(
               "You leave out the side that closes each polygon, from its last vertex to its first.")});
    if (sides == Sides::NoneButXAndY)
      all.push_back(
          {"x-and-y",
           CodeText::tr(
               "You test only x and y, as for aligned boxes. Each side gives an axis: its normal.")});
    if (isAlongSides)
      all.push_back(
          {"sides",
           CodeText::tr(
               "You project on the sides instead of their normals. A side (x, y) has the normal (−y, x).")});
    if (scale != Scale::Unit)
      all.push_back(
          {"not-unit",
           CodeText::tr(
               "Your axes are not unit vectors, so your depths are not lengths. Divide each by its length.")});
    if (takesWidth)
      all.push_back(
          {"width",
           CodeText::tr(
               "You take the width of the intersection for the depth. When one projection holds the other, the way out is longer: min(max a − min b, max b − min a).")});
    if (takesDeepest)
      all.push_back(
          {"deepest", CodeText::tr("You keep the greatest depth. The shortest move has the least.")});
    return all;
  }
};

class SatTask final : public StillTask {
 public:
  SatTask()
      : StillTask({"sat",
                   "sat",
                   {"collide",
                    {Signature::Type::Polygon, Signature::Type::Polygon},
                    Signature::Result::PairOrNothing,
                    "[dx, dy]"},
                   {{0, 0, 4, 0, 0, 3}, {1, 1, 5, 2, 4, 4, 2, 4}},
                   {}}) {}

  QStringList groups() const override {
    return {CodeText::tr("Apart"),       CodeText::tr("Apart, on an axis of one shape only"),
            CodeText::tr("Touching"),    CodeText::tr("Overlapping"),
            CodeText::tr("Containment"), CodeText::tr("Either winding")};
  }
  Case draw(Dice dice) const override {
    const double scale = !dice.isWhole && dice.among(5) == 0 ? 5000 : 1;
    const Vec2 centre{dice(-5 * scale, 5 * scale), dice(-5 * scale, 5 * scale)};
    Case given;
    for (int shape = 0; shape < 2; ++shape) {
      std::vector<Vec2> vertices =
          drawPolygon(dice, centre + scale * Vec2{dice(-3, 3), dice(-3, 3)}, scale * dice(1, 7));
      if (dice.among(4) == 0)
        std::ranges::reverse(vertices);
      given.push_back(numbersOf(vertices));
    }
    if (!dice.isWhole && scale == 1 && dice.among(4) == 0 &&
        groupOf(given) >= 0) {  // to within millimetres of a touch
      const Push push = pushOf(given);
      const Vec2 move = (push.depth + dice(-0.008, 0.008)) * push.normal;
      for (std::size_t i = 0; i < given[1].size(); ++i) {
        const double moved = given[1][i] + (i % 2 == 0 ? move.x : move.y);
        given[1][i] = dice(moved, moved);
      }
    }
    return given;
  }
  int groupOf(const Case& given) const override {
    const std::vector<Vec2> a = verticesIn(given[0]);
    const std::vector<Vec2> b = verticesIn(given[1]);
    if (!isStrictlyConvex(a) || !isStrictlyConvex(b))
      return -1;
    const double depth = pushOf(given).depth;
    if (std::abs(depth) < fairMargin && std::abs(depth) > 1e-12)
      return -1;
    if (signedArea(a) < 0 || signedArea(b) < 0)
      return depth > -0.5 ? 5 : -1;
    if (depth < -fairMargin)
      return SatVariant{SatVariant::Sides::OfA}(given) == SatVariant{SatVariant::Sides::OfB}(given) ? 0 : 1;
    const auto holds = [](const std::vector<Vec2>& outer, const std::vector<Vec2>& inner) {
      return std::ranges::all_of(inner,
                                 [outline = Outline{outer}](Vec2 point) { return contains(outline, point); });
    };
    return depth < fairMargin ? 2 : 3 + static_cast<int>(holds(a, b) || holds(b, a));
  }
  Numbers solve(const Case& given) const override {
    const Push push = pushOf(given);
    return push.depth <= touchMargin ? Numbers{}
                                     : Numbers{push.depth * push.normal.x, push.depth * push.normal.y};
  }
  /// Any move of the right length that frees b, since several may tie.
  bool accepts(const Case& given, const Numbers& answer) const override {
    const double depth = pushOf(given).depth;
    if (answer.empty() || depth < -touchMargin)
      return answer.empty() && depth <= touchMargin;
    const double rounding = 2e-6 * (1 + depth + length(verticesIn(given[1]).front()));
    const Vec2 move{answer[0], answer[1]};
    return std::abs(length(move) - depth) <= rounding && pushOf(given, move).depth <= rounding;
  }
  std::vector<Mistake> mistakesIn(const std::vector<Trial>& trials) const override {
    std::vector<Mistake> mistakes = StillTask::mistakesIn(trials);
    int right = 0;
    int reversed = 0;
    for (const auto& [given, reply] : trials) {
      if (reply.answer.empty())
        continue;
      if (accepts(given, reply.answer))
        ++right;
      else if (accepts(given, {-reply.answer[0], -reply.answer[1]}))
        ++reversed;
    }
    if (reversed > 0)
      mistakes.push_back(
          {"sign",
           10 * right < reversed
               ? CodeText::tr("Your move has the wrong sign: it would free a. It must free b.")
               : CodeText::tr(
                     "Your move sometimes has the wrong sign. A normal may point either way: go along it if max a − min b is the shorter way out, and against it otherwise.")});
    return mistakes;
  }
  Scene sceneOf(const Case& given) const override {
    return labScene("sat", {polygonBody("A", given[0]), polygonBody("B", given[1])},
                    {{"numbered_grid", true}});
  }

 protected:
  Case caseIn(const Scene& scene) const override {
    return {polygonIn(scene.bodies[0]), polygonIn(scene.bodies[1])};
  }
  void drawAnswer(const Case& given, const Numbers& answer, Drawing& drawing) const override {
    const Outline b{cornersOf(verticesIn(given[1]))};
    if (answer.empty()) {
      drawing.addInView(studentLabel(support(b, {0, 1}), CodeText::tr("they are apart"), {0, 1}));
      return;
    }
    const Vec2 move{answer[0], answer[1]};
    const Vec2 from = centroidOf(b);
    drawing.add(Area{moved(b, move), {studentLook, Stroke::Line}});
    drawing.add(Arrow{from, from + move, {studentLook, Stroke::Bold}});
    drawing.add(studentLabel(from + move, withUnit(significant(length(move), 3), "m"), normalized(move)));
    if (length(move) < 3 * length(boundsOf(b).size()))
      drawing.frame(boundsOf(moved(b, move)));
  }

  bool resembles(const Numbers& answer, const Numbers& other) const override {
    const auto size = [](const Numbers& move) {
      return Numbers{move.empty() ? 0 : std::hypot(move[0], move[1])};
    };
    return agree(size(answer), size(other));
  }
  std::vector<WrongMethod> wrongMethods() const override {
    std::vector<WrongMethod> methods;
    for (int code = 1; code < 5 * 3 * 8; ++code) {
      const SatVariant variant{static_cast<SatVariant::Sides>(code / 24),
                               static_cast<SatVariant::Scale>(code / 8 % 3), code % 2 == 1, code / 2 % 2 == 1,
                               code / 4 % 2 == 1};
      const WrongMethod method{variant.mistakes(), variant};
      const auto faults = [](const WrongMethod& one) { return one.mistakes.size(); };
      methods.insert(std::ranges::upper_bound(methods, faults(method), {}, faults), method);
    }
    return methods;
  }

 private:
  /// On the axis of the least depth, or of the widest gap.
  static Push pushOf(const Case& given, Vec2 move = {}) {
    const auto axes =
        readAllAxes(hullOf(Polygon{verticesIn(given[0])}), hullOf(Polygon{verticesIn(given[1])}, {move, 0}));
    return std::ranges::min(axes, {}, [](const AxisReading& axis) { return axis.push.depth; }).push;
  }
};

}  // namespace

void addSatTask(CodeTasks& tasks) {
  tasks.push_back(std::make_unique<SatTask>());
}

}  // namespace rebond
