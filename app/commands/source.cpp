#include "app/commands/source.h"

#include <QFileInfo>

#include "lessons/format/archive.h"
#include "lessons/text/files.h"
#include "views/labs/registry.h"
#include "views/render/artwork.h"
#include "views/widgets/own_picture.h"

namespace rebond {
namespace {

void applySettings(const QStringList& settings, Scene& scene) {
  const LabSpec& lab = specOf(scene);
  for (const QString& setting : settings) {
    try {
      const ParameterSpec& spec = lab.parameter(setting.section('=', 0, 0));
      scene.parameters[spec.id] = readValue(spec, setting.section('=', 1));
    } catch (const InputError& error) {
      throw InputError(error.cause(), flag::set.spelt() + ' ' + setting.left(60));
    }
  }
  lab.checkScene(scene);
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

}  // namespace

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
    if (tolerateFaultyStep && !line.has(flag::set) && !line.has(flag::picture))
      return source;
    source.saved = readStepScene(*source.lesson, source.step, labSpecs());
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
      fault && !tolerateFaultyStep)
    throw InputError(fault->message(), source.file);
  return source;
}

}  // namespace rebond
