#include "app/coding/script_host.h"

#include <array>
#include <cstdio>

#include <QCoreApplication>
#include <QJSEngine>
#include <QRegularExpression>

#include "lessons/text/files.h"

namespace rebond {

/// All that a script can reach outside its engine.
class ScriptPipes : public QObject {
  Q_OBJECT

 public:
  Q_INVOKABLE QString read() {
    QByteArray line;
    for (int sign = 0; (sign = std::fgetc(calls_)) != EOF && sign != '\n';)
      line += static_cast<char>(sign);
    return QString::fromLatin1(line);
  }
  Q_INVOKABLE void send(const QString& line) { put(line, answers_); }
  Q_INVOKABLE static void print(const QString& line) { put(line, stderr); }

 private:
  static void put(const QString& line, std::FILE* file) {
    std::fputs(QByteArray(line.toUtf8() + '\n').constData(), file);
    std::fflush(file);
  }

  std::FILE* calls_ = fdopen(3, "r");
  std::FILE* answers_ = fdopen(4, "w");
};

void serveScriptIfAsked(int argc, char** argv) {
  if (argc != 4 || qstrcmp(argv[1], scriptHostOption) != 0 || !QFile::exists("student.js"))
    return;
  const QString function = argv[2];
  const bool takesForce = qstrcmp(argv[3], "force") == 0;
  const QCoreApplication application(argc, argv);
  QJSEngine engine;
  const QJSValue harness = engine.evaluate(readTextFile(":/harness/harness.js"), "harness.js")
                               .call({engine.newQObject(new ScriptPipes)});
  // What a file for Node or for a browser's module may have.
  const QString source = readTextFile("student.js")
                             .replace(QRegularExpression("^#!"), "//")
                             .remove(QRegularExpression(R"((?m)^export\h+(default\h+|\{.*\};?)?)"));
  QStringList thrown;
  const QJSValue found =
      engine.evaluate(source + QString("\n;typeof %1 === 'undefined' ? module.exports.%1 : %1").arg(function),
                      "student.js", 1, &thrown);
  if (found.isError() || !thrown.isEmpty())
    harness.property("fail").call({found});
  else
    harness.property("serve").call({found, takesForce});
  std::_Exit(0);
}

}  // namespace rebond

#include "script_host.moc"
