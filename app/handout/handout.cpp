#include "app/handout/handout.h"

#include <QFileInfo>

#include "app/handout/chapter.h"
#include "app/handout/pages.h"
#include "app/handout/tex_document.h"
#include "app/handout/web_page.h"
#include "lessons/text/files.h"

namespace rebond {

auto handoutPages(const Lesson& lesson, Edition edition, FormulaCache& formulas, const Progress& progress)
    -> std::vector<Artwork> {
  return edition.isSlides
             ? slidePages(deckOf(lesson, edition.hasAnswers, false, progress), formulas, progress)
             : paperPages(std::array{chapterOf(lesson, edition.hasAnswers, progress)}, formulas, progress);
}

void writeHandout(const Lesson& lesson, Edition edition, const QString& path, const Progress& progress) {
  const QString extension = QFileInfo(path).suffix().toLower();
  FormulaCache formulas;
  if (extension == "pdf")
    writeFile(path, toPdf(handoutPages(lesson, edition, formulas, progress)));
  else if (extension == "html" || extension == "htm")
    writeFile(path, webPageOf(lesson, edition.hasAnswers, formulas, progress));
  else if (extension != "tex")
    throw InputError(HandoutText::tr("End a handout's name with .pdf, .tex or .html."), path);
  else if (edition.isSlides)
    writeTexDocument(path, std::array{deckOf(lesson, edition.hasAnswers, true, progress)}, TexClass::Beamer,
                     formulas, progress);
  else
    writeTexDocument(path, std::array{chapterOf(lesson, edition.hasAnswers, progress)}, TexClass::Article,
                     formulas, progress);
}

}  // namespace rebond
