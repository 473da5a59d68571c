#include "app/coding/student_program.h"

#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QStandardPaths>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"
#include "model/core/pulse.h"

namespace rebond {

namespace {

/// The interpreter, then its installations. The one on the path may be a mere launcher, which a sandbox could
/// not follow.
const QStringList& systemPython() {
  static const QStringList paths = [] {
    const QString launcher = QStandardPaths::findExecutable("python3");
    if (launcher.isEmpty())
      return QStringList();
    QProcess asked;
    asked.start(launcher,
                {"-I", "-c", "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')"});
    asked.waitForFinished();
    return QString::fromLocal8Bit(asked.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
  }();
  return paths;
}

QString scriptHost() {
  const QString own = QCoreApplication::applicationDirPath();
  return QStandardPaths::findExecutable("rebond-js", {own, own + "/../libexec/rebond"});
}

QString systemCompiler() {
  return QStandardPaths::findExecutable("g++", {"/usr/local/bin", "/usr/bin"});
}

/// The statements that read one call's arguments, and make it.
QString cppCallOf(const Signature& signature) {
  constexpr std::array readers{"number(%1)",       "item<Vec, 2>(%1)", "item<Circle, 3>(%1)",
                               "item<Box, 4>(%1)", "list<Vec, 2>(%1)", "list<Box, 4>(%1)"};
  QString statements;
  QStringList names;
  for (const Signature::Type type : signature.parameters) {
    const qsizetype place = names.size() - (signature.takesForce() ? 1 : 0);
    names << (type == Signature::Type::Force ? "rebond_harness::acceleration"
                                             : QString("given%1").arg(place));
    if (type != Signature::Type::Force)
      statements += "auto " + names.last() +
                    " = rebond_harness::" + QString(readers.at(static_cast<std::size_t>(type))).arg(place) +
                    "; ";
  }
  return statements + QString("rebond_harness::answer<%1>(::%2(%3));")
                          .arg(signature.result == Signature::Result::Triple ? "3" : "2", signature.function,
                               names.join(", "));
}

}  // namespace

QString CodeFault::message() const {
  return line > 0 ? CodeText::tr("Line %1: %2").arg(line).arg(text) : text;
}

QString missingFunctionText(const Signature& signature) {
  return CodeText::
      tr("The file has no function %1 at its top level, with the parameters and types of the starter file.")
          .arg(quoted(signature.function));
}

void requireToolsFor(CodeLanguage language) {
  if (language == CodeLanguage::JavaScript && scriptHost().isEmpty())
    throw InputError(
        CodeText::tr("The program rebond-js, which comes with Rebond, is missing. Install Rebond again."));
  if (language == CodeLanguage::Python && systemPython().isEmpty())
    throw InputError(CodeText::tr(
        "Python is not installed. Install the package python3, or choose JavaScript, which needs nothing."));
  if (language == CodeLanguage::Cpp && systemCompiler().isEmpty())
    throw InputError(CodeText::tr(
        "No C++ compiler is installed. Install the package g++, or choose JavaScript, which needs nothing."));
}

StudentProgram::StudentProgram(Signature signature, CodeLanguage language, const QString& source)
    : signature_(std::move(signature)),
      language_(language),
      lineCount_(static_cast<int>(source.count('\n')) + (source.endsWith('\n') ? 0 : 1)) {
  requireToolsFor(language);
  if (!folder_.isValid())
    throw InputError(CodeText::tr("No temporary folder can be made: %1").arg(folder_.errorString()));
  writeFile(folder_.filePath("student." + extensionOf(language)), source.toUtf8());
  launch_.folder = folder_.path();
  const QStringList call{signature_.function, signature_.takesForce() ? "force" : "plain"};
  if (language == CodeLanguage::Python) {
    writeFile(folder_.filePath("harness.py"), readFile(":/harness/harness.py"));
    launch_.command = QStringList{systemPython().first(), "-I", "-B", "harness.py"} + call;
    for (const QString& prefix : systemPython().mid(1))
      launch_.lent << prefix + "/bin" << prefix + "/lib" << prefix + "/pyvenv.cfg";
  } else if (language == CodeLanguage::JavaScript) {
    writeFile(folder_.filePath("harness.js"), readFile(":/harness/harness.js"));
    // A module's exports become plain definitions.
    writeFile(folder_.filePath("student.js"),
              QString(source).remove(QRegularExpression(R"((?m)^export\h+(default\h+|\{.*\};?)?)")).toUtf8());
    launch_ = {QStringList{scriptHost()} + call,
               folder_.path(),
               {scriptHost()},
               ConfinedProcess::Launch::Kind::Engine};
  } else {
    launch_.command = {"./program"};
    compile();
  }
  launch_.lent.removeIf(
      [](const QString& path) { return path.startsWith("/usr/"); });  // which it sees anyway
}

int StudentProgram::takeCrashLine(QString& printed) const {
  static const QRegularExpression address(R"(@(0x[0-9a-f]+)\n)");
  if (language_ != CodeLanguage::Cpp)
    return 0;
  QStringList command{"addr2line", "-e", "program"};
  for (const QRegularExpressionMatch& match : address.globalMatch(printed))
    command << match.captured(1);
  printed.remove(address);
  ConfinedProcess finder({command, folder_.path()});
  finder.waitForFinished(2'000);
  return QRegularExpression(R"(student\.cpp:(\d+))")
      .match(finder.takePrinted() + printed)
      .captured(1)
      .toInt();
}

void StudentProgram::compile() {
  constexpr int mostMilliseconds = 30'000;
  writeFile(folder_.filePath("harness.cpp"),
            readTextFile(":/harness/harness.cpp.in").replace("@CALL@", cppCallOf(signature_)).toUtf8());

  ConfinedProcess compiler(
      {{systemCompiler(), "-std=c++20", "-g1", "-no-pie", "-w", "-fmax-errors=1",
        "-fno-diagnostics-show-caret", "-D_GLIBCXX_ASSERTIONS", "-fsanitize=return,bounds",
        "-fno-sanitize-recover", "harness.cpp", "-o", "program"},
       folder_.path(),
       {},
       ConfinedProcess::Launch::Kind::Compiler});
  for (const QDeadlineTimer deadline(mostMilliseconds); compiler.state() != QProcess::NotRunning;
       compiler.waitForFinished(20)) {
    pulse();
    if (deadline.hasExpired()) {
      compilerFault_ = {CodeText::tr("Compiling took too long."), 0, true};
      return;
    }
  }
  if (!compiler.hasCrashed() && compiler.exitCode() == 0)
    return;
  const QString told = compiler.takePrinted();
  const QRegularExpressionMatch error =
      QRegularExpression(R"((\S+?):(\d+):\d+: (?:fatal )?error: (.*))").match(told);
  const QString line =
      error.captured(1) == "student.cpp"
          ? error.captured(2)
          : QRegularExpression(R"(student\.cpp:(\d+):\d+: +required from)").match(told).captured(1);
  compilerFault_ = {error.hasMatch() ? error.captured(3) : told.trimmed().left(500), line.toInt()};
  if (error.captured(1) == "harness.cpp" && line.isEmpty())
    compilerFault_->text = missingFunctionText(signature_) + " (" + error.captured(3) + ')';
}

}  // namespace rebond
