#include "views/run/least_squares.h"

#include <cmath>
#include <exception>
#include <numeric>

#include <cminpack.h>

namespace rebond {
namespace {

/// Below this share of its own size, what is left of a column of the Jacobian is the model's noise.
constexpr double leastIndependence = 1e-4;

double dotOf(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The solver knows no bounds. Mirroring at them keeps a slope, which clamping would not.
Numbers mirrored(const double* unknowns, const std::vector<Interval>& allowed) {
  Numbers inside;
  for (const Interval range : allowed) {
    const double value = unknowns[inside.size()];
    inside.push_back(std::isfinite(value) ? range.clamp(2 * range.clamp(value) - value) : range.clamp(0));
  }
  return inside;
}

/// How the residuals change with one unknown. The step grows until that stands out from rounding, since an
/// unknown near 0 says nothing of its own scale.
Numbers slopeOf(const LeastSquares& problem, const Numbers& at, const Numbers& residuals, std::size_t which,
                bool isCentred) {
  const Interval allowed = problem.allowed[which];
  const double noise = 1e-7 * std::sqrt(sumOfSquares(problem.observed) + sumOfSquares(residuals));
  Numbers change(residuals.size());
  double step = (isCentred ? 1e-5 : 1e-6) * (at[which] == 0 ? 1 : std::abs(at[which]));
  for (int trial = 0; trial < 12 && step < allowed.size() / 2; ++trial, step *= 30) {
    Numbers ahead = at;
    Numbers behind = at;
    ahead[which] += allowed.contains(at[which] + step) ? step : -step;
    behind[which] = isCentred ? allowed.clamp(2 * at[which] - ahead[which]) : at[which];
    std::ranges::transform(problem.residualsAt(ahead), behind == at ? residuals : problem.residualsAt(behind),
                           change.begin(), std::minus());
    if (sumOfSquares(change) > noise * noise) {
      for (double& value : change)
        value /= ahead[which] - behind[which];
      return change;
    }
  }
  return Numbers(residuals.size());
}

struct Solving {
  const LeastSquares& problem;
  std::exception_ptr failure = {};
};

/// MINPACK asks for the residuals with 1, and for their Jacobian with 2.
int answerMinpack(void* context, int count, int unknowns, const double* at, double* residuals,
                  double* jacobian, int stride, int wanted) {
  auto& [problem, failure] = *static_cast<Solving*>(context);
  try {
    const Numbers inside = mirrored(at, problem.allowed);
    if (wanted == 1)
      std::ranges::copy(problem.residualsAt(inside), residuals);
    for (std::ptrdiff_t j = 0; wanted == 2 && j < unknowns; ++j) {
      const double sign = inside[j] == at[j] ? 1 : -1;
      std::ranges::transform(slopeOf(problem, inside, Numbers(residuals, residuals + count), j, false),
                             jacobian + j * stride, [&](double slope) { return sign * slope; });
    }
    return 0;
  } catch (...) {  // such as a Stop, which must not unwind through C
    failure = std::current_exception();
    return -1;
  }
}

/// Less its parts along some directions that are square to one another.
Numbers withoutParts(Numbers column, const std::vector<Numbers>& directions) {
  for (const Numbers& direction : directions) {
    const double part = dotOf(column, direction) / sumOfSquares(direction);
    for (std::size_t i = 0; i < column.size(); ++i)
      column[i] -= part * direction[i];
  }
  return column;
}

bool standsOut(const Numbers& rest, const Numbers& column) {
  return sumOfSquares(rest) > leastIndependence * leastIndependence * sumOfSquares(column);
}

}  // namespace

double sumOfSquares(const Numbers& numbers) {
  return dotOf(numbers, numbers);
}

Numbers LeastSquares::residualsAt(const Numbers& unknowns) const {
  constexpr double farOff = 1e125;  // for a model that blows up
  Numbers residuals = model(unknowns);
  for (std::size_t i = 0; i < residuals.size(); ++i)
    residuals[i] = std::abs(residuals[i]) < farOff ? residuals[i] - observed[i] : farOff;
  return residuals;
}

double LeastSquares::squaresAt(const Numbers& unknowns) const {
  return sumOfSquares(residualsAt(unknowns));
}

Numbers LeastSquares::solvedFrom(Numbers start, double tolerance, int mostIterations) const {
  const auto m = static_cast<int>(observed.size());
  const auto n = static_cast<int>(start.size());
  Numbers residuals(m);
  Numbers jacobian(observed.size() * start.size());
  Numbers scratch(m);
  std::vector<Numbers> small(5, Numbers(n));
  std::vector<int> pivots(n);
  int evaluations = 0;
  int jacobians = 0;
  Solving solving{*this};
  lmder(answerMinpack, &solving, m, n, start.data(), residuals.data(), jacobian.data(), m, tolerance,
        tolerance, 0, mostIterations, small[0].data(), 1, 100, 0, &evaluations, &jacobians, pivots.data(),
        small[1].data(), small[2].data(), small[3].data(), small[4].data(), scratch.data());
  if (solving.failure)
    std::rethrow_exception(solving.failure);
  return mirrored(start.data(), allowed);
}

// The diagonal of the inverse of JᵀJ is 1 over the squared length of what each column has of its own. Working
// it out so also tells which unknowns are tangled when there is no inverse.
std::vector<LeastSquares::Sensitivity> LeastSquares::sensitivitiesAt(const Numbers& unknowns) const {
  const Numbers residuals = residualsAt(unknowns);
  std::vector<Numbers> columns;
  columns.reserve(unknowns.size());
  for (std::size_t j = 0; j < unknowns.size(); ++j)
    columns.push_back(slopeOf(*this, unknowns, residuals, j, true));
  std::vector<Sensitivity> all;
  for (const Numbers& column : columns) {
    std::vector<Numbers> others;
    for (const Numbers& other : columns) {
      if (Numbers rest = withoutParts(other, others); &other != &column && standsOut(rest, other))
        others.push_back(std::move(rest));
    }
    const Numbers own = withoutParts(column, others);
    all.push_back({1 / std::sqrt(sumOfSquares(own)), sumOfSquares(column) > 0, standsOut(own, column)});
  }
  return all;
}

}  // namespace rebond
