// Run by the build: list_formulas COURSE OUTPUT writes the formulas of every lesson in a folder, for
// course.cjs.
#include <QCoreApplication>
#include <QDir>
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
  const QString output = QCoreApplication::arguments().value(2);
  try {
    QJsonArray list;
    for (const QFileInfo& folder :
         QDir(QCoreApplication::arguments().value(1)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
      const Lesson lesson = openLesson(folder.absoluteFilePath());
      for (const auto& [language, text] : lesson.texts) {
        text.forEachNode([&, written = language](const Node& node) {
          if (node.isFormula()) {
            const TexFormula formula = formulaOf(node, written);
            list << QJsonObject{
                {"identity", formula.identity()}, {"tex", formula.tex}, {"displayed", formula.isDisplayed}};
          }
        });
      }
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
