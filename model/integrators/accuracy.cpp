#include "model/integrators/accuracy.h"

#include <span>

#include "model/core/interval.h"
#include "model/integrators/first_order.h"
#include "model/integrators/reference.h"

namespace rebond {
namespace {

constexpr int finestDivision = 2'048;  // steps between checkpoints

double slopeThrough(std::span<const AccuracyStudy::Sample> samples) {
  double meanLogStep = 0;
  for (const auto& sample : samples)
    meanLogStep += std::log(sample.h) / static_cast<double>(samples.size());
  double covariance = 0;
  double variance = 0;
  for (const auto& sample : samples) {
    const double offset = std::log(sample.h) - meanLogStep;
    covariance += offset * std::log(sample.error);
    variance += offset * offset;
  }
  return covariance / variance;
}

}  // namespace

int evaluationsPerStep(Method method) {
  int count = 0;
  stepWith(method, [&](double, Vec3, Vec3) { return Vec3{static_cast<double>(++count), 0, 0}; }, {}, 0, 1);
  return count;
}

AccuracyStudy::AccuracyStudy(System system, const State& start, double duration)
    : system_(std::move(system)),
      start_(start),
      horizon_(std::min(duration, 40 * timeScaleOf(system_, start))) {
  TrueMotion motion(start);
  for (int i = 0; i < checkpoints; ++i) {
    truth_.at(i) = motion.at(system_, horizon_ * (i + 1) / checkpoints).position;
    size_ = std::max({size_, length(start.position), length(truth_.at(i))});
  }
}

double AccuracyStudy::errorWith(Method method, int stepsPerCheckpoint) const {
  const double h = horizon_ / checkpoints / stepsPerCheckpoint;
  return std::visit(
      [&](const auto& system) {
        State state = start_;
        double worst = 0;
        int step = 0;
        for (const Vec3 truth : truth_) {
          for (int i = 0; i < stepsPerCheckpoint; ++i)
            state = stepWith(method, system, state, h * step++, h);
          const double error = length(state.position - truth);
          worst = std::isfinite(error) ? std::max(worst, error) : infinity;
        }
        return worst;
      },
      system_);
}

AccuracyStudy::Convergence AccuracyStudy::convergence(Method method) const {
  Convergence result{{}, std::nullopt, true};
  for (int division = 1; division <= finestDivision; division *= 2) {
    const double error = errorWith(method, division);
    if (error <= 1e-11 * size_)
      break;  // rounding from here on
    result.isExact = false;
    if (error <= 10 * size_)
      result.samples.push_back({horizon_ / checkpoints / division, error});
  }
  if (result.samples.size() >= 3)
    result.order = slopeThrough(std::span(result.samples).last(3));
  return result;
}

AccuracyStudy::Cost AccuracyStudy::cost(Method method, double accuracy) const {
  const double perDivision = checkpoints * evaluationsPerStep(method);
  int enough = 1;
  while (enough <= finestDivision && errorWith(method, enough) > accuracy)
    enough *= 2;
  if (enough > finestDivision) {
    const Convergence measured = convergence(method);
    if (!measured.order || *measured.order < 0.5 || accuracy < 1e-11 * size_)
      return {notANumber};
    const Sample finest = measured.samples.back();
    return {perDivision * horizon_ / checkpoints / finest.h *
                std::pow(finest.error / accuracy, 1 / *measured.order),
            true};
  }
  for (int tooFew = enough / 2; enough - tooFew > 1;) {
    const int middle = (tooFew + enough) / 2;
    (errorWith(method, middle) > accuracy ? tooFew : enough) = middle;
  }
  return {perDivision * enough};
}

}  // namespace rebond
