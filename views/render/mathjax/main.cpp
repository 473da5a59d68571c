// Run by the build: list_formulas OUTPUT TEXT... writes the formulas of these lesson texts, for course.cjs.
#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "lessons/format/lesson.h"
#include "lessons/format/tex_formula.h"
#include "lessons/text/files.h"

int main(int argc, char** argv) {
  using namespace rebond;
  qInstallMessageHandler(
      [](QtMsgType, const QMessageLogContext&, const QString&) {});  // remarks on the locale
  const QCoreApplication application(argc, argv);
  const QString output = QCoreApplication::arguments().value(1);
  try {
    QJsonArray list;
    for (const QString& path : QCoreApplication::arguments().mid(2)) {
      const Language language = languageFromCode(QFileInfo(path).baseName()).value_or(Language::English);
      parseLessonText(readTextFile(path)).forEachNode([&](const Node& node) {
        if (node.isFormula()) {
          const TexFormula formula = formulaOf(node, language);
          list << QJsonObject{
              {"identity", formula.identity()}, {"tex", formula.tex}, {"displayed", formula.isDisplayed}};
        }
      });
    }
    // Left alone if it is the same, so that nothing is built again.
    if (const QByteArray json = QJsonDocument(list).toJson();
        !QFile::exists(output) || readFile(output) != json)
      writeFile(output, json);
  } catch (const InputError& error) {
    QTextStream(stderr) << error.message() << Qt::endl;
    return 1;
  }
}
