#include "views/labs/broad-phase/broad_phase_lab.h"

#include "lessons/text/numbers.h"
#include "views/labs/broad-phase/broad_phase_keys.h"
#include "views/labs/broad-phase/broad_phase_setup.h"
#include "views/labs/shared/time_chart.h"

namespace rebond {
namespace {

class BroadPhaseLab final : public CopyableLab<BroadPhaseLab> {
 public:
  explicit BroadPhaseLab(const Scene& scene) : setup_(std::make_shared<const BroadPhaseSetup>(scene)) {}

  std::optional<Run> run() const override {
    if (!isMoving())
      return std::nullopt;
    return Run{tickSeconds,
               ticksIn(setup_->scene.get(BroadPhaseKey::duration)),
               {BroadText::tr("Pairs tested"), BroadText::tr("Pairs found")},
               true};
  }
  void advance() override {
    ++tick_;
    census_.reset();
  }
  void measure(std::span<double> row) const override {
    row[0] = ifComplete(census().search.tests);
    row[1] = ifComplete(census().search.pairCount);
  }
  std::size_t bytes() const override {
    return census_
               ? census_->boxes.size() * sizeof(Bounds) + census_->search.pairs.capacity() * sizeof(BodyPair)
               : 0;
  }

  Frame present(const Cue& cue, const History& /*history*/) const override {
    const Scene& scene = setup_->scene;
    const std::size_t count = setup_->drifters.size();
    Frame frame;
    const std::size_t candidates = presentSearch(*setup_, census(), pointedBody(cue), isMoving(), cue, frame);
    frame.watchesPointer = true;
    if (!isMoving() && count <= BroadPhaseSetup::mostWithPairs)
      frame.bodyTones.assign(scene.bodies.size(), Role::ShapeA);
    frame.grips = Grips::OnceSelected;
    if (isMoving())
      frame.position = clockText(time());

    const bool isSmall = count <= BroadPhaseSetup::mostWithStructure;
    const Tallies now = isSmall ? setup_->tallyAll(census().boxes) : Tallies{};
    if (isChartShown(scene, "tests", cue.view)) {
      const Tallies* tallies = isSmall ? &now : setup_->startingTallies.get(cue.mayWait);
      frame.charts.push_back(testsChart(tallies, !isSmall && isMoving()));
      frame.isPending = !tallies;
    }
    if (isChartShown(scene, "growth", cue.view)) {
      frame.charts.push_back(growthChart(*setup_, cue.mayWait));
      frame.isPending = frame.isPending || frame.charts.back().plot.series.empty();
    }
    frame.arrangement = Arrangement::SquareBeside;
    frame.values = values(isSmall ? &now : nullptr);
    frame.values.push_back(counted("candidates", candidates));
    if (isSmall &&
        (isMoving() || frame.traceStep + 1 == frame.traceStepCount))  // not before the walk has found it out
      frame.addTable(tallyTable(now));
    if (!setup_->layers.empty())
      frame.tables.push_back(layerTable());
    return frame;
  }

  QJsonObject results() const override {
    QJsonObject methods;
    const Tallies tallies = setup_->tallyAll(census().boxes);
    for (std::size_t i = 0; i < tallies.size(); ++i)
      methods[broadPhaseIds.at(i)] = QJsonObject{{"tests", static_cast<qint64>(tallies.at(i).tests)},
                                                 {"pairs", static_cast<qint64>(tallies.at(i).pairs)}};
    return {{"count", static_cast<qint64>(census().boxes.size())}, {"methods", methods}};
  }

  Sheet sheet() const override {
    Sheet sheet{{BroadText::tr("Method"), BroadText::tr("Pairs tested"), BroadText::tr("Pairs found")}};
    const Tallies tallies = setup_->tallyAll(census().boxes);
    for (std::size_t i = 0; i < tallies.size(); ++i)
      sheet.rows.push_back(
          {nameOf(broadPhases.at(i)).text,
           {static_cast<double>(tallies.at(i).tests), static_cast<double>(tallies.at(i).pairs)}});
    return sheet;
  }

 private:
  bool isMoving() const { return setup_->scene.get(BroadPhaseKey::moving); }
  double time() const { return static_cast<double>(tick_) * tickSeconds; }
  double ifComplete(std::uint64_t count) const {
    return census().isComplete ? static_cast<double>(count) : notANumber;
  }

  /// Made only for the ticks that are looked at, so that a replay costs nothing.
  const Census& census() const {
    if (!census_)
      census_ = std::make_shared<const Census>(*setup_, time());
    return *census_;
  }

  auto pointedBody(const Cue& cue) const -> std::optional<BodyId> {
    const std::vector<Bounds>& boxes = census().boxes;
    std::optional<BodyId> pointed;
    for (BodyId id = 0; cue.pointer && id < boxes.size(); ++id) {
      if (boxes[id].contains(*cue.pointer) && (!pointed || boxes[id].x.size() < boxes[*pointed].x.size()))
        pointed = id;
    }
    const auto chosen = static_cast<BodyId>(setup_->scene.get(BroadPhaseKey::pointed));
    return pointed || chosen == 0 || chosen > boxes.size() ? pointed : chosen - 1;
  }

  Table tallyTable(const Tallies& tallies) const {
    Table table{BroadText::tr("Pairs"), {"", BroadText::tr("tested"), BroadText::tr("found")}};
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      const Phrase name = nameOf(broadPhases.at(i));
      table.rows.push_back({{name, {wholeNumber(tallies.at(i).tests)}, {wholeNumber(tallies.at(i).pairs)}},
                            broadPhases.at(i) == setup_->method ? std::optional(name.tone) : std::nullopt});
    }
    return table;
  }

  Table layerTable() const {
    Table table{BroadText::tr("Layers that meet"), {""}};
    for (int a = 0; a < editableLayers; ++a) {
      table.headers.push_back(QString::number(a));
      table.rows.push_back({{{BroadText::tr("Layer %1").arg(a)}}});
      for (int b = 0; b < editableLayers; ++b) {
        const bool meets = (census().search.filter.ignored.at(a) >> b & 1) == 0;
        table.rows.back().cells.push_back({flagged({}, meets).text, meets ? Role::Ink : Role::Muted});
      }
    }
    return table;
  }

  auto values(const Tallies* tallies) const -> std::vector<NamedValue> {
    const std::size_t count = census().boxes.size();
    const auto tally = [](const QString& id, bool isKnown, std::uint64_t number) {
      return isKnown ? counted(id, number) : measured(id, notANumber, "");
    };
    std::vector<NamedValue> values{counted("n", count),
                                   counted("all_pairs", count * (count - 1) / 2),
                                   tally("tests", census().isComplete, census().search.tests),
                                   tally("pairs", census().isComplete, census().search.pairCount),
                                   measured("cell_size", setup_->settings.cellFor(census().boxes), "m"),
                                   measured("t", time(), "s")};
    for (std::size_t i = 0; i < broadPhases.size(); ++i)
      values.push_back(tally(QString(broadPhaseIds.at(i)).replace('-', '_') + "_tests", tallies != nullptr,
                             tallies ? tallies->at(i).tests : 0));
    return values;
  }

  std::shared_ptr<const BroadPhaseSetup> setup_;
  mutable std::shared_ptr<const Census> census_;
  Tick tick_ = 0;
};

}  // namespace

std::unique_ptr<Lab> startBroadPhase(const Scene& scene) {
  return std::make_unique<BroadPhaseLab>(scene);
}

}  // namespace rebond
