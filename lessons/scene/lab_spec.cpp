#include "lessons/scene/lab_spec.h"

#include "lessons/scene/find_by_id.h"
#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "model/core/ordering.h"

namespace rebond {

Body plainBody(const char* name, Shape shape, Vec2 position, double degrees) {
  Body body;
  body.name = name;
  body.shape = std::move(shape);
  body.position = position;
  body.angle = toRadians(degrees);
  return body;
}

Scene LabSpec::blankScene() const {
  Scene scene{id, defaultBodies, {}, {}, openingJoints};
  for (const ParameterSpec& spec : parameters) {
    if (!spec.derivation)
      scene.parameters[spec.id] = spec.byDefault;
  }
  return scene;
}

Scene LabSpec::defaultScene(const Parameters& changes) const {
  Scene scene = blankScene();
  scene.inputs = openingInputs;
  for (const Parameters* values : {&opening, &changes}) {
    for (const auto& [name, value] : *values)
      scene.parameters.at(name) = value;
  }
  return scene;
}

Scene LabSpec::presetScene(const Option& preset) const {
  Scene scene = defaultScene(preset.suits);
  if (!preset.bodies.empty())
    scene.bodies = preset.bodies;
  scene.joints = preset.joints;
  scene.inputs = preset.inputs;
  return scene;
}

void LabSpec::addViews(const std::vector<Option>& options) {
  for (const Option& option : options)
    views.push_back({QString::fromStdString(option.id), option.label});
}

void LabSpec::setViewKind(const QString& view, ViewSpec::Kind kind) {
  views.at(viewIds().indexOf(view)).kind = kind;
}

QStringList LabSpec::viewIds() const {
  QStringList ids;
  for (const ViewSpec& view : views)
    ids << view.id;
  return ids;
}

ViewSpec sceneView() {
  return {.id = "scene", .title = ValueText::tr("Scene"), .kind = ViewSpec::Kind::Picture};
}

ParameterSpec insideParameter(Rank rank, const Condition& matters) {
  return SwitchParameter{.key = CommonKey::inside,
                         .label = ValueText::tr("Step line by line"),
                         .rank = rank,
                         .matters = matters};
}

ParameterSpec chartsParameter(const std::vector<Option>& charts, Rank rank, const Choices& shown) {
  return ListParameter{.key = CommonKey::charts,
                       .label = ValueText::tr("Charts"),
                       .kind = {.options = charts, .mayBeEmpty = true},
                       .byDefault = shown,
                       .rank = rank};
}

void checkTickCount(double duration, double h) {
  if (const double steps = std::round(duration / h); steps > limits::runTicks) {
    throw InputError(
        ValueText::tr(
            "This run would take %1 steps, and the limit is %2 million. Lengthen the step h or shorten the duration.")
            .arg(significant(steps, 8))
            .arg(limits::runTicks / 1'000'000));
  }
}

ValueMeaning LabSpec::meaningOf(const QString& value, const QString& parameterLabel) const {
  const auto wordsFor = [this](const QString& pattern) {
    const auto found =
        std::ranges::find_if(meanings, [&](const Meaning& meaning) { return pattern == meaning.id; });
    return found == meanings.end() ? QString() : QCoreApplication::translate("Meaning", found->words);
  };
  if (!wordsFor(value).isEmpty())
    return {{}, wordsFor(value)};
  if (!parameterLabel.isEmpty())
    return {ValueText::tr("Parameters"), parameterLabel};
  for (qsizetype cut = value.indexOf('_'); cut > 0; cut = value.indexOf('_', cut + 1)) {
    if (const QString owner = wordsFor(value.first(cut) + "_*"); !owner.isEmpty())
      return {owner, wordsFor('*' + value.sliced(cut))};
  }
  return {};
}

std::optional<InputError> LabSpec::formulaFault(const Scene& scene) const {
  for (const ParameterSpec& spec : parametersOf(scene)) {
    try {
      if (std::holds_alternative<FormulaKind>(spec.kind) && spec.matters(scene))
        readValue(spec, valueToJson(spec, scene.parameters.at(spec.id)));
    } catch (const InputError& error) {
      return InputError(error.cause(), QString::fromStdString(spec.id));
    }
  }
  return std::nullopt;
}

const ParameterSpec& LabSpec::parameter(const QString& name) const {
  return findById<ParameterSpec>(parameters, name, ValueText::tr("Unknown parameter %1."));
}

std::vector<ParameterSpec> LabSpec::parametersOf(const Scene& scene) const {
  std::vector<ParameterSpec> all = parameters;
  if (adapt)
    adapt(scene, all);
  return all;
}

std::vector<ParameterSpec> LabSpec::settableIn(const Scene& scene) const {
  std::vector<ParameterSpec> all;
  std::ranges::copy_if(bodyControls, std::back_inserter(all),
                       [&](const ParameterSpec& spec) { return spec.matters(scene); });
  std::ranges::move(parametersOf(scene), std::back_inserter(all));
  return all;
}

ParameterSpec LabSpec::settable(const Scene& scene, const QString& name) const {
  std::vector<ParameterSpec> all = settableIn(scene);
  putFirst(all, [](const ParameterSpec& spec) { return !spec.derivation; });
  // A constant such as ω answers to its letter too.
  const auto constant = std::ranges::find_if(
      all, [&](const ParameterSpec& spec) { return spec.derivation && spec.label == name.trimmed(); });
  return constant != all.end() ? *constant
                               : findById<ParameterSpec>(all, name, ValueText::tr("Unknown parameter %1."));
}

Scene LabSpec::chosen(const Scene& scene, const ParameterSpec& spec, const Value& value) const {
  Scene after = scene;
  spec.setIn(after, value);
  if (const auto* choice = std::get_if<ChoiceKind>(&spec.kind); choice && !choice->multiple) {
    for (const auto& [other, suited] :
         std::ranges::find(choice->options, std::get<std::string>(value), &Option::id)->suits)
      after.parameters.at(other) = suited;
  }
  suit(scene, after);
  return after;
}

bool LabSpec::isTable(const QString& view) const {
  return std::ranges::any_of(
      views, [&](const ViewSpec& one) { return one.id == view && one.kind == ViewSpec::Kind::Table; });
}

bool LabSpec::hasCharts() const {
  return std::ranges::any_of(views, [](const ViewSpec& view) { return view.kind < ViewSpec::Kind::Picture; });
}

const LabSpec& findLab(std::span<const LabSpec> labs, QAnyStringView id) {
  return findById(labs, id.toString(), ValueText::tr("Unknown lab %1."));
}

}  // namespace rebond
