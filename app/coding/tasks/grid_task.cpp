#include <numeric>
#include <set>

#include <QSet>

#include "app/coding/tasks/task_parts.h"
#include "lessons/text/input_error.h"

namespace rebond {
namespace {

class GridTask final : public StillTask {
 public:
  GridTask()
      : StillTask({"grid",
                   "broad-phase",
                   {"pairs",
                    {Signature::Type::Boxes, Signature::Type::Number},
                    Signature::Result::Pairs,
                    "[[i, j], …]"},
                   {{1, 1, 1, 1, 3, 2, 2, 1, 6, 1, 1, 4, 1, 6, 2, 1, 9, 5, 2, 2}, {4}},
                   {}}) {}

  QStringList groups() const override {
    return {CodeText::tr("Each box in one cell"), CodeText::tr("Boxes across cells"),
            CodeText::tr("Pairs that share several cells"), CodeText::tr("Negative coordinates"),
            CodeText::tr("Cells far apart")};
  }
  Case draw(Dice dice) const override {
    if (dice.among(4) == 0)
      return lookalikes(dice);
    const bool isCrowd = !dice.isWhole && dice.among(3) == 0;
    const double reach = isCrowd ? 70 : 14;
    const double least = dice.among(4) == 0 ? -reach : 0;
    const double largest = std::array{2.0, 4.0, reach / 2 + 6}.at(dice.among(3));
    Numbers boxes;
    for (int count = isCrowd ? 25 : 2 + dice.among(5); count > 0; --count)
      boxes.insert(boxes.end(),
                   {dice(least, reach), dice(least, reach), dice(0.2, largest), dice(0.2, largest)});
    return {boxes, {dice(3.5, 6)}};
  }
  int groupOf(const Case& given) const override {
    const double size = given[1][0];
    int group = 0;
    double furthest = 0;
    for (const Bounds& box : boxesOf(given)) {
      if (size < 1 || box.size().x <= 0 || box.size().y <= 0 ||
          cellsOf(widened(box, fairMargin), size) != cellsOf(widened(box, -fairMargin), size))
        return -1;
      furthest = std::max({furthest, box.x.min, box.y.min});
      group = std::max(
          {group, cellsOf(box, size).size() == Vec2{} ? 0 : 1, box.x.min < 0 || box.y.min < 0 ? 3 : 0});
    }
    if (given[0].size() < 8)
      return -1;
    if (group == 0 && furthest > 10 * size)
      return 4;
    return std::max(group, pairsOf(given, cellsOf, true) == solve(given) ? 0 : 2);
  }
  Numbers solve(const Case& given) const override { return pairsOf(given, cellsOf); }
  bool accepts(const Case& given, const Numbers& answer) const override {
    return resembles(answer, solve(given));
  }
  std::vector<Mistake> mistakesIn(const std::vector<Trial>& trials) const override {
    std::vector<Trial> tidied = trials;
    bool repeats = false;
    for (Trial& trial : tidied) {
      std::vector<Pair> pairs = sorted(trial.reply.answer);
      repeats = repeats || std::ranges::adjacent_find(pairs) != pairs.end();
      trial.reply.answer.clear();
      for (const auto& [i, j] : std::set(pairs.begin(), pairs.end()))
        trial.reply.answer.insert(trial.reply.answer.end(), {i, j});
    }
    std::vector<Mistake> mistakes = StillTask::mistakesIn(tidied);
    if (repeats)
      mistakes.push_back(
          {"repeated",
           CodeText::tr(
               "You give some pairs more than once. Two boxes may share several cells, and [j, i] is the same pair as [i, j].")});
    return mistakes;
  }
  Scene sceneOf(const Case& given) const override {
    std::vector<Body> bodies;
    for (const Bounds& box : boxesOf(given))
      bodies.push_back(boxBody(std::to_string(bodies.size()).c_str(), box));
    return labScene("broad-phase", bodies, {{"method", "grid"}, {"cell", given[1][0]}, {"charts", ""}});
  }

 protected:
  Case caseIn(const Scene& scene) const override {
    constexpr std::size_t mostBodies = 200;
    Case given{{}, {scene.get(NumberKey("cell"))}};
    if (scene.bodies.empty() || scene.bodies.size() > mostBodies || given[1][0] == 0 ||
        scene.get(SwitchKey("moving")))
      throw InputError(CodeText::tr("This task needs a few bodies at rest, and a size for the cells."));
    for (const Body& body : scene.bodies)
      std::ranges::copy(numbersOf(boundsOf(body.outline())), std::back_inserter(given[0]));
    return given;
  }
  void drawAnswer(const Case& given, const Numbers& answer, Drawing& drawing) const override {
    drawing.xTitle = "x (m)";
    drawing.yTitle = "y (m)";
    const std::vector<Bounds> boxes = boxesOf(given);
    for (const auto& [i, j] : sorted(answer)) {
      if (i >= 0 && j < static_cast<double>(boxes.size()))
        drawing.add(
            Path{{boxes[static_cast<std::size_t>(i)].centre(), boxes[static_cast<std::size_t>(j)].centre()},
                 {studentLook, Stroke::Bold},
                 2});
    }
    const Bounds all = std::accumulate(boxes.begin(), boxes.end(), Bounds{},
                                       [](const Bounds& a, const Bounds& b) { return united(a, b); });
    drawing.addInView(studentLabel({all.centre().x, all.y.max},
                                   CodeText::tr("%n pair(s)", nullptr, static_cast<int>(answer.size() / 2)),
                                   {0, 1}));
  }

  bool resembles(const Numbers& answer, const Numbers& other) const override {
    return sorted(answer) == sorted(other);
  }
  std::vector<WrongMethod> wrongMethods() const override {
    const auto filing = [](Filing cells) { return [=](const Case& given) { return pairsOf(given, cells); }; };
    const Mistake oneCell{
        "one-cell",
        CodeText::tr("You file each box in a single cell. It belongs to every cell that it covers.")};
    std::vector<WrongMethod> methods{
        {{oneCell}, filing([](const Bounds& box, double size) {
           return cellsOf(boundsAround({box.x.min, box.y.min}, {}), size);
         })},
        {{oneCell}, filing([](const Bounds& box, double size) {
           return cellsOf(boundsAround(box.centre(), {}), size);
         })},
        {{{"truncation",
           CodeText::tr(
               "You round towards zero, which merges the cells on either side of it. Round down, with floor.")}},
         filing([](const Bounds& box, double size) {
           return Bounds{{std::trunc(box.x.min / size), std::trunc(box.x.max / size)},
                         {std::trunc(box.y.min / size), std::trunc(box.y.max / size)}};
         })},
        {{{"overlapping",
           CodeText::tr(
               "You give the boxes that overlap. The grid only proposes pairs: all those that share a cell.")}},
         filing([](const Bounds& box, double /*size*/) { return box; })}};
    const Mistake sameKey{
        "same-key",
        CodeText::tr(
            "Different cells get the same key in your grid. Keep the column and the row apart, as a pair or with a comma between them.")};
    for (const char* form : {"%1%2", "%2%1"})
      methods.push_back(
          {{sameKey}, keyedBy([=](int column, int row) { return QString(form).arg(column).arg(row); })});
    for (const int width : {1, 10, 100}) {
      methods.push_back(
          {{sameKey}, keyedBy([=](int column, int row) { return QString::number(width * column + row); })});
      methods.push_back(
          {{sameKey}, keyedBy([=](int column, int row) { return QString::number(column + width * row); })});
    }
    return methods;
  }

 private:
  using Pair = std::pair<double, double>;
  /// Gives the first and the last column and row of a box.
  using Filing = Bounds (*)(const Bounds&, double);

  static std::vector<Bounds> boxesOf(const Case& given) {
    std::vector<Bounds> boxes(given[0].size() / 4);
    for (std::size_t i = 0; i < boxes.size(); ++i)
      boxes[i] = boxIn(given[0], i);
    return boxes;
  }
  static Bounds cellsOf(const Bounds& box, double size) {
    return {{std::floor(box.x.min / size), std::floor(box.x.max / size)},
            {std::floor(box.y.min / size), std::floor(box.y.max / size)}};
  }
  static Numbers pairsOf(const Case& given, Filing cells, bool inOneCellOnly = false) {
    const std::vector<Bounds> boxes = boxesOf(given);
    Numbers pairs;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      for (std::size_t j = i + 1; j < boxes.size(); ++j) {
        const Bounds shared = common(cells(boxes[i], given[1][0]), cells(boxes[j], given[1][0]));
        if (!shared.isEmpty() && (!inOneCellOnly || shared.size() == Vec2{}))
          pairs.insert(pairs.end(), {static_cast<double>(i), static_cast<double>(j)});
      }
    }
    return pairs;
  }
  /// Boxes in two cells that a careless key confuses, and at times one more that does share a cell.
  static Case lookalikes(Dice dice) {
    constexpr double size = 4;
    const double digit = 1 + dice.among(3);
    std::array<Vec2, 2> cells = std::array<std::array<Vec2, 2>, 3>{{{{{1, 10 + digit}, {11, digit}}},
                                                                    {{{0, 10 + digit}, {1, digit}}},
                                                                    {{{0, 100 + digit}, {1, digit}}}}}
                                    .at(dice.among(3));
    if (dice.among(2) == 0)
      cells = {Vec2{cells[0].y, cells[0].x}, Vec2{cells[1].y, cells[1].x}};
    Numbers boxes;
    for (int count = 2 + dice.among(2); count > 0; --count) {
      const Vec2 corner = size * cells.at(count % 2);
      boxes.insert(boxes.end(), {corner.x + dice(1, 2), corner.y + dice(1, 2), 1, 1});
    }
    return {boxes, {size}};
  }
  static std::function<Numbers(const Case&)> keyedBy(const std::function<QString(int, int)>& key) {
    return [key](const Case& given) {
      std::vector<QSet<QString>> keys;
      Numbers pairs;
      for (const Bounds& box : boxesOf(given)) {
        const Bounds cells = cellsOf(box, given[1][0]);
        QSet<QString>& own = keys.emplace_back();
        for (auto column = static_cast<int>(cells.x.min); column <= cells.x.max; ++column) {
          for (auto row = static_cast<int>(cells.y.min); row <= cells.y.max; ++row)
            own << key(column, row);
        }
        for (std::size_t i = 0; i + 1 < keys.size(); ++i) {
          if (keys[i].intersects(own))
            pairs.insert(pairs.end(), {static_cast<double>(i), static_cast<double>(keys.size() - 1)});
        }
      }
      return pairs;
    };
  }
  static std::vector<Pair> sorted(const Numbers& answer) {
    std::vector<Pair> pairs(answer.size() / 2);
    for (std::size_t i = 0; i < pairs.size(); ++i)
      pairs[i] = std::minmax(answer[2 * i], answer[2 * i + 1]);
    std::ranges::sort(pairs);
    return pairs;
  }
};

}  // namespace

void addGridTask(CodeTasks& tasks) {
  tasks.push_back(std::make_unique<GridTask>());
}

}  // namespace rebond
