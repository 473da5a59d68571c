#pragma once

#include <array>
#include <cstdint>
#include <iterator>
#include <optional>

#include "model/shapes/convex.h"

namespace rebond {

/// Where an axis comes from. A round end has no side: it gives the axis through its centre (`from`) and the
/// nearest vertex of the other shape (`to`).
enum class SideSource : std::uint8_t { ShapeA, ShapeB, RoundEnd };

/// The sides whose normals may separate two shapes, each direction once. Listed lazily and with no
/// allocation, since the test often stops after one or two.
class CandidateSides {
 public:
  CandidateSides(const Convex& a, const Convex& b) : a_(a), b_(b) {
    if (a.radius > 0 || b.radius > 0)
      addRoundEnds();
  }

  class Iterator {
   public:
    explicit Iterator(const CandidateSides& list)
        : list_(list), side_(list.a_.sides.data()), end_(side_ + list.a_.sides.size()) {
      settle();
    }
    const Side& operator*() const { return *side_; }
    SideSource source() const { return source_; }
    bool operator==(std::default_sentinel_t /*end*/) const { return side_ == end_; }
    void operator++() {
      ++side_;
      settle();
    }

   private:
    void settle() {
      if (source_ == SideSource::ShapeA && side_ == end_)
        enter(SideSource::ShapeB, list_.b_.sides.data(), list_.b_.sides.size());
      if (source_ != SideSource::ShapeB)
        return;
      while (side_ != end_ && list_.a_.sectors[side_->sector] && hasParallelSide(list_.a_, side_->normal))
        ++side_;
      if (side_ == end_)
        enter(SideSource::RoundEnd, list_.roundEnds_ ? list_.roundEnds_->data() : nullptr,
              list_.roundEndCount_);
    }
    void enter(SideSource source, const Side* first, std::size_t count) {
      source_ = source;
      side_ = first;
      end_ = first + count;
    }

    const CandidateSides& list_;
    const Side* side_;
    const Side* end_;
    SideSource source_ = SideSource::ShapeA;
  };

  Iterator begin() const { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }

 private:
  void addRoundEnds();

  const Convex& a_;
  const Convex& b_;
  std::optional<std::array<Side, 2>> roundEnds_;  ///< Polygons do not pay for clearing it.
  std::size_t roundEndCount_ = 0;
};

}  // namespace rebond
