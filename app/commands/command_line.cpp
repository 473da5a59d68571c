#include "app/commands/command_line.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include "app/commands/source.h"
#include "app/export/figure_options.h"

namespace rebond {
namespace {

QStringList commandNames() {
  return {"list", "eval", "export", "check", "handout"};
}

QList<QCommandLineOption> knownOptions() {
  QList<QCommandLineOption> options{
      QCommandLineOption("json"), QCommandLineOption("present"), QCommandLineOption(QStringList{"help", "h"}),
      QCommandLineOption("version"), QCommandLineOption(QStringList{"output", "o"}, {}, "value")};
  for (const QString& name : figureSwitches() + QStringList{"answers", "slides"})
    options << QCommandLineOption(name);
  for (const QString& name :
       figureValueOptions() + QStringList{"lab", "lesson", "step", "set", "lang", "picture"})
    options << QCommandLineOption(name, {}, "value");
  return options;
}

QStringList optionsOf(Command command) {
  const QStringList source{"lang", "lab", "lesson", "step", "set", "picture"};
  switch (command) {
    case Command::Window: return source + QStringList{"present", "theme"};
    case Command::List: return {"lang", "json"};
    case Command::Eval: return source + QStringList{"json"};
    case Command::Export: return source + QStringList{"output"} + figureSwitches() + figureValueOptions();
    case Command::Handout: return {"lang", "lesson", "output", "answers", "slides"};
    default: return {"lang"};
  }
}

/// Reads what it can, and gives what went wrong if anything did.
QString read(const QStringList& arguments, CommandLine& line) {
  QCommandLineParser parser;
  parser.addOptions(knownOptions());
  const bool parsed = parser.parse(QStringList{"rebond"} + arguments);
  QStringList names;
  for (const QCommandLineOption& option : knownOptions()) {
    const QString name = option.names().first();
    names << "--" + name;
    if (parser.isSet(name))
      line.options[name] = option.valueName().isEmpty() ? QStringList() : parser.values(name);
  }
  line.operands = parser.positionalArguments();
  if (const qsizetype index = commandNames().indexOf(line.operands.value(0).toLower()); index >= 0) {
    line.command = static_cast<Command>(index + 1);
    line.operands.removeFirst();
  }
  if (line.has("help") || line.has("version"))
    line.command = line.has("help") ? Command::Help : Command::Version;
  if (!parser.unknownOptionNames().isEmpty()) {
    const QString typed = "--" + parser.unknownOptionNames().first();
    return CommandText::tr("Unknown option %1.").arg(quoted(typed)) + ' ' + suggestion(typed, names);
  }
  return parsed ? QString() : parser.errorText();
}

void checkSource(const CommandLine& line) {
  const qsizetype sources =
      line.operands.size() + line.options.value("lab").size() + line.options.value("lesson").size();
  const QString first = line.operands.value(0);
  if (line.command == Command::Window && !first.isEmpty() && !QFileInfo::exists(first) &&
      !first.contains('.') && !first.contains('/'))
    throw UsageError(CommandText::tr("Unknown command %1.").arg(quoted(first)) + ' ' +
                     suggestion(first, commandNames()));
  if (sources > 1 ||
      (sources == 0 && (line.command != Command::Window || line.has("set") || line.has("picture"))))
    throw UsageError(CommandText::tr("Give one source: a scene file, --lab ID or --lesson LESSON."));
  if (line.has("step") && !line.has("lesson") && !lessonFolderAt(first))
    throw UsageError(CommandText::tr("--step goes with --lesson."));
  for (const QString& setting : line.options.value("set")) {
    if (!setting.contains('='))
      throw UsageError(CommandText::tr("Write --set name=value, not %1.").arg(quoted(setting)));
  }
}

}  // namespace

CommandLine parseCommandLine(const QStringList& arguments) {
  CommandLine line;
  if (const QString problem = read(arguments, line); !problem.isEmpty())
    throw UsageError(problem);
  if (line.command == Command::Help || line.command == Command::Version)
    return line;
  for (const QString& name : line.options.keys()) {
    if (!optionsOf(line.command).contains(name))
      throw UsageError(CommandText::tr("The option %1 does not go with this command.").arg("--" + name));
  }
  if (line.has("lang") && !languageFromCode(line.value("lang")))
    throw UsageError(CommandText::tr("Unknown language %1. Write --lang fr or --lang en.")
                         .arg(quoted(line.value("lang"))));
  if (line.command == Command::List && !line.operands.isEmpty())
    throw UsageError(CommandText::tr("Unexpected argument %1.").arg(quoted(line.operands.first())));
  if (optionsOf(line.command).contains("lab"))
    checkSource(line);
  if (line.command == Command::Handout && line.operands.size() + line.options.value("lesson").size() != 1)
    throw UsageError(CommandText::tr("Give one lesson: a built-in id or a folder."));
  if (optionsOf(line.command).contains("output") && line.value("output").isEmpty())
    throw UsageError(CommandText::tr("Name the file to write with -o FILE."));
  return line;
}

bool opensWindow(const QStringList& arguments) {
  try {
    return parseCommandLine(arguments).command == Command::Window;
  } catch (const UsageError&) {
    return false;
  }
}

std::optional<Language> languageOption(const QStringList& arguments) {
  CommandLine line;
  read(arguments, line);
  return languageFromCode(line.value("lang"));
}

QString helpText() {
  return CommandText::tr(
      "Rebond teaches 2D collision detection and game physics.\n\n"
      "  rebond [SOURCE] [--present] [--theme NAME]   open the window\n"
      "  rebond list [--json]                         list the labs and the lessons\n"
      "  rebond eval SOURCE                           print a scene's results as JSON\n"
      "  rebond export SOURCE -o FILE                 write a pdf, svg, png, tex, gif, csv or py file\n"
      "      [--view NAME,...] [--preset full|half|slide] [--size 16x10cm] [--dpi 300] [--theme NAME]\n"
      "      [--title TEXT] [--x-label TEXT] [--y-label TEXT] [--x-range MIN:MAX] [--y-range MIN:MAX]\n"
      "      [--curves NAME,...] [--student] [--legend above|below|none] [--parameters] [--transparent]\n"
      "      [--scale METRES] [--steps files|sheet]\n"
      "  rebond handout LESSON -o FILE.pdf            write a lesson as A4 pages\n"
      "      [--answers] [--slides]\n"
      "  rebond check [FOLDER...]                     check lessons, or else the built-in course\n\n"
      "SOURCE is a scene file, an exported png or svg file, --lab ID, or --lesson LESSON [--step N].\n"
      "LESSON is a built-in id or a folder.\n\n"
      "  --set name=value   override a parameter; may be repeated\n"
      "  --picture FILE     use your own picture as the first sprite\n"
      "  --lang fr|en       choose the language\n"
      "  --version          print the version\n");
}

}  // namespace rebond
