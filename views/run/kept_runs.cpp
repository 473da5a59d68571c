#include "views/run/kept_runs.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/text/limits.h"
#include "views/run/parameter_values.h"

namespace rebond {
namespace {

struct RunText {
  Q_DECLARE_TR_FUNCTIONS(RunText)
};

constexpr qsizetype mostDifferencesNamed = 3;

bool isForDisplay(const LabSpec& lab, const std::string& id) {
  return id == CommonKey::charts.id || id == CommonKey::inside.id ||
         std::ranges::count(lab.forDisplay, id) > 0;
}

/// A run, with those of its parameters that matter.
struct Described {
  const Scene& scene;
  std::vector<ParameterSpec> specs;

  std::optional<Value> valueOf(const std::string& id) const {
    const auto spec = std::ranges::find(specs, id, &ParameterSpec::id);
    return spec == specs.end() ? std::nullopt : std::optional(spec->valueIn(scene));
  }
};

/// The parameters of a run that another has too, with another value. Where a velocity can be told in two
/// ways, the one with fewer differences is kept.
std::vector<ParameterSpec> differencesOf(const Described& run, std::span<const Described> others) {
  std::vector<ParameterSpec> differing;
  std::ranges::copy_if(run.specs, std::back_inserter(differing), [&](const ParameterSpec& spec) {
    return std::ranges::any_of(others, [&, own = spec.valueIn(run.scene)](const Described& other) {
      return other.valueOf(spec.id).value_or(own) != own;
    });
  });
  for (const ParameterSpec& derived : std::vector(differing)) {
    const Choices holders = derived.derivation ? derived.derivation->from : Choices{};
    const auto isHolder = [&](const ParameterSpec& spec) { return std::ranges::count(holders, spec.id) > 0; };
    const auto isSibling = [&](const ParameterSpec& spec) {
      return !holders.empty() && spec.derivation && spec.derivation->from == holders;
    };
    const auto held = std::ranges::count_if(differing, isHolder);
    if (holders.size() == 1 || std::ranges::count_if(differing, isSibling) <= held)
      std::erase_if(differing, isHolder);
    else if (held > 0)
      std::erase_if(differing, isSibling);
  }
  return differing;
}

QString nameFrom(const std::vector<ParameterSpec>& differences, const Scene& scene) {
  QStringList parts;
  for (const ParameterSpec& spec : differences) {
    const Value value = spec.valueIn(scene);
    const bool speaksForItself = std::holds_alternative<ChoiceKind>(spec.kind) && value != Value(Choices{});
    parts << (speaksForItself ? shownValue(spec, value) : statedValue(spec.shortName(), spec, value));
  }
  return parts.mid(0, mostDifferencesNamed).join(", ").left(limits::overlayNameCharacters);
}

QString idIfLabel(const ParameterSpec& spec, const QString& text) {
  const auto* choice = std::get_if<ChoiceKind>(&spec.kind);
  for (const Option& option : choice ? std::span(choice->options) : std::span<const Option>()) {
    if (option.label.compare(text, Qt::CaseInsensitive) == 0)
      return QString::fromStdString(option.id);
  }
  return text;
}

/// But for their parameters.
bool haveSameBodies(Scene a, const Scene& b) {
  a.parameters = b.parameters;
  return a == b;
}

}  // namespace

std::vector<ShownRun> shownRuns(const SavedScene& saved, const LabSpec& lab) {
  std::vector<ShownRun> runs{{saved.scene, {}}};
  for (const auto& [scene, name] : saved.kept) {
    for (auto& [id, value] : runs.emplace_back(ShownRun{scene, name}).scene.parameters)
      value = isForDisplay(lab, id) ? saved.scene.parameters.at(id) : value;
  }
  std::vector<Described> all;
  for (const ShownRun& run : runs) {
    std::vector<ParameterSpec> specs = lab.settableIn(run.scene);
    std::erase_if(specs, [&](const ParameterSpec& spec) { return !spec.matters(run.scene); });
    all.push_back({run.scene, std::move(specs)});
  }
  for (std::size_t i = 0; i < runs.size(); ++i) {
    ShownRun& run = runs[i];
    if (run.name.isEmpty())
      run.name = nameFrom(differencesOf(all[i], all), run.scene);
    const std::vector<ParameterSpec> fromOwn = differencesOf(all[i], std::span(all).first(1));
    run.sharesExact = i > 0 && haveSameBodies(run.scene, saved.scene) &&
                      std::ranges::all_of(fromOwn, [&](const ParameterSpec& spec) {
                        return std::ranges::count(lab.numerical, spec.id) > 0;
                      });
    run.isRepeat = run.sharesExact && fromOwn.empty();
  }
  // What the parameters do not tell apart, such as a body that was moved, is numbered.
  const std::vector<ShownRun> named = runs;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto isNamesake = [&](const ShownRun& other) {
      return !other.isRepeat && other.name == named[i].name;
    };
    if (!named[i].name.isEmpty() && std::ranges::count_if(named, isNamesake) <= 1)
      continue;
    const QString number = i == 0 ? RunText::tr("now") : RunText::tr("run %1").arg(i);
    runs[i].name = named[i].name.isEmpty() ? number : named[i].name + " (" + number + ')';
  }
  return runs;
}

bool canVary(const LabSpec& lab, const ParameterSpec& spec) {
  return !isForDisplay(lab, spec.id) && !std::holds_alternative<ConstantsKind>(spec.kind);
}

std::vector<Value> readValueList(const ParameterSpec& spec, const QString& list) {
  // A semicolon inside brackets separates a function's arguments.
  static const QRegularExpression semicolon(R"(;(?![^(]*\)))");
  const QStringList texts = list.split(semicolon);
  std::vector<Value> values;
  for (const QString& text : texts) {
    try {
      if (!text.trimmed().isEmpty())
        values.push_back(readValue(spec, idIfLabel(spec, text.trimmed())));
    } catch (const InputError& error) {
      throw InputError(texts.size() > 1
                           ? error.cause()
                           : error.cause() + ' ' + RunText::tr("Separate the values with semicolons."));
    }
  }
  if (values.empty() || std::ssize(values) > limits::variedValues)
    throw InputError(
        RunText::tr("Give from 1 to %1 values, separated by semicolons.").arg(limits::variedValues));
  return values;
}

SavedScene withRuns(SavedScene saved, const LabSpec& lab, const std::vector<Scene>& scenes) {
  if (!lab.hasCharts())
    throw InputError(RunText::tr("This lab has no charts, so it keeps no runs."));
  if (std::ssize(scenes) > limits::comparedRuns)
    throw InputError(RunText::tr("A figure compares at most %1 runs.").arg(limits::comparedRuns));
  saved.kept.clear();
  for (const Scene& scene : std::span(scenes).first(scenes.size() - 1))
    saved.kept.push_back({scene});
  saved.scene = scenes.back();
  return saved;
}

}  // namespace rebond
