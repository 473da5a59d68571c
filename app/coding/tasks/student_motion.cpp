#include "app/coding/tasks/student_motion.h"

#include "app/coding/tasks/task_parts.h"
#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "model/integrators/reference.h"
#include "views/labs/registry.h"

namespace rebond {

namespace {

Vec3 withComponent(Vec3 vector, Component along, double value) {
  *std::array{&vector.x, &vector.y, &vector.z}.at(static_cast<std::size_t>(along)) = value;
  return vector;
}

/// One coordinate of a motion, by itself.
class LoneCoordinate {
 public:
  explicit LoneCoordinate(Dynamics dynamics) : dynamics_(std::move(dynamics)) {}

  const Dynamics& dynamics() const { return dynamics_; }
  Vec2 start() const {
    return {dynamics_.start.position[dynamics_.along], dynamics_.start.velocity[dynamics_.along]};
  }

  double operator()(double t, double x, double v) const {
    const State& start = dynamics_.start;
    return accelerationOf(dynamics_.system, t,
                          {withComponent(start.position, dynamics_.along, x),
                           withComponent(start.velocity, dynamics_.along, v)})[dynamics_.along];
  }

  /// Whether the other coordinates, as they truly move, leave its acceleration as it is.
  bool standsAlone() const {
    constexpr int samples = 16;
    TrueMotion truth(dynamics_.start);
    for (int i = 1; i <= samples; ++i) {
      const double t = dynamics_.h * static_cast<double>(dynamics_.ticks) * i / (samples + 0.3);
      const State state = truth.at(dynamics_.system, t);
      const double whole = accelerationOf(dynamics_.system, t, state)[dynamics_.along];
      if (std::abs((*this)(t, state.position[dynamics_.along], state.velocity[dynamics_.along]) - whole) >
          1e-9 * std::abs(whole))
        return false;
    }
    return true;
  }

 private:
  Dynamics dynamics_;
};

/// The position and the velocity at each step, up to a fault or to what is not a number.
std::vector<Vec2> studentStates(const LoneCoordinate& motion, StudentProcess& student, double h, Tick steps,
                                Reply& last) {
  std::vector<Vec2> states{motion.start()};
  for (Tick step = 0; step < steps; ++step) {
    last = student.call({{}, {static_cast<double>(step) * h}, {states.back().x}, {states.back().y}, {h}},
                        std::cref(motion));
    if (last.fault || !isFinite(Vec2{last.answer[0], last.answer[1]}))
      break;
    states.push_back({last.answer[0], last.answer[1]});
  }
  return states;
}

/// From the largest error of position at eight times, as the step is halved.
QString measuredOrder(const LoneCoordinate& motion, StudentProcess& student) {
  constexpr std::size_t checkpoints = 8;
  const Dynamics& dynamics = motion.dynamics();
  const double horizon = std::min(dynamics.h * static_cast<double>(dynamics.ticks),
                                  4 * timeScaleOf(dynamics.system, dynamics.start));
  TrueMotion truth(dynamics.start);
  std::array<double, checkpoints> exact{};
  double size = std::abs(motion.start().x);
  for (std::size_t i = 0; i < checkpoints; ++i) {
    exact.at(i) = truth.at(dynamics.system, horizon * static_cast<double>(i + 1) / checkpoints)
                      .position[dynamics.along];
    size = std::max(size, std::abs(exact.at(i)));
  }
  std::vector<double> errors;
  for (std::size_t steps = checkpoints; steps <= 512; steps *= 2) {
    Reply last;
    const std::vector<Vec2> states =
        studentStates(motion, student, horizon / static_cast<double>(steps), static_cast<Tick>(steps), last);
    if (last.fault)
      return {};
    double error = states.size() > steps ? 0 : notANumber;
    for (std::size_t i = 0; i < checkpoints && !std::isnan(error); ++i)
      error = std::max(std::abs(states[(i + 1) * steps / checkpoints].x - exact.at(i)), error);
    if (error <= 1e-11 * size)
      break;
    errors.push_back(error);
  }
  if (errors.empty())
    return CodeText::tr("exact here");
  const double order = errors.size() > 1 ? std::log2(errors[errors.size() - 2] / errors.back()) : notANumber;
  return std::isfinite(order) ? CodeText::tr("order %1").arg(fixed(std::max(order, 0.0), 1)) : QString();
}

}  // namespace

StudentView motionViewOf(const Scene& scene, StudentProcess& student, Method method) {
  const std::optional<Dynamics> dynamics = startLab(scene)->dynamics();
  if (!dynamics || !LoneCoordinate(*dynamics).standsAlone())
    throw InputError(CodeText::tr(
        "Your function takes plain numbers, so it needs a force that depends on one coordinate only, from t = 0. Try a spring, a pendulum or linear drag."));
  const LoneCoordinate motion(*dynamics);
  const auto force = [&](double t, Vec3 x, Vec3 v) { return Vec3{motion(t, x.x, v.x), 0, 0}; };
  StudentView view;
  const Tick steps = std::min(dynamics->ticks, mostStudentSteps);
  const std::vector<Vec2> states = studentStates(motion, student, dynamics->h, steps, view.reply);
  std::vector<Vec2> positions;
  std::vector<Vec2> velocities;
  State ours{{motion.start().x, 0, 0}, {motion.start().y, 0, 0}};
  view.isRight = !view.reply.fault;
  for (const Vec2 state : states) {
    const double t = static_cast<double>(positions.size()) * dynamics->h;
    positions.push_back({t, state.x});
    velocities.push_back({t, state.y});
    const Vec2 expected{ours.position.x, ours.velocity.x};
    view.isRight = view.isRight && length(state - expected) <= 1e-6 * (1 + length(expected));
    ours = stepWith(method, force, ours, t, dynamics->h);
  }
  view.isRight = view.isRight && (std::ssize(states) > steps || !isFinite(ours));
  const QString order = view.reply.fault ? QString() : measuredOrder(motion, student);
  const QString name = order.isEmpty() ? CodeText::tr("Your code") : CodeText::tr("Your code: %1").arg(order);
  view.curves = {{"position", studentCurve(name, positions)}, {"velocity", studentCurve(name, velocities)}};
  view.remark = view.isRight ? CodeText::tr("Here your curve is that of the method.")
                             : CodeText::tr("Here your curve leaves that of the method.");
  if (steps < dynamics->ticks)
    view.remark += ' ' + CodeText::tr("It is drawn for %1 steps.").arg(wholeNumber(steps));
  return view;
}

}  // namespace rebond
