#pragma once

#include <cstdint>

namespace rebond {

/// Seeded random numbers that are the same on every platform, in a state small enough to copy freely.
/// The method is SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  double between(double min, double max) {
    return min + (max - min) * static_cast<double>(next() >> 11) * 0x1p-53;
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

}  // namespace rebond
