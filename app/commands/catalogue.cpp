#include "app/commands/catalogue.h"

#include <QJsonArray>

#include "app/coding/code_task.h"
#include "app/commands/command_line.h"
#include "lessons/format/course.h"
#include "model/core/overloaded.h"
#include "views/labs/registry.h"
#include "views/run/parameter_values.h"

namespace rebond {

namespace {

QStringList optionIds(const ChoiceKind& kind) {
  QStringList ids;
  for (const Option& option : kind.options)
    ids << QString::fromStdString(option.id);
  return ids;
}

QString defaultOptions(const ParameterSpec& spec) {
  return valueToJson(spec, spec.byDefault).toVariant().toStringList().join(',');
}

QJsonObject parameterToJson(const ParameterSpec& spec) {
  QJsonObject json =
      std::visit(Overloaded{[](const SwitchKind&) { return QJsonObject{{"type", "switch"}}; },
                            [](const ConstantsKind&) { return QJsonObject{{"type", "constants"}}; },
                            [](const FormulaKind& kind) {
                              return QJsonObject{{"type", "formula"},
                                                 {"variables", QJsonArray::fromStringList(kind.variables)}};
                            },
                            [](const NumberKind& kind) {
                              return QJsonObject{{"type", "number"},
                                                 {"unit", kind.unit},
                                                 {"min", kind.allowed.min},
                                                 {"max", kind.allowed.max}};
                            },
                            [](const ChoiceKind& kind) {
                              return QJsonObject{{"type", kind.multiple ? "list" : "choice"},
                                                 {"options", QJsonArray::fromStringList(optionIds(kind))}};
                            }},
                 spec.kind);
  json["id"] = QString::fromStdString(spec.id);
  json["label"] = spec.label;
  json["default"] = valueToJson(spec, spec.byDefault);
  return json;
}

/// Those that are not parameters, with their meanings. Some belong to scenes other than the lab's default
/// one.
std::map<QString, QString> namedValuesOf(const LabSpec& lab) {
  std::vector<Scene> scenes{lab.defaultScene()};
  for (const ParameterSpec& spec : lab.parameters) {
    const auto* choice = std::get_if<ChoiceKind>(&spec.kind);
    for (const Option& option : choice && !choice->multiple ? choice->options : std::vector<Option>())
      scenes.push_back(lab.chosen(scenes.front(), spec, option.id));
  }
  std::map<QString, QString> values;
  for (const Scene& scene : scenes) {
    for (const NamedValue& value :
         Timeline(startLab(scene), scene.inputs).frameAt({}, {.mayWait = false}).values) {
      const auto [owner, words] = lab.meaningOf(value.id, {});
      values[value.id] = owner.isEmpty() ? words : words + " (" + owner + ')';
    }
  }
  return values;
}

}  // namespace

QJsonObject catalogue() {
  QJsonArray labs;
  for (const LabSpec& lab : labSpecs()) {
    QJsonArray parameters;
    for (const ParameterSpec& spec : lab.parameters)
      parameters << parameterToJson(spec);
    QJsonObject values;
    for (const auto& [id, meaning] : namedValuesOf(lab))
      values[id] = meaning;
    labs << QJsonObject{{"values", values},
                        {"id", lab.id.c_str()},
                        {"title", lab.title},
                        {"views", QJsonArray::fromStringList(lab.viewIds())},
                        {"parameters", parameters}};
  }
  QJsonArray lessons;
  for (const CourseEntry& entry : course()) {
    const Lesson lesson = openLesson(entry.id);
    lessons << QJsonObject{{"id", entry.id},
                           {"number", entry.number},
                           {"title", lesson.text().title},
                           {"steps", lesson.stepCount()}};
  }
  QJsonArray exercises;
  for (const auto& [id, lesson] : builtInExercises())
    exercises << QJsonObject{{"id", id}, {"title", openLesson(id).text().title}, {"lesson", lesson}};
  QJsonArray tasks;
  for (const auto& task : codeTasks())
    tasks << QJsonObject{{"id", task->id()},
                         {"title", task->title()},
                         {"lesson", task->facts().lesson},
                         {"function", task->signature().function}};
  return {{"labs", labs}, {"lessons", lessons}, {"exercises", exercises}, {"tasks", tasks}};
}

void printCatalogue(QTextStream& out) {
  for (const LabSpec& lab : labSpecs()) {
    out << CommandText::tr("Lab %1: %2").arg(lab.id.c_str(), lab.title) << "\n  "
        << CommandText::tr("views: %1").arg(lab.viewIds().join(", ")) << '\n';
    for (const ParameterSpec& spec : lab.parameters) {
      const auto* choice = std::get_if<ChoiceKind>(&spec.kind);
      out << "  " << QString::fromStdString(spec.id).leftJustified(17) << spec.label.leftJustified(30)
          << (choice
                  ? optionIds(*choice).join(choice->multiple ? "," : "|") + " (" + defaultOptions(spec) + ')'
                  : shownValue(spec, spec.byDefault))
          << '\n';
    }
    out << "  " << CommandText::tr("named values:") << '\n';
    for (const auto& [id, meaning] : namedValuesOf(lab))
      out << "    " << id.leftJustified(28) << ' ' << meaning << '\n';
    out << '\n';
  }
  out << CommandText::tr("Lessons") << '\n';
  for (const CourseEntry& entry : course()) {
    const Lesson lesson = openLesson(entry.id);
    out << "  " << entry.id.leftJustified(17) << lesson.text().title << " ("
        << CommandText::tr("%n step(s)", nullptr, lesson.stepCount()) << ")\n";
  }
  out << '\n' << CommandText::tr("Exercises") << '\n';
  for (const auto& [id, lesson] : builtInExercises())
    out << "  " << id.leftJustified(22) << openLesson(id).text().title << " (" << lesson << ")\n";
  out << '\n' << CommandText::tr("Tasks") << '\n';
  for (const auto& task : codeTasks())
    out << "  " << task->id().leftJustified(22) << task->title() << " (" << task->facts().lesson << ")\n";
}

}  // namespace rebond
