#include "views/run/fit.h"

#include "lessons/data/data_table.h"
#include "lessons/scene/data_json.h"
#include "lessons/scene/settings.h"
#include "lessons/text/numbers.h"
#include "model/core/ordering.h"
#include "model/core/random.h"
#include "views/run/least_squares.h"

namespace rebond {
namespace {

constexpr int mostPointsToSearch = 150;  // of a channel, until the right valley is found
constexpr double searchTolerance = 1e-8;

Channels channelsToFit(const SavedScene& saved, const LabSpec& lab) {
  if (!saved.data)
    throw InputError(DataText::tr("There are no measurements to fit."));
  return fittedChannels(usableChannels(*saved.data, measuringOf(lab).measurands(saved.scene)));
}

/// About each channel's mean.
double spreadOf(const Channels& channels) {
  double squares = 0;
  for (const Channel& channel : channels) {
    double mean = 0;
    for (const Vec2 point : channel.points)
      mean += point.y / static_cast<double>(channel.points.size());
    for (const Vec2 point : channel.points)
      squares += (point.y - mean) * (point.y - mean);
  }
  return squares;
}

/// An oscillation has a false minimum for each swing that the model can slip by. So a fit that fails is tried
/// again on the first points alone, then on ever more, and last from other starts.
class Fitter {
 public:
  Fitter(const Scene& scene, const Measuring& measuring, std::vector<ParameterSpec> specs, Channels channels)
      : scene_(scene),
        measuring_(measuring),
        specs_(std::move(specs)),
        channels_(std::move(channels)),
        whole_(problemOn(channels_, fitTolerance)) {}

  const LeastSquares& whole() const { return whole_; }

  Scene sceneAt(const Numbers& unknowns) const {
    Scene scene = scene_;
    for (std::size_t i = 0; i < specs_.size(); ++i)
      specs_[i].setIn(scene, kindOf(i).toStored(unknowns[i]));
    return scene;
  }

  Numbers unknownsIn(const Scene& scene) const {
    Numbers unknowns;
    for (const ParameterSpec& spec : specs_)
      unknowns.push_back(kindOf(unknowns.size()).toShown(std::get<double>(spec.valueIn(scene))));
    return unknowns;
  }

  Numbers solve() {
    const Numbers start = unknownsIn(scene_);
    best_ = start;
    bool isFound =
        std::ranges::any_of(std::array{1, 8, 32, 128}, [&](int parts) { return attempt(start, parts); });
    for (const double factor : {4.0, 0.25, 20.0, 0.05, 400.0}) {
      for (std::size_t i = 0; i < start.size() && !isFound; ++i) {
        Numbers other = start;
        other[i] = kindOf(i).allowed.clamp(factor * start[i]);
        isFound = other != start && (attempt(other, 16) || attempt(other, 1));
      }
    }
    return pinnedAtBounds(whole_.solvedFrom(best_, 1e-11, 60));
  }

 private:
  const NumberKind& kindOf(std::size_t i) const { return std::get<NumberKind>(specs_[i].kind); }

  LeastSquares problemOn(const Channels& channels, double tolerance) const {
    LeastSquares problem{[=, this](const Numbers& unknowns) {
                           return measuring_.predict(sceneAt(unknowns), channels, tolerance);
                         },
                         {},
                         {}};
    for (const Channel& channel : channels)
      std::ranges::transform(channel.points, std::back_inserter(problem.observed), &Vec2::y);
    for (std::size_t i = 0; i < specs_.size(); ++i)
      problem.allowed.push_back(kindOf(i).allowed);
    return problem;
  }

  Channels openingPart(int parts) const {
    Channels opening;
    for (const auto& [measurand, points] : channels_) {
      const std::size_t count = std::min(points.size(), std::max(points.size() / parts, specs_.size() + 3));
      const std::size_t taken = std::min<std::size_t>(count, mostPointsToSearch);
      Channel& part = opening.emplace_back(Channel{measurand});
      for (std::size_t i = 0; i < taken; ++i)
        part.points.push_back(points[i * count / taken]);
    }
    return opening;
  }

  /// True if the model then follows the points, or only noise is left.
  bool attempt(Numbers unknowns, int parts) {
    for (; parts > 0; parts /= 2)
      unknowns =
          problemOn(openingPart(parts), searchTolerance).solvedFrom(unknowns, 1e-4, parts > 1 ? 12 : 25);
    const Numbers residuals = whole_.residualsAt(unknowns);
    const double squares = sumOfSquares(residuals);
    if (squares < leastSquares_) {
      leastSquares_ = squares;
      best_ = unknowns;
    }
    double jumps = 0;  // twice the sum of squares, if each residual is independent of the next
    for (std::size_t i = 1; i < residuals.size(); ++i)
      jumps += std::pow(residuals[i] - residuals[i - 1], 2);
    return squares <= (jumps > 1.4 * squares ? 0.5 : 0.01) * spreadOf(channels_);
  }

  /// Where the best value would lie beyond a bound, such as a negative damping, the solver stalls near it.
  Numbers pinnedAtBounds(Numbers unknowns) const {
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
      Numbers pinned = unknowns;
      pinned[i] = kindOf(i).allowed.min;
      if (pinned[i] != 0 || whole_.squaresAt(pinned) > 2 * whole_.squaresAt(unknowns))
        continue;
      LeastSquares others = whole_;
      others.allowed[i] = {0, 0};
      pinned = others.solvedFrom(pinned, 1e-11, 30);
      if (whole_.squaresAt(pinned) <= whole_.squaresAt(unknowns))
        unknowns = pinned;
    }
    return unknowns;
  }

  const Scene& scene_;
  const Measuring& measuring_;
  std::vector<ParameterSpec> specs_;
  Channels channels_;
  LeastSquares whole_;
  Numbers best_;
  double leastSquares_ = infinity;
};

/// In the order of their declarations.
std::vector<ParameterSpec> chosenSpecs(const SavedScene& saved, const LabSpec& lab,
                                       const QStringList& names) {
  std::vector<ParameterSpec> specs = fittableIn(saved, lab, false);
  QStringList known;
  for (const ParameterSpec& spec : specs)
    known << QString::fromStdString(spec.id);
  Choices ids;
  std::vector<Setting> together;
  for (const QString& name : names) {
    const ParameterSpec spec = lab.settable(saved.scene, name);
    if (!known.contains(QString::fromStdString(spec.id)))
      throw InputError(
          DataText::tr(
              "The measurements cannot settle %1: it has no effect on this system's motion. These can be fitted: %2.")
              .arg(quoted(name), known.join(", ")));
    ids.push_back(spec.id);
    together.push_back({name, valueToJson(spec, spec.valueIn(saved.scene))});
  }
  try {
    withSettings(saved.scene, lab, together);
  } catch (const InputError& error) {
    throw InputError(error.cause());
  }
  if (ids.empty())
    throw InputError(DataText::tr("Choose at least one parameter to fit."));
  std::erase_if(specs, [&](const ParameterSpec& spec) { return std::ranges::count(ids, spec.id) == 0; });
  return specs;
}

void refuseUnsettled(const std::vector<ParameterSpec>& specs,
                     const std::vector<LeastSquares::Sensitivity>& sensitivities) {
  QStringList idle;
  QStringList tangled;
  for (std::size_t i = 0; i < specs.size(); ++i) {
    if (const QString id = QString::fromStdString(specs[i].id); !sensitivities[i].isSettled)
      (sensitivities[i].hasEffect ? tangled : idle)
          << (id == specs[i].label ? id : specs[i].label + " (" + id + ')');
  }
  if (!idle.isEmpty())
    throw InputError(
        DataText::tr("The measurements cannot settle %1, on which they do not depend. Fit without it.")
            .arg(idle.join(", ")));
  if (!tangled.isEmpty())
    throw InputError(
        DataText::tr(
            "The measurements cannot settle these together, since one can make up for another: %1. Give one its known value, and fit the rest.")
            .arg(tangled.join(", ")));
}

/// Null if the scene no longer has it, or has it at another value.
const ParameterSpec* specStillAt(const Estimate& estimate, const std::vector<ParameterSpec>& specs,
                                 const Scene& scene) {
  const auto spec = std::ranges::find(specs, estimate.parameter, &ParameterSpec::id);
  const auto* kind = spec == specs.end() ? nullptr : std::get_if<NumberKind>(&spec->kind);
  const bool isStill = kind && std::abs(kind->toShown(std::get<double>(spec->valueIn(scene))) -
                                        estimate.value) <= 1e-9 * std::abs(estimate.value);
  return isStill ? &*spec : nullptr;
}

}  // namespace

Channels usableChannels(const Measurements& measurements, const std::vector<Measurand>& measurands) {
  Channels channels = measurements.calibrated();
  std::erase_if(channels, [&](const Channel& channel) {
    return std::ranges::count(measurands, channel.measurand) == 0;
  });
  return channels;
}

Channels fittedChannels(Channels channels) {
  if (!channels.empty())
    std::erase_if(channels, [first = dimensionOf(channels.front().measurand)](const Channel& channel) {
      return dimensionOf(channel.measurand) != first;
    });
  return channels;
}

std::vector<ParameterSpec> fittableIn(const SavedScene& saved, const LabSpec& lab, bool likely) {
  const Choices ids = measuringOf(lab).fittable(saved.scene, channelsToFit(saved, lab), likely);
  std::vector<ParameterSpec> specs = lab.parametersOf(saved.scene);
  std::erase_if(specs, [&](const ParameterSpec& spec) {
    return std::ranges::count(ids, spec.id) == 0 || !spec.matters(saved.scene);
  });
  return specs;
}

SavedScene fitted(SavedScene saved, const LabSpec& lab, const QStringList& names) {
  const Channels channels = channelsToFit(saved, lab);
  if (channels.empty() || !saved.data)
    throw InputError(DataText::tr("What was measured is no quantity of this system."));
  const std::vector<ParameterSpec> specs = chosenSpecs(saved, lab, names);
  Fitter fitter(saved.scene, measuringOf(lab), specs, channels);
  const auto count = static_cast<double>(fitter.whole().observed.size());
  const double freedom = count - static_cast<double>(specs.size());
  if (freedom < 1)
    throw InputError(
        DataText::tr(
            "%1 measured values cannot settle %n parameter(s) with an uncertainty. Measure more, or fit fewer.",
            nullptr, static_cast<int>(specs.size()))
            .arg(count));

  Scene scene = fitter.sceneAt(fitter.solve());
  const Numbers unknowns = fitter.unknownsIn(scene);
  const double squares = fitter.whole().squaresAt(unknowns);
  if (squares > 1e200)
    throw InputError(
        DataText::tr("The model blows up before the last measurement. Start from values that are closer."));
  const std::vector<LeastSquares::Sensitivity> sensitivities = fitter.whole().sensitivitiesAt(unknowns);
  refuseUnsettled(specs, sensitivities);
  Fit fit{{}, std::sqrt(squares / count)};
  for (std::size_t i = 0; i < specs.size(); ++i)
    fit.estimates.push_back(
        {specs[i].id, unknowns[i], sensitivities[i].deviation * std::sqrt(squares / freedom)});
  // What is usually sought is a constant, such as g, rather than the start.
  putFirst(fit.estimates, [](const Estimate& one) { return !one.parameter.ends_with('0'); });
  saved.scene = measuringOf(lab).settled(std::move(scene));
  lab.checkScene(saved.scene);
  saved.data->fit = std::move(fit);
  return saved;
}

QStringList fitWarnings(const SavedScene& saved, const LabSpec& lab) {
  if (!saved.data || !saved.data->fit)
    return {};
  const Fit& fit = *saved.data->fit;
  QStringList warnings;
  const Channels channels = channelsToFit(saved, lab);
  double count = 0;
  QStringList measured;
  for (const Channel& channel : channels) {
    count += static_cast<double>(channel.points.size());
    measured << idOf(channel.measurand);
  }
  // A constant acceleration has no spread to follow.
  if (!channels.empty() && channels.front().measurand < Measurand::Ax &&
      count * fit.rms * fit.rms > 0.25 * spreadOf(channels))
    warnings
        << DataText::tr(
               "The model does not follow the points in all that is fitted (%1), so these values mean little. Try other parameters, another system or a closer start.")
               .arg(measured.join(", "));
  const std::vector<ParameterSpec> specs = lab.parametersOf(saved.scene);
  for (const Estimate& estimate : fit.estimates) {
    const ParameterSpec* spec = specStillAt(estimate, specs, saved.scene);
    // A place or a velocity may well be 0, and be known to be.
    if (spec && std::get<NumberKind>(spec->kind).slider.min >= 0 &&
        estimate.uncertainty > 0.5 * std::abs(estimate.value))
      warnings << DataText::tr("The measurements hardly settle %1: they cannot tell it from 0.")
                      .arg(quoted(spec->label));
  }
  return warnings;
}

Measurements simulatedMeasurements(const Scene& scene, const LabSpec& lab, double seconds) {
  constexpr int intervals = 40;
  constexpr double noise = 0.01;  // of the widest range, to either side
  Channels channels;
  const std::vector<Measurand> measurands = measuringOf(lab).measurands(scene);
  for (const Measurand measurand : measurands) {
    if (dimensionOf(measurand) != dimensionOf(measurands.front()))
      continue;
    Channel channel{measurand};
    for (int i = 0; i < intervals; ++i)
      channel.points.push_back({seconds * i / intervals, 0});
    const Numbers values = measuringOf(lab).predict(scene, {channel}, fitTolerance);
    for (int i = 0; i < intervals; ++i)
      channel.points[i].y = values[i];
    if (std::ranges::all_of(values, [](double value) { return std::abs(value) < 1e100; }) &&
        valuesOf(channel.points).size() > 0)
      channels.push_back(std::move(channel));
  }
  if (channels.empty())
    throw InputError(DataText::tr("This run has no motion to measure."));
  std::ranges::sort(channels, {}, &Channel::measurand);
  double widest = 0;
  for (const Channel& channel : channels)
    widest = std::max(widest, valuesOf(channel.points).size());
  Random random(1);
  for (Channel& channel : channels) {
    for (Vec2& point : channel.points)
      point.y += noise * widest * random.between(-1, 1);
  }
  return {DataText::tr("Simulated measurements"), std::make_shared<const Channels>(std::move(channels))};
}

QString estimateText(const Estimate& estimate, const QString& unit) {
  // The uncertainty has two digits, and the value stops at the same place.
  const double doubt = std::max({estimate.uncertainty, 1e-7 * std::abs(estimate.value), 1e-9});
  const int place = static_cast<int>(std::floor(std::log10(doubt))) - 1;
  const double size = std::max(std::abs(estimate.value), doubt);
  const int power = size < 1e5 ? 0 : static_cast<int>(std::floor(std::log10(size)));
  const auto digits = [&](double number) {
    return fixed(number / std::pow(10.0, power), std::max(0, power - place));
  };
  const QString both = unbroken(digits(estimate.value) + " ± " + digits(estimate.uncertainty));
  return withUnit(power == 0 ? both : unbroken('(' + both + ") × " + tenToThe(power)), unit);
}

std::optional<Fit> fitOnShow(const SavedScene& saved, const LabSpec& lab, const Frame& frame) {
  const NamedValue* rms = frame.value("data_rms");
  if (!saved.data || !saved.data->fit || !rms)
    return std::nullopt;
  const Fit& fit = *saved.data->fit;
  const std::vector<ParameterSpec> specs = lab.parametersOf(saved.scene);
  const bool holds = std::abs(rms->number - fit.rms) <= 1e-6 * fit.rms + 1e-9 &&
                     std::ranges::all_of(fit.estimates, [&](const Estimate& one) {
                       return specStillAt(one, specs, saved.scene);
                     });
  return holds ? std::optional(fit) : std::nullopt;
}

void addFit(const SavedScene& saved, const LabSpec& lab, Frame& frame) {
  const NamedValue* rms = frame.value("data_rms");
  if (!saved.data || !rms || !std::isfinite(rms->number))
    return;
  const std::vector<ParameterSpec> specs = lab.parametersOf(saved.scene);
  const std::optional<Fit> fit = fitOnShow(saved, lab, frame);
  Table table{fit ? DataText::tr("Fit") : DataText::tr("Measurements"), {{}, {}}};
  QStringList stated;
  for (const Estimate& estimate : fit.value_or(Fit{}).estimates) {
    const ParameterSpec& spec = *specStillAt(estimate, specs, saved.scene);
    const QString text = estimateText(estimate, std::get<NumberKind>(spec.kind).unit);
    table.rows.push_back({{{spec.label}, {text}}});
    stated << unbroken(spec.shortName() + " = ") + text;
  }
  table.rows.push_back({{{DataText::tr("RMS")}, {rms->text}}});
  stated << unbroken(DataText::tr("RMS") + " = ") + rms->text;
  frame.addTable(std::move(table));
  std::ranges::rotate(frame.tables, frame.tables.end() - 1);
  if (!fit)
    return;
  for (Chart& chart : frame.charts) {
    if (!chart.cursor)
      continue;
    chart.plot.notes.push_back({stated.join(QChar(0xa0) + QString("· ")), Role::Ink, {.isAnswer = true}});
    for (const QString& warning : fitWarnings(saved, lab))
      chart.plot.notes.push_back({warning, Role::Overlap, {.isAnswer = true}});
  }
}

}  // namespace rebond
