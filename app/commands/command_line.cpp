#include "app/commands/command_line.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include "app/commands/source.h"
#include "app/export/figure_options.h"

namespace rebond {
namespace {

const QMap<QString, Command>& commandsByName() {
  static const QMap<QString, Command> commands{
      {"list", Command::List},           {"eval", Command::Eval},       {"export", Command::Export},
      {"check", Command::Check},         {"handout", Command::Handout}, {"pack", Command::Pack},
      {"exercises", Command::Exercises}, {"task", Command::Task},       {"grade", Command::Grade}};
  return commands;
}

/// The options that the help lists under a command, in indented lines. Those of the source are told apart.
QString synopsisOf(Command command) {
  constexpr qsizetype widest = 96;
  QStringList lines{"     "};
  for (const Flag* option : Flag::all()) {
    if (!option->commands.testFlag(command) || option->commands.testFlags(flag::withSource) ||
        option == &flag::output)
      continue;
    const QString entry =
        " [" + option->spelt() + (option->isSwitch() ? "" : ' ' + CommandText::tr(option->value)) + ']';
    if (lines.last().size() + entry.size() > widest)
      lines << "     ";
    lines.last() += entry;
  }
  return lines.join('\n');
}

/// Reads what it can, and gives what went wrong if anything did.
QString read(const QStringList& arguments, CommandLine& line) {
  QCommandLineParser parser;
  for (const Flag* option : Flag::all()) {
    QStringList spellings{option->name, option->letter};
    spellings.removeAll("");
    parser.addOption({spellings, {}, option->value});
  }
  const bool parsed = parser.parse(QStringList{"rebond"} + arguments);
  QStringList names;
  for (const Flag* option : Flag::all()) {
    names << option->spelt();
    if (parser.isSet(option->name))
      line.add(*option, option->isSwitch() ? QStringList() : parser.values(option->name));
  }
  line.operands = parser.positionalArguments();
  if (commandsByName().contains(line.operands.value(0).toLower()))
    line.command = commandsByName()[line.operands.takeFirst().toLower()];
  if (line.has(flag::help) || line.has(flag::version))
    line.command = line.has(flag::help) ? Command::Help : Command::Version;
  if (!parser.unknownOptionNames().isEmpty()) {
    const QString typed = "--" + parser.unknownOptionNames().first();
    return CommandText::tr("Unknown option %1.").arg(quoted(typed)) + ' ' + suggestion(typed, names);
  }
  return parsed ? QString() : parser.errorText();
}

void checkOperands(const CommandLine& line) {
  if ((line.command == Command::Handout || line.command == Command::Pack) &&
      line.operands.size() + line.values(flag::lesson).size() != 1)
    throw UsageError(CommandText::tr("Give one lesson: a built-in id or a folder."));
  if (line.command == Command::Exercises && line.operands.isEmpty())
    throw UsageError(
        CommandText::tr("Give an exercise's id, a lesson or a folder. “rebond list” has the ids."));
  if (line.command == Command::Task && (line.operands.size() != 1 || line.value(flag::output).isEmpty()))
    throw UsageError(CommandText::tr("Give one task, and its folder with -o. “rebond list” has the ids."));
  if (line.command == Command::Grade && line.operands.size() < 2)
    throw UsageError(CommandText::tr("Give a task, then the files to grade. “rebond list” has the ids."));
}

void checkSource(const CommandLine& line) {
  const qsizetype sources =
      line.operands.size() + line.values(flag::lab).size() + line.values(flag::lesson).size();
  const QString first = line.operands.value(0);
  if (line.command == Command::Window && !first.isEmpty() && !QFileInfo::exists(first) &&
      !first.contains('.') && !first.contains('/'))
    throw UsageError(CommandText::tr("Unknown command %1.").arg(quoted(first)) + ' ' +
                     suggestion(first, commandsByName().keys()));
  if (sources > 1 || (sources == 0 && (line.command != Command::Window || line.changesScene())))
    throw UsageError(CommandText::tr("Give one source: a scene file, --lab ID or --lesson LESSON."));
  if (line.has(flag::step) && !line.has(flag::lesson) && !lessonAt(first))
    throw UsageError(CommandText::tr("--step goes with --lesson."));
  if (line.has(flag::then) && !line.has(flag::lesson) && !lessonAt(first))
    throw UsageError(CommandText::tr("--then goes with --lesson."));
  for (const Flag* option :
       {&flag::columns, &flag::units, &flag::pixel, &flag::flip, &flag::origin, &flag::keep}) {
    if (line.has(*option) && !line.has(flag::data))
      throw UsageError(CommandText::tr("%1 goes with --data.").arg(option->spelt()));
  }
  if (line.values(flag::vary).size() > 1 || line.values(flag::data).size() > 1)
    throw UsageError(CommandText::tr("Give --vary and --data once each."));
  if (line.has(flag::vary) && !line.value(flag::vary).contains('='))
    throw UsageError(
        CommandText::tr("Write --vary \"name=a;b;c\", not %1.").arg(quoted(line.value(flag::vary))));
  for (const QString& setting : line.values(flag::set)) {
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
  for (const Flag* option : Flag::all()) {
    if (line.has(*option) && !option->commands.testFlag(line.command))
      throw UsageError(CommandText::tr("The option %1 does not go with this command.").arg(option->spelt()));
  }
  if (line.has(flag::lang) && !languageFromCode(line.value(flag::lang)))
    throw UsageError(CommandText::tr("Unknown language %1. Write --lang fr or --lang en.")
                         .arg(quoted(line.value(flag::lang))));
  if (line.command == Command::List && !line.operands.isEmpty())
    throw UsageError(CommandText::tr("Unexpected argument %1.").arg(quoted(line.operands.first())));
  if (flag::lab.commands.testFlag(line.command))
    checkSource(line);
  checkOperands(line);
  if (flag::output.commands.testFlag(line.command) && line.command != Command::Grade &&
      line.value(flag::output).isEmpty())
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
  return languageFromCode(line.value(flag::lang));
}

QString helpText() {
  return CommandText::tr(
             "Rebond teaches 2D collision detection and game physics.\n\n"
             "  rebond [SOURCE] [--present] [--theme NAME]   open the window\n"
             "  rebond list [--json]                         list the labs and the lessons\n"
             "  rebond eval SOURCE                           print a scene's results as JSON\n"
             "  rebond export SOURCE -o FILE                 write a pdf, svg, png, tex, gif, csv or py file\n"
             "%1\n"
             "  rebond handout LESSON -o FILE                write a lesson as a pdf, tex or html file\n"
             "%2\n"
             "  rebond exercises LESSON... -o FILE           write questions and exercises as pdf, tex, Moodle xml or json\n"
             "%3\n"
             "  rebond pack LESSON -o FILE.rebond            write a lesson as one file, to send\n"
             "  rebond check [FOLDER...]                     check lessons, or else the built-in course\n\n"
             "SOURCE is a scene file, an exported png or svg file, --lab ID, or --lesson LESSON [--step N] [--then K].\n"
             "LESSON is the id of a built-in lesson or exercise, a folder, or a .rebond or .zip file.\n\n"
             "  --set name=value   override a parameter; may be repeated\n"
             "  --picture FILE     use your own picture as the first sprite\n"
             "  --lang fr|en       choose the language\n"
             "  --version          print the version\n")
             .arg(synopsisOf(Command::Export), synopsisOf(Command::Handout), synopsisOf(Command::Exercises)) +
         CommandText::tr(
             "\nFor students who program:\n\n"
             "  rebond task TASK --in python|js|cpp -o FOLDER      write a starter file and its statement\n"
             "  rebond grade TASK FILE... [-o REPORT] [--seed S]   mark files or folders; REPORT is csv, json or html\n") +
         CommandText::tr(
             "\nTo compare runs, and to fit measurements:\n\n"
             "  --vary \"h=0.1;1/60\"   make one run for each value\n"
             "  --data FILE           lay a table of measurements over the model\n"
             "  --columns t=1,y=3     say which column is which, by place or by name\n"
             "  --units t=ms,y=cm     give units that the table does not state\n"
             "  --pixel METRES        give the size of a pixel\n"
             "  --flip y              turn an axis round\n"
             "  --origin first        move the origin to the first point, the mean, or \"x=1;y=2\"\n"
             "  --keep FROM:TO        keep a stretch of time, in seconds\n"
             "  --fit g,y0,vy0        fit these parameters by least squares\n");
}

}  // namespace rebond
