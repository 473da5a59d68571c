#include "app/commands/source.h"

#include <QFileInfo>

#include "app/commands/data_options.h"
#include "lessons/format/archive.h"
#include "lessons/scene/data_json.h"
#include "lessons/scene/settings.h"
#include "lessons/text/files.h"
#include "views/labs/registry.h"
#include "views/render/artwork.h"
#include "views/run/fit.h"
#include "views/run/kept_runs.h"
#include "views/widgets/own_picture.h"

namespace rebond {
namespace {

void applySettings(const QStringList& settings, Scene& scene) {
  const LabSpec& lab = specOf(scene);
  std::vector<Setting> read;
  for (const QString& setting : settings)
    read.push_back({setting.section('=', 0, 0), setting.section('=', 1)});
  try {
    scene = withSettings(scene, lab, read);
  } catch (const InputError& error) {
    const auto faulty = std::ranges::find(read, error.file(), &Setting::name);
    throw InputError(error.cause(), flag::set.spelt() + ' ' + settings.value(faulty - read.begin()).left(60));
  }
  lab.checkScene(scene);
}

bool sets(const CommandLine& line, const QString& name) {
  return std::ranges::any_of(line.values(flag::set) + line.values(flag::vary), [&](const QString& setting) {
    return setting.section('=', 0, 0).trimmed().compare(name, Qt::CaseInsensitive) == 0;
  });
}

SavedScene withFit(const CommandLine& line, SavedScene saved) {
  if (!line.has(flag::fit))
    return saved;
  const LabSpec& lab = specOf(saved.scene);
  try {
    saved = fitted(std::move(saved), lab, listIn(line.values(flag::fit).join(',')));
  } catch (const InputError& error) {
    throw InputError(error.cause(), flag::fit.spelt());
  }
  if (saved.data && !sets(line, "duration") && !sets(line, "h"))
    saved.scene = measuringOf(lab).lasting(saved.scene, saved.data->calibrated());
  return saved;
}

std::vector<SavedScene> variedScenes(const CommandLine& line, const SavedScene& base) {
  const LabSpec& lab = specOf(base.scene);
  std::vector<SavedScene> scenes;
  readEach(line, flag::vary, [&](const QString& text) {
    const ParameterSpec spec = lab.settable(base.scene, text.section('=', 0, 0));
    if (!canVary(lab, spec))
      throw InputError(
          CommandText::tr("%1 changes no run, so it cannot be varied.").arg(quoted(spec.id.c_str())));
    if (listIn(line.values(flag::fit).join(',')).contains(spec.id.c_str(), Qt::CaseInsensitive))
      throw InputError(CommandText::tr("%1 cannot be both varied and fitted.").arg(quoted(spec.id.c_str())));
    for (const Value& value : readValueList(spec, text.section('=', 1))) {
      Scene& scene = scenes.emplace_back(base).scene;
      spec.setIn(scene, value);
      lab.checkScene(scene);
      if (const auto fault = lab.formulaFault(scene))
        throw InputError(fault->message());
    }
  });
  for (SavedScene& scene : scenes)
    scene = withFit(line, std::move(scene));
  return scenes;
}

int stepOf(const CommandLine& line, const Lesson& lesson) {
  try {
    return line.has(flag::step)
               ? readWholeNumber(line.value(flag::step), {1, static_cast<double>(lesson.stepCount())}) - 1
               : 0;
  } catch (const InputError& error) {
    throw InputError(error.cause(), flag::step.spelt());
  }
}

int thenOf(const CommandLine& line, const StepText& step) {
  if (!line.has(flag::then))
    return 0;
  try {
    const int then = readWholeNumber(line.value(flag::then),
                                     {0, std::max(1.0, static_cast<double>(step.laterScenes.size()))});
    if (then > 0 && step.laterScenes.empty())
      throw InputError(CommandText::tr("This step has no later scene."));
    return then;
  } catch (const InputError& error) {
    throw InputError(error.cause(), flag::then.spelt());
  }
}

}  // namespace

SavedScene Source::shown() const {
  std::vector<Scene> scenes;
  std::ranges::transform(varied, std::back_inserter(scenes), &SavedScene::scene);
  return varied.empty() ? saved.value_or(SavedScene{})
                        : withRuns(varied.back(), specOf(scenes.back()), scenes);
}

bool isFigureFile(const QString& path) {
  return QStringList{"png", "svg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

SavedScene readSceneOrFigure(const QString& path, FormulaFaults faults) {
  return parseScene(isFigureFile(path) ? sceneInFigure(path) : readTextFile(path), path, labSpecs(), faults);
}

std::optional<QString> lessonAt(const QString& path) {
  const QFileInfo file(path);
  if (file.isDir() || isArchiveName(path))
    return file.absoluteFilePath();
  const bool isText = file.suffix().compare("md", Qt::CaseInsensitive) == 0 && file.exists();
  return isText ? std::optional(file.absolutePath()) : std::nullopt;
}

Source readSource(const CommandLine& line, bool tolerateFaultyStep) {
  Source source;
  const QString operand = line.operands.value(0);
  const std::optional<QString> folder = lessonAt(operand);
  if (line.has(flag::lab)) {
    source.saved = SavedScene{findLab(labSpecs(), line.value(flag::lab)).defaultScene()};
  } else if (line.has(flag::lesson) || folder) {
    source.lesson =
        openLesson(line.has(flag::lesson) ? line.value(flag::lesson) : folder.value_or(QString()));
    source.step = stepOf(line, *source.lesson);
    source.then = thenOf(line, source.lesson->text().steps[source.step]);
    if (tolerateFaultyStep && !line.changesScene())
      return source;
    source.saved = readLaterScene(*source.lesson, source.step, source.then, labSpecs());
  } else {
    source.file = operand;
    source.saved = readSceneOrFigure(
        operand, line.has(flag::set) || tolerateFaultyStep ? FormulaFaults::Keep : FormulaFaults::Refuse);
  }
  if (line.has(flag::picture))
    source.saved->scene = withOwnPicture(source.saved->scene, line.value(flag::picture));
  applySettings(line.values(flag::set), source.saved->scene);
  // A setting may mend a formula, or bring a faulty one into use.
  if (const auto fault = specOf(source.saved->scene).formulaFault(source.saved->scene);
      fault && (!tolerateFaultyStep || line.has(flag::fit) || line.has(flag::vary)))
    throw InputError(fault->message(), source.file);
  if (line.has(flag::data))
    source.saved->data = readDataOptions(line, source.saved->scene, specOf(source.saved->scene));
  source.varied = variedScenes(line, *source.saved);
  source.saved = withFit(line, *source.saved);
  return source;
}

}  // namespace rebond
