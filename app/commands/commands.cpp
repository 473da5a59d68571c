#include "app/commands/commands.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include "app/commands/catalogue.h"
#include "app/commands/code_commands.h"
#include "app/commands/source.h"
#include "app/commands/terminal_progress.h"
#include "app/exercises/paper_files.h"
#include "app/export/figure_options.h"
#include "app/handout/handout.h"
#include "app/lesson_check.h"
#include "lessons/format/archive.h"
#include "lessons/format/course.h"
#include "lessons/scene/data_json.h"
#include "model/core/overloaded.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"
#include "views/run/fit.h"
#include "views/run/parameter_values.h"

namespace rebond {
namespace {

QJsonObject evaluate(const SavedScene& saved) {
  const Scene& scene = saved.scene;
  Timeline timeline = playThrough(scene, {}, TerminalProgress().teller());
  QJsonObject json = timeline.labAt(finalMoment.tick).results();

  json["lab"] = scene.lab.c_str();
  const Frame frame = compose(timeline, {.scene = scene, .data = saved.data}, specOf(scene), finalMoment);
  json["values"] = valuesToJson(frame.values);
  if (saved.data) {
    const std::vector<double> times = timesOf(saved.data->calibrated());
    QJsonObject data{{"points", static_cast<qint64>(times.size())}, {"duration", times.back()}};
    if (const std::optional<Fit> fit = fitOnShow(saved, specOf(scene), frame)) {
      data["rms"] = fit->rms;
      json["fit"] = estimatesToJson(*fit);
    }
    json["data"] = data;
  }
  for (const KeptRun& kept : saved.kept)
    json["kept"] = json["kept"].toArray() << evaluate(SavedScene{kept.scene});
  return json;
}

Source sourceWithWarnings(const CommandLine& line, QTextStream& errors) {
  Source source = readSource(line);
  const SavedScene saved = source.saved.value_or(SavedScene{});
  for (const QString& warning : line.has(flag::fit) ? fitWarnings(saved, specOf(saved.scene)) : QStringList())
    errors << CommandText::tr("Warning: %1").arg(warning) << Qt::endl;
  return source;
}

QJsonObject evaluate(const Source& source) {
  QJsonObject json = evaluate(source.saved.value_or(SavedScene{}));
  QJsonArray runs;
  for (const SavedScene& varied : source.varied)
    runs << evaluate(varied);
  if (!runs.isEmpty())
    json["runs"] = runs;
  return json;
}

void exportCommand(const CommandLine& line, QTextStream& errors) {
  const QString path = line.value(flag::output);
  const SavedScene saved = sourceWithWarnings(line, errors).shown();
  Figure figure;
  Sequencing steps = Sequencing::One;
  readFigureOptions(line, formatOfFile(path), specOf(saved.scene), figure,
                    steps);  // before a long run
  if (figure.views.contains("scene"))
    figure.framing = saved.camera;
  TerminalProgress progress;
  Timeline timeline = playThrough(saved.scene, saved.moment.value_or(Moment{}), progress.teller());
  ExportJob job{timeline, saved, figure, steps};
  job.progress = progress.teller();
  job.addsSolution = line.has(flag::solution) && figure.withholding.answers;
  chooseCurves(line, job);
  exportFile(job, path);
}

/// Here a folder comes before a built-in lesson of the same name: it is what the author is working on.
QString authorsLesson(const QString& name) {
  if (const auto folder = lessonAt(name); folder && !QFileInfo(name).isDir() && !isArchiveName(name))
    return *folder;
  return isLessonFolder(name) && !name.contains('/') ? "./" + name : name;
}

void warnOfFaults(const Lesson& lesson, QTextStream& errors) {
  const std::vector<InputError> faults = lesson.isBuiltIn()
                                             ? std::vector<InputError>()
                                             : checkLesson(lesson, TerminalProgress().teller()).faults;
  for (const InputError& fault : faults)
    errors << CommandText::tr("Warning: %1").arg(fault.message()) << Qt::endl;
}

void handoutCommand(const CommandLine& line, QTextStream& errors) {
  const QString path = line.value(flag::output);

  const Lesson lesson =
      openLesson(authorsLesson(line.has(flag::lesson) ? line.value(flag::lesson) : line.operands.first()));
  const LanguageScope language(lesson.language());  // a lesson in one language gets its figures in that one
  writeHandout(lesson, {line.has(flag::answers), line.has(flag::slides)}, path, TerminalProgress().teller());
  warnOfFaults(lesson, errors);
}

void exercisesCommand(const CommandLine& line, QTextStream& errors) {
  checkPaperName(line.value(flag::output));
  int variants = 1;
  int seed = 1;
  readEach(line, flag::variants,
           [&](const QString& text) { variants = readWholeNumber(text, {1, mostVariants}); });
  readEach(line, flag::seed, [&](const QString& text) { seed = readWholeNumber(text, {0, largestSeed}); });
  std::vector<Lesson> lessons;
  for (const QString& name : line.operands)
    lessons.push_back(openLesson(authorsLesson(name)));
  const LanguageScope language(lessons.front().language());
  writePaper(dealPaper(lessons, variants, seed, TerminalProgress().teller()), line.has(flag::answers),
             line.value(flag::output), TerminalProgress().teller());
  for (const Lesson& lesson : lessons)
    warnOfFaults(lesson, errors);
}

void packCommand(const CommandLine& line, QTextStream& errors) {
  const QString path = line.value(flag::output);
  if (!isArchiveName(path))
    throw InputError(CommandText::tr("A lesson in one file is a zip. End its name with .rebond."), path);
  const Lesson lesson = openLesson(authorsLesson(line.operands.first()));
  writeFile(path, packLesson(lesson));
  warnOfFaults(lesson, errors);
}

int checkCommand(QStringList lessons, QTextStream& out, QTextStream& errors) {
  if (lessons.isEmpty()) {
    for (const CourseEntry& entry : course())
      lessons << entry.id << exercisesOfLesson(entry.id);
  }
  int faults = 0;
  for (const QString& name : lessons) {
    const auto [found, advice] = checkLesson(authorsLesson(name), TerminalProgress().teller());
    for (const InputError& fault : found)
      errors << fault.message() << '\n';
    for (const InputError& hint : advice)
      errors << CommandText::tr("Warning: %1").arg(hint.message()) << '\n';
    errors.flush();
    out << (found.empty() ? CommandText::tr("%1: no fault found.")
                          : CommandText::tr("%1: %n fault(s).", nullptr, static_cast<int>(found.size())))
               .arg(name)
        << Qt::endl;
    faults += static_cast<int>(found.size());
  }
  return faults == 0 ? 0 : 1;
}

int dispatch(const CommandLine& line, QTextStream& out, QTextStream& errors) {
  setCodeLanguage(codeLanguageOption(line, flag::code));
  switch (line.command) {
    case Command::Task: taskCommand(line, out); break;
    case Command::Grade: return gradeCommand(line, out, errors);
    case Command::Version: out << "Rebond " << REBOND_VERSION << '\n'; break;
    case Command::Eval: out << QJsonDocument(evaluate(sourceWithWarnings(line, errors))).toJson(); break;
    case Command::Export: exportCommand(line, errors); break;
    case Command::Handout: handoutCommand(line, errors); break;
    case Command::Exercises: exercisesCommand(line, errors); break;
    case Command::Pack: packCommand(line, errors); break;
    case Command::Check: return checkCommand(line.operands, out, errors);
    case Command::List:
      if (line.has(flag::json))
        out << QJsonDocument(catalogue()).toJson();
      else
        printCatalogue(out);
      break;
    case Command::Help: out << helpText(); break;
    case Command::Window:
      if (line.namesSource())
        readSource(line);  // a fault in it is the more useful news
      throw InputError(CommandText::tr(
          "There is no display to open the window on. The other commands need none: see “rebond --help”."));
  }
  return 0;
}

}  // namespace

int runCommand(const QStringList& arguments, QTextStream& out, QTextStream& errors) {
  try {
    const int status = dispatch(parseCommandLine(arguments), out, errors);
    out.flush();
    if (out.status() != QTextStream::Ok)
      throw InputError(CommandText::tr("The output could not be written."));
    return status;
  } catch (const UsageError& error) {
    errors << "rebond: " << error.message() << '\n'
           << CommandText::tr("Run “rebond --help” to see the commands.") << Qt::endl;
    return 2;
  } catch (const InputError& error) {
    errors << "rebond: " << error.message() << Qt::endl;
    return 1;
  }
}

}  // namespace rebond
