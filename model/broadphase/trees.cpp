#include "model/broadphase/trees.h"

#include <bit>

#include "model/core/transform.h"

namespace rebond {
namespace {

/// A bit for each part that a box reaches.
unsigned partsReached(const Cut& cut, const Bounds& box) {
  const unsigned first = cut[0].sidesOf(box);
  if (cut.size() == 1)
    return first;
  const unsigned second = cut[1].sidesOf(box);
  return ((second & 1) != 0 ? first : 0) | ((second & 2) != 0 ? first << 2 : 0);
}

}  // namespace

unsigned CutLine::sidesOf(const Bounds& box) const {
  const auto [left, right] =
      std::minmax({normal.x * (box.x.min - point.x), normal.x * (box.x.max - point.x)});
  const auto [low, high] = std::minmax({normal.y * (box.y.min - point.y), normal.y * (box.y.max - point.y)});
  // Rounded operations keep the order of their operands, so a point that two boxes share lies within both
  // ranges.
  return (left + low <= 0 ? 1 : 0) | (right + high >= 0 ? 2 : 0);
}

Cut cutInFour(const TreeNode& node, std::span<const Bounds> /*boxes*/) {
  return {{node.square.centre(), {1, 0}}, {node.square.centre(), {0, 1}}};
}

Cut cutAtMedian(const TreeNode& node, std::span<const Bounds> boxes) {
  std::vector<Vec2> centres;
  centres.reserve(node.inside.size());
  Vec2 mean;
  for (const BodyId id : node.inside)
    mean = mean + centres.emplace_back(boxes[id].centre()) / static_cast<double>(node.inside.size());
  Vec2 doubled;  // the offsets squared as complex numbers, so that opposite ones add up
  for (const Vec2 centre : centres) {
    const auto [x, y] = centre - mean;
    doubled = doubled + Vec2{x * x - y * y, 2 * x * y};
  }
  const Vec2 normal = direction(angleOf(doubled) / 2);
  const auto median = centres.begin() + std::ssize(centres) / 2;
  const auto along = [&](Vec2 centre) { return dot(centre, normal); };
  std::ranges::nth_element(centres, median, {}, along);
  // Half-way to the body before it, so as not to cut through either if there is room.
  return {{lerp(*std::ranges::max_element(centres.begin(), median, {}, along), *median, 0.5), normal}};
}

Division divide(const TreeNode& node, const Cut& cut, std::span<const Bounds> boxes) {
  Division division;
  std::vector<TreeNode>& parts = division.parts;
  const Vec2 quarter = node.square.size() / 4;
  for (unsigned part = 0; part < 1U << cut.size(); ++part) {
    const Vec2 offset{(part & 1) != 0 ? quarter.x : -quarter.x, (part & 2) != 0 ? quarter.y : -quarter.y};
    parts.push_back({boundsAround(node.square.centre() + offset, quarter), {}, {}, node.depth + 1, part});
  }
  const auto handDown = [&](BodyId id, unsigned reached) {
    for (TreeNode& part : parts) {
      if ((reached >> part.part & 1) != 0)
        part.above.push_back(id);
    }
  };
  for (const BodyId id : node.above)
    handDown(id, partsReached(cut, boxes[id]));
  for (const BodyId id : node.inside) {
    if (const unsigned reached = partsReached(cut, boxes[id]); std::has_single_bit(reached)) {
      parts[std::countr_zero(reached)].inside.push_back(id);
    } else {
      division.onCut.push_back(id);
      handDown(id, reached);
    }
  }
  std::erase_if(parts, [](const TreeNode& part) { return part.inside.empty(); });
  return division;
}

TreeNode rootOf(const PairSearch& search) {
  Bounds all;
  for (const Bounds& box : search.boxes)
    all = united(all, box);
  const double half = std::max(all.x.size(), all.y.size()) / 2;
  return {boundsAround(all.centre(), {half, half}), search.everyBody()};
}

}  // namespace rebond
