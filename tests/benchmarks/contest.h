#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace rebond {

/// Our code against a peer's on the same work. With no peer, it is measured against one 60 Hz frame.
struct Contest {
  using Runner = void (*)(benchmark::State&);

  std::string name;
  double target = 1;  ///< The highest acceptable ratio of ours to the peer's.
  Runner ours = nullptr;
  Runner peer = nullptr;
  std::string peerName = "one 60 Hz frame";
  double operations = 1;                      ///< In one iteration.
  std::map<std::string, Runner> others = {};  ///< Timed in the same rounds, and only printed.
  std::map<std::string, double> (*details)() = nullptr;
};

std::vector<Contest> modelContests();
std::vector<Contest> broadPhaseContests();
std::vector<Contest> pileContests();
std::vector<Contest> processContests();
std::vector<Contest> timelineContests();
std::vector<Contest> windowContests();

}  // namespace rebond
