#pragma once

#include "model/broadphase/pair_search.h"

// A quadtree and a BSP tree differ only in how they cut a region. A body that a cut goes through stays at
// that node, so none is ever stored twice, and coincident bodies end the search at once.

namespace rebond {

struct CutLine {
  Vec2 point;
  Vec2 normal;

  /// Bit 0 if the box reaches behind the line, bit 1 if ahead of it. Rounding can only add a bit.
  unsigned sidesOf(const Bounds& box) const;
};

struct TreeNode {
  Bounds square;  ///< Used by the quadtree alone.
  BodyIds inside;
  BodyIds above = {};  ///< Those that stayed higher up, and reach into this region.
  int depth = 0;
  unsigned part = 0;  ///< Of its parent: bit i is set if it lies ahead of line i.
};

using Cut = std::vector<CutLine>;
Cut cutInFour(const TreeNode& node, std::span<const Bounds> boxes);
/// Through the median body, square to the direction in which the bodies are most spread out.
Cut cutAtMedian(const TreeNode& node, std::span<const Bounds> boxes);

struct Division {
  BodyIds onCut;
  std::vector<TreeNode> parts;  ///< Those that hold a body.
};
Division divide(const TreeNode& node, const Cut& cut, std::span<const Bounds> boxes);
TreeNode rootOf(const PairSearch& search);

struct NodeEntered {
  int depth;
  unsigned part;
  std::size_t count;
  bool isLeaf;
};
struct NodeCut {
  Cut cut;
  BodyIds onCut;
};

struct TreeRules {
  static constexpr int deepest = 60;
  Cut (*cut)(const TreeNode&, std::span<const Bounds>);
  std::size_t capacity;

  bool hasFewEnough(const TreeNode& node) const {
    return node.inside.size() <= capacity || node.depth >= deepest;
  }
};

template <class Trace = NoTrace>
void searchTree(const TreeNode& node, const TreeRules& rules, PairSearch& search, Trace&& trace = {}) {
  const BodyIds& inside = node.inside;
  const BodyIds& above = node.above;
  bool isLeaf = rules.hasFewEnough(node);
  trace(NodeEntered{node.depth, node.part, inside.size(), isLeaf});
  if (isLeaf) {
    testAmong(inside, search, trace);
    testBetween(above, inside, search, trace);
    return;
  }
  Cut cut = rules.cut(node, search.boxes);
  Division d = divide(node, cut, search.boxes);
  trace(NodeCut{cut, d.onCut});
  testAmong(d.onCut, search, trace);
  testBetween(above, d.onCut, search, trace);
  for (const TreeNode& part : d.parts)
    searchTree(part, rules, search, trace);
}

}  // namespace rebond
