#include <QApplication>
#include <QTimer>

#include "app/authoring/authoring.h"
#include "app/commands/code_commands.h"
#include "app/commands/commands.h"
#include "app/commands/source.h"
#include "app/window/main_window.h"
#include "app/window/presenter.h"
#include "app/window/progress_dialog.h"

namespace {

using namespace rebond;

/// A command needs no desktop and no locale, so Qt's remarks on their lack would only be noise in a script.
void printUnlessAboutDesktop(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                             const QString& message) {
  if (!message.startsWith("QStandardPaths:") && !message.startsWith("Detected locale"))
    QTextStream(stderr) << message << Qt::endl;
}

/// Without one, Qt would abort with advice to reinstall.
bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
  return true;
#else
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                             [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

/// Only Qt reads them whole on Windows, and they decide which kind of application is then made.
QStringList argumentsOf(int argc, char** argv) {
  const QCoreApplication reader(argc, argv);
  return QCoreApplication::arguments().mid(1);
}

int runWindow(const QStringList& arguments, QTextStream& errors) {
  const CommandLine line = parseCommandLine(arguments);
  setLanguage(languageOption(arguments).value_or(Preferences().language()));
  setCodeLanguage(Preferences().codeLanguage());
  try {
    setCodeLanguage(codeLanguageOption(line, flag::code));
    std::optional<Source> source;
    if (line.namesSource()) {
      Task reading([&](const Progress& /*progress*/) {
        source = readSource(line, true);
        if (source->saved)
          source->saved = source->shown();
      });
      if (!reading.endsBy(QDeadlineTimer(200)))
        awaitTask(nullptr, reading);
      if (!reading.wait())
        return 0;
    }
    Session session;
    if (line.has(flag::theme))
      session.appearance.setSkin(
          {themeNamed(line.value(flag::theme)).id, session.appearance.skin().textSteps});
    MainWindow window(session);
    if (source)
      window.showSource(*source);
    else if (!window.recover() && line.has(flag::present))
      window.resume();
    window.show();
    if (line.has(flag::present))
      window.presenter().start();
    return QApplication::exec();
  } catch (const InputError& error) {
    errors << "rebond: " << error.message() << Qt::endl;
    return 1;
  }
}

}  // namespace

int main(int argc, char** argv) {
  qInstallMessageHandler(printUnlessAboutDesktop);

  const QStringList arguments = argumentsOf(argc, argv);
  const bool hasWindow = opensWindow(arguments) && hasDisplay();
  if (!hasWindow) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");  // a desktop's theme may need its display
  }
  int ownArguments = 1;  // Qt would take options such as -style for itself
  const QApplication application(ownArguments, argv);
  QApplication::setApplicationName("rebond");
  QApplication::setDesktopFileName("org.rebond.Rebond");
  QApplication::setApplicationVersion(REBOND_VERSION);

  QTextStream out(stdout);
  QTextStream errors(stderr);
  if (hasWindow)
    return runWindow(arguments, errors);
  setLanguage(languageOption(arguments).value_or(systemLanguage()));
  return runCommand(arguments, out, errors);
}
