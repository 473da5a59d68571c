#include "views/labs/broad-phase/search_figure.h"

#include "model/shapes/polygon.h"
#include "views/labs/broad-phase/broad_phase_keys.h"

namespace rebond {

std::vector<Vec2> linkBetween(const Bounds& a, const Bounds& b) {
  const Vec2 way = b.centre() - a.centre();
  const auto share = [&](const Bounds& box) {
    return std::min({0.5, box.x.size() / 2 / std::abs(way.x), box.y.size() / 2 / std::abs(way.y)});
  };
  return {a.centre() + share(a) * way, b.centre() - share(b) * way};
}

SearchFigure::SearchFigure(const BroadPhaseSetup& setup, const Census& census)
    : setup_(setup), census_(census), grid_(setup.settings.cellFor(census.boxes)) {}

void SearchFigure::operator()(const PairOffered& line) {
  if (census_.search.filter.allows(line.a, line.b))
    tested_.emplace_back(line.a, line.b);
}

void SearchFigure::operator()(const BodyFiled& /*line*/) {}
void SearchFigure::operator()(const BodiesSorted& /*line*/) {}

void SearchFigure::operator()(const NodeEntered& line) {
  regions_.resize(line.depth);
  onCut_.clear();
  if (regions_.empty()) {
    const Bounds root = rootOf(census_.search).square;
    regions_.push_back({rectangleOf(setup_.method == BroadPhase::Quadtree ? root : setup_.arena)});
    cuts_.push_back({boundaryOf(regions_[0].outline, 1), {Role::Gap, Stroke::Hair}});
    return;
  }
  Outline part = regions_.back().outline;
  const Cut& cut = regions_.back().cut;
  for (std::size_t i = 0; i < cut.size(); ++i)
    part.vertices =
        clippedTo(part.vertices, cut[i].point, (line.part >> i & 1) != 0 ? cut[i].normal : -cut[i].normal);
  regions_.push_back({part});
}

void SearchFigure::operator()(const NodeCut& line) {
  Region& region = regions_.back();
  region.cut = line.cut;
  onCut_ = line.onCut;
  for (const CutLine& cut : line.cut) {
    const Vec2 along = perpendicular(cut.normal);
    Interval span;
    const double near = 1e-9 * length(boundsOf(region.outline).size());
    for (const Vec2 corner : clippedTo(region.outline.vertices, cut.point, cut.normal)) {
      if (std::abs(dot(corner - cut.point, cut.normal)) <= near)
        span.include(dot(corner - cut.point, along));
    }
    if (!span.isEmpty())
      cuts_.push_back({{cut.point + span.min * along, cut.point + span.max * along},
                       {Role::Gap, regions_.size() < 3 ? Stroke::Line : Stroke::Hair}});
  }
}

void SearchFigure::operator()(const BodySwept& line) {
  swept_ = line;
}

Bounds SearchFigure::cellsUnder(const Bounds& box) const {
  const auto cover = [&](Interval side) {
    return Interval{cellSize() * static_cast<double>(roundDown(grid_.cellsPerMetre() * side.min)),
                    cellSize() * static_cast<double>(roundDown(grid_.cellsPerMetre() * side.max) + 1)};
  };
  return {cover(box.x), cover(box.y)};
}

/// Under the arena, each on the first line where it has room.
void SearchFigure::drawShadows(Drawing& drawing) const {
  const AsAnswer answer(drawing);
  constexpr std::size_t mostLines = 12;
  const double spacing = 0.02 * length(setup_.arena.size());
  std::vector<double> ends;
  for (const BodyId id : sortedByLeftEdge(census_.search)) {
    const Interval x = census_.boxes[id].x;
    const auto line = static_cast<std::size_t>(
        std::ranges::find_if(ends, [&](double end) { return end + spacing / 4 < x.min; }) - ends.begin());
    ends.resize(std::max(ends.size(), line + 1));
    ends[line] = x.max;
    const double y =
        setup_.arena.y.min - spacing * (1 + 0.6 * static_cast<double>(std::min(line, mostLines)));
    drawing.add(Path{{{x.min, y}, {x.max, y}}, {Role::Gap, Stroke::Bold}});
  }
  const double lines = setup_.scene.get(BroadPhaseKey::moving)
                           ? mostLines
                           : static_cast<double>(std::min(ends.size(), mostLines));
  drawing.keepInView({setup_.arena.x.min, setup_.arena.y.min - spacing * (1 + 0.6 * lines)});
}

void SearchFigure::drawStructure(Drawing& drawing) const {
  for (const Path& cut : cuts_) {
    const AsAnswer answer(drawing);
    drawing.add(cut);
  }
  if (setup_.method == BroadPhase::Quadtree && !setup_.scene.get(BroadPhaseKey::moving)) {
    drawing.focus.clear();
    drawing.frame(rootOf(census_.search).square);
  }
  if (setup_.method == BroadPhase::SweepAndPrune && census_.boxes.size() <= BroadPhaseSetup::mostWithPairs)
    drawShadows(drawing);
  const Bounds all = cellsUnder(setup_.arena);
  const Vec2 cells = all.size() / cellSize();
  if (setup_.method != BroadPhase::Grid || cells.x + cells.y > 400)
    return;
  const Style rule{Role::Gap, Stroke::Hair, Fill::None, cells.x + cells.y > 80 ? 0.2 : 0.6};
  for (int i = 0; i <= std::lround(cells.x); ++i)
    drawing.add(
        Path{{{all.x.min + i * cellSize(), all.y.min}, {all.x.min + i * cellSize(), all.y.max}}, rule});
  for (int i = 0; i <= std::lround(cells.y); ++i)
    drawing.add(
        Path{{{all.x.min, all.y.min + i * cellSize()}, {all.x.max, all.y.min + i * cellSize()}}, rule});
  drawing.frame(all);
}

void SearchFigure::drawInHand(const SearchLines::Entry& line, Drawing& drawing) const {
  const AsAnswer answer(drawing);
  const auto wash = [&](const Outline& outline) {
    if (!outline.vertices.empty())
      drawing.add(Area{outline, {Role::Gap, Stroke::None, Fill::Tint}});
  };
  const auto ring = [&](BodyId id, Role role) {
    const Bounds& box = census_.boxes[id];
    drawing.add(Area{rectangleOf(box), {role, Stroke::Bold, Fill::Wash}});
    if (role == Role::Ink && census_.boxes.size() > BroadPhaseSetup::mostNamed && !line.as<NodeCut>())
      drawing.add(Label{{box.x.centre(), box.y.max}, setup_.bodyLabel(id), role, {0, 1}});
  };
  if (!regions_.empty())
    wash(regions_.back().outline);
  for (const BodyId id : line.as<NodeCut>() ? onCut_ : BodyIds())
    ring(id, Role::Ink);
  if (swept_) {
    const double x = census_.boxes[swept_->id].x.min;
    const Interval y = widened(setup_.arena.y, 0.5 * setup_.arena.y.size());
    drawing.add(Path{{{x, y.min}, {x, y.max}}, {Role::Gap, Stroke::Dashed}});
    if (line.as<BodySwept>())
      ring(swept_->id, Role::Ink);
    for (const BodyId id : swept_->active)
      ring(id, Role::Gap);
  }
  if (const auto* filed = line.as<BodyFiled>()) {
    if (filed->fits)
      wash(rectangleOf(cellsUnder(census_.boxes[filed->id])));
    ring(filed->id, Role::Ink);
  }
  if (const auto* pair = line.as<PairOffered>()) {
    const Bounds shared = common(cellsUnder(census_.boxes[pair->a]), cellsUnder(census_.boxes[pair->b]));
    if (setup_.method == BroadPhase::Grid && std::min(shared.x.size(), shared.y.size()) > 0)
      wash(rectangleOf(shared));
    ring(pair->a, Role::Ink);
    ring(pair->b, Role::Ink);
    drawing.add(Path{linkBetween(census_.boxes[pair->a], census_.boxes[pair->b]), {Role::Ink, Stroke::Bold}});
  }
}

}  // namespace rebond
