#include "app/exercises/paper_files.h"

#include <QFileInfo>

#include "app/exercises/moodle.h"
#include "app/handout/pages.h"
#include "app/handout/tex_document.h"
#include "lessons/text/files.h"

namespace rebond {

void checkPaperName(const QString& path) {
  if (!QStringList{"pdf", "tex", "xml", "json"}.contains(QFileInfo(path).suffix().toLower()))
    throw InputError(HandoutText::tr("End the name of a file of exercises with .pdf, .tex, .xml or .json."),
                     path);
}

void writePaper(const Paper& paper, bool isKey, const QString& path, const Progress& progress) {
  checkPaperName(path);
  const QString extension = QFileInfo(path).suffix().toLower();
  FormulaCache formulas;
  if (extension == "json")
    writeFile(path, paperToJson(paper));
  else if (extension == "xml")
    writeFile(path, moodleXmlOf(paper, progress));
  else if (extension == "tex")
    writeTexDocument(path, bookletsOf(paper, isKey, progress), TexClass::Article, formulas, progress);
  else
    writeFile(path, toPdf(paperPages(bookletsOf(paper, isKey, progress), formulas, progress)));
}

}  // namespace rebond
