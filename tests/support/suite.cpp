#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>

#include "lessons/text/files.h"
#include "lessons/text/language.h"

namespace rebond {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
  static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
  return all;
}

QString errorOf(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const InputError& error) {
    return error.message().replace(QChar(0x00a0), ' ');
  }
}

QString put(const QTemporaryDir& folder, const QString& name, const QByteArray& content) {
  QDir().mkpath(QFileInfo(folder.filePath(name)).path());
  writeFile(folder.filePath(name), content);
  return folder.filePath(name);
}

}  // namespace rebond

/// rebond_tests SUITE [Qt Test's own arguments]
int main(int argc, char** argv) {
  const QTemporaryDir home;  // so that no test sees or touches the user's settings
  qputenv("REBOND_HOME", home.path().toLocal8Bit());
  for (const char* ofQt : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "HOME"})
    qputenv(ofQt, home.path().toLocal8Bit());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  const QApplication application(argc, argv);
  QApplication::setApplicationName("rebond");
  rebond::setLanguage(rebond::Language::English);

  const QStringList arguments = QApplication::arguments().mid(1);
  const auto suite = rebond::suites().find(arguments.value(0));
  if (suite == rebond::suites().end()) {
    qCritical("Name a suite, such as sat_test.");
    return 2;
  }
  return QTest::qExec(suite->second().get(), arguments);
}
