#include "tests/support/terminal.h"

#include <QProcess>

#include "lessons/text/files.h"

namespace rebond {

Terminal::Outcome Terminal::execute(const QString& program, const QStringList& arguments,
                                    const std::map<QString, QString>& variables) const {
  QProcessEnvironment environment;
  for (const char* needed : {"PATH", "SystemRoot", "REBOND_HOME"})
    environment.insert(needed, qEnvironmentVariable(needed));
  environment.insert("HOME", qEnvironmentVariable("REBOND_HOME"));
  for (const auto& [name, value] : variables)
    environment.insert(name, value);
  QProcess process;
  process.setProcessEnvironment(environment);
  process.setWorkingDirectory(folder.path());
  process.start(program, arguments);
  process.waitForFinished(240'000);
  return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
          process.readAllStandardOutput(), process.readAllStandardError()};
}

Terminal::Outcome Terminal::run(const QString& line, const QStringList& more) const {
  return execute(REBOND_PROGRAM, QProcess::splitCommand(line) + more);
}

QByteArray Terminal::exported(const QString& line, const QString& file, const QStringList& more) const {
  const Outcome outcome = run("export " + line + " -o " + file, more);
  return outcome.status == 0 && outcome.errors.isEmpty() ? readFile(folder.filePath(file))
                                                         : outcome.errors.toUtf8();
}

}  // namespace rebond
