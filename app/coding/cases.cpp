#include "app/coding/cases.h"

namespace rebond {

namespace {

using ArgumentType = Signature::Type;

/// Ties go by the numbers, so that the order is the same on every machine.
void putSimplestFirst(std::vector<Case>& cases) {
  std::ranges::sort(cases, {},
                    [](const Case& one) { return std::pair<double, const Case&>(intricacyOf(one), one); });
}

/// Every shape, moved along one axis.
Case shiftedCase(const Signature& signature, Case given, std::size_t axis, double offset) {
  for (std::size_t i = 0; i < given.size(); ++i) {
    const ArgumentType type = signature.parameters[i];
    const std::size_t stride = strideOf(type) > 0 ? strideOf(type) : given[i].size();
    for (std::size_t place = axis;
         type >= ArgumentType::Circle && type <= ArgumentType::Boxes && place < given[i].size();
         place += stride)
      given[i][place] = std::round(1000 * (given[i][place] + offset)) / 1000;
  }
  return given;
}

/// Every number through a function, but for those of a direction if `sparesVectors`.
Case mappedCase(const Signature& signature, Case given, double (*change)(double), bool sparesVectors) {
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!sparesVectors || signature.parameters[i] != ArgumentType::Vector)
      std::ranges::transform(given[i], given[i].begin(), change);
  }
  return given;
}

std::vector<Case> neighboursOf(const Signature& signature, const Case& given) {
  std::vector<Case> all;
  for (const bool sparesVectors : {false, true}) {
    all.push_back(
        mappedCase(signature, given, [](double number) { return std::round(number); }, sparesVectors));
    all.push_back(
        mappedCase(signature, given, [](double number) { return std::round(number / 2); }, sparesVectors));
  }
  for (const double offset : {1.0, -1.0, 8.0, -8.0, 500.0, -500.0})
    all.insert(all.end(),
               {shiftedCase(signature, given, 0, offset), shiftedCase(signature, given, 1, offset)});
  for (std::size_t i = 0; i < given.size(); ++i) {
    const auto stride = static_cast<std::ptrdiff_t>(strideOf(signature.parameters[i]));
    for (std::ptrdiff_t first = 0; stride > 0 && first < std::ssize(given[i]); first += stride) {
      Numbers& fewer = all.emplace_back(given)[i];
      fewer.erase(fewer.begin() + first, fewer.begin() + first + stride);
    }
    for (std::size_t place = 0; place < given[i].size(); ++place) {
      const double number = given[i][place];
      for (const double simpler : {0.0, std::trunc(number / 2), std::floor(number), std::ceil(number),
                                   number - std::copysign(1, number), -number})
        all.emplace_back(given)[i][place] = simpler;
    }
  }
  return all;
}

}  // namespace

std::vector<std::vector<Case>> casesOf(const CodeTask& task, std::uint64_t seed) {
  constexpr std::size_t casesOfAKind = 25;
  constexpr int mostDraws = 10'000;
  Random random(seed);
  std::vector<std::vector<Case>> groups(task.groups().size());
  std::size_t wanted = 0;
  for (const bool isWhole : {false, true}) {
    wanted += casesOfAKind;
    const auto isShort = [&](const std::vector<Case>& cases) { return cases.size() < wanted; };
    for (int draws = 0; draws < mostDraws && std::ranges::any_of(groups, isShort); ++draws) {
      Case given = task.draw({random, isWhole});
      if (const int group = task.groupOf(given); group >= 0 && isShort(groups[group]))
        groups[group].push_back(std::move(given));
    }
  }
  for (std::vector<Case>& cases : groups)
    putSimplestFirst(cases);
  return groups;
}

bool hasDecimals(const Case& given) {
  return std::ranges::any_of(given.front(), [](double number) { return number != std::round(number); });
}

double intricacyOf(const Case& given) {
  double intricacy = 0;
  for (const Numbers& numbers : given) {
    for (const double number : numbers)
      intricacy += 5 + std::abs(number) + (number < 0 ? 0.5 : 0) + (number == std::round(number) ? 0 : 1000);
  }
  return intricacy;
}

Case shrunk(const CodeTask& task, Case given, const std::function<bool(const Case&)>& fails) {
  constexpr int mostRounds = 200;
  const int group = task.groupOf(given);
  for (int round = 0; round < mostRounds; ++round) {
    std::vector<Case> simpler = neighboursOf(task.signature(), given);
    std::erase_if(simpler, [most = intricacyOf(given)](const Case& one) { return intricacyOf(one) >= most; });
    putSimplestFirst(simpler);
    const auto found = std::ranges::find_if(
        simpler, [&](const Case& one) { return task.groupOf(one) == group && fails(one); });
    if (found == simpler.end())
      break;
    given = *found;
  }
  return given;
}

}  // namespace rebond
