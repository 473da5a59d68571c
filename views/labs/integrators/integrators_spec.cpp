#include "lessons/format/input_error.h"
#include "lessons/format/limits.h"
#include "lessons/format/numbers.h"
#include "views/labs/integrators/experiment.h"
#include "views/labs/integrators/integrators_lab.h"

namespace rebond {
namespace {

Parameters launch(Vec2 position, Vec2 velocity, double duration) {
  return {{"x0", position.x},
          {"y0", position.y},
          {"vx0", velocity.x},
          {"vy0", velocity.y},
          {"duration", duration}};
}

void checkStepCount(const Scene& scene) {
  if (stepCountOf(scene) > limits::runSteps) {
    throw InputError(
        MotionText::tr(
            "This run would take %1 steps, and the limit is %2 million. Lengthen the step h or shorten the duration.")
            .arg(significant(stepCountOf(scene), 8))
            .arg(limits::runSteps / 1'000'000));
  }
}

}  // namespace

LabSpec describeIntegrators() {
  const auto isSpring = [](const Scene& scene) { return scene.choice("system") == "spring"; };
  const auto falls = [](const Scene& scene) { return scene.choice("system") != "spring"; };
  const auto hasDrag = [](const Scene& scene) { return scene.choice("system") == "linear-drag"; };
  const auto hasSeveralMethods = [](const Scene& scene) { return scene.choices("methods").size() > 1; };

  const ChoiceKind systems{{{"projectile", MotionText::tr("Projectile"), launch({0, 0}, {8, 9}, 2)},
                            {"linear-drag", MotionText::tr("Linear drag"), launch({0, 0}, {12, 12}, 2)},
                            {"spring", MotionText::tr("Spring"), launch({1, 0}, {0, 0}, 6)}}};
  std::vector<Option> methods;
  methods.reserve(methodInfos.size());
  for (const MethodInfo& info : methodInfos)
    methods.push_back({info.id, MotionText::tr(info.name)});
  const std::vector<Option> charts{{"position", MotionText::tr("Position")},
                                   {"velocity", MotionText::tr("Velocity")},
                                   {"error", MotionText::tr("Error")}};
  const NumberKind position{"m", {-limits::coordinate, limits::coordinate}, {-10, 10}};
  const NumberKind velocity{"m/s", {-1e9, 1e9}, {-20, 20}};

  LabSpec spec;
  spec.id = "integrators";
  spec.title = MotionText::tr("Integrators");
  spec.summary = MotionText::tr("Race five numerical methods against the exact motion.");
  spec.parameters = {
      {"system", MotionText::tr("System"), systems, std::string("spring"), true},
      {"h", MotionText::tr("Step h"), NumberKind{"s", {1e-9, 1e4}, {0.001, 0.5}, true}, 1.0 / 30, true},
      {"stiffness", MotionText::tr("Stiffness k"), NumberKind{"N/m", {0, 1e9}, {1, 1000}, true}, 9.87, true,
       isSpring},
      {"drag", MotionText::tr("Drag b"), NumberKind{"kg/s", {0, 1e9}, {0, 10}}, 1.0, true, hasDrag},
      {"duration", MotionText::tr("Duration"), NumberKind{"s", {0, 1e9}, {0.1, 100}, true}, 6.0, true},
      {"methods", MotionText::tr("Methods"), ChoiceKind{methods, true}, Choices{"euler", "semi-implicit"},
       true},
      {"inside", MotionText::tr("Step line by line"), SwitchKind{}, false, true},
      {"follow", MotionText::tr("Code shown"), ChoiceKind{methods}, std::string("euler"), false,
       hasSeveralMethods},
      {"charts", MotionText::tr("Charts"), ChoiceKind{charts, true, true}, Choices{"position", "velocity"}},
      {"component", MotionText::tr("Component"), ChoiceKind{{{"x", "x"}, {"y", "y"}, {"z", "z"}}},
       std::string("y"), false, falls},
      {"progressive", MotionText::tr("Draw as time goes"), SwitchKind{}, false},
      {"by_hand", MotionText::tr("Table of first steps"), SwitchKind{}, false},
      {"g", MotionText::tr("Gravity g"), NumberKind{"m/s²", {-1e6, 1e6}, {0, 25}}, 9.81, false, falls},
      {"mass", MotionText::tr("Mass m"), NumberKind{"kg", {1e-9, 1e12}, {0.1, 10}, true}, 1.0},
      {"damping", MotionText::tr("Damping c"), NumberKind{"kg/s", {0, 1e9}, {0, 10}}, 0.0, false, isSpring},
      {"x0", MotionText::tr("Initial x"), position, 0.0},
      {"y0", MotionText::tr("Initial y"), position, 0.0, false, falls},
      {"z0", MotionText::tr("Initial z"), position, 0.0, false, falls},
      {"vx0", MotionText::tr("Initial vx"), velocity, 0.0},
      {"vy0", MotionText::tr("Initial vy"), velocity, 0.0, false, falls},
      {"vz0", MotionText::tr("Initial vz"), velocity, 0.0, false, falls},
  };
  spec.views = {{"scene", MotionText::tr("Scene")}};
  for (const Option& chart : charts)
    spec.views.push_back({QString::fromStdString(chart.id), chart.label});
  spec.opening = {{"x0", 1.0}};
  spec.checkScene = checkStepCount;
  return spec;
}

}  // namespace rebond
