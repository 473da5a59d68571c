#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace rebond {

/// What a contest measures.
struct Reading {
  double ours = 0;
  double peer = 0;
  std::string unit;
  std::string peerName = "one 60 Hz frame";
  std::map<std::string, double> details = {};
};

inline double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Our code against the fastest of its peers on the same work. With no peer, it is measured against one 60 Hz
/// frame.
struct Contest {
  using Runner = void (*)(benchmark::State&);

  std::string name;
  double target = 1;  ///< The highest acceptable ratio of ours to the peer's.
  Runner ours = nullptr;
  std::map<std::string, Runner> peers = {};
  double operations = 1;  ///< In one iteration.
  std::map<std::string, double> (*details)() = nullptr;
  Reading (*read)() = nullptr;  ///< In place of the runners, for what is not a loop to time.
};

std::vector<Contest> modelContests();
std::vector<Contest> broadPhaseContests();
std::vector<Contest> desktopContests();
std::vector<Contest> pileContests();
std::vector<Contest> processContests();
std::vector<Contest> timelineContests();
std::vector<Contest> windowContests();

}  // namespace rebond
