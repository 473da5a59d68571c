#include "app/handout/handout.h"

#include <QPrinter>

#include "app/handout/strip.h"
#include "lessons/format/course.h"
#include "lessons/format/presses.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"

namespace rebond {

class HandoutTest : public QObject, Terminal {
  Q_OBJECT

  QStringList pagesOf(const QString& file) const {
    QStringList pages = execute("pdftotext", {"-layout", file, "-"}).out.split('\f');
    pages.removeLast();
    return pages;
  }

 private slots:
  void everyLessonHasItsStepsAndPageNumbers() {
    FormulaCache formulas(folder.filePath("formulas"));
    for (const CourseEntry& entry : course()) {
      const LanguageScope language(entry.number % 2 == 0 ? Language::French : Language::English);
      const Lesson lesson = openLesson(entry.id);
      put(folder, "h.pdf",
          toPdf(handoutPages(lesson, {entry.number % 3 == 0, false}, formulas, ignoreProgress)));
      const QStringList pages = pagesOf("h.pdf");
      for (qsizetype page = 0; page < pages.size(); ++page)
        CHECK_HOLDS(QString(pages[page]).remove(' '), QString("%1/%2").arg(page + 1).arg(pages.size()));
      for (int step = 0; step < lesson.stepCount(); ++step)
        CHECK_HOLDS(pages.join(' ').simplified(),
                    QString("%1. %2").arg(step + 1).arg(lesson.text().steps[step].title).simplified());
      QVERIFY2(!pages.join(' ').contains(QRegularExpression(R"(\{\{|\\frac|\$|—)")), qPrintable(entry.id));
      QCOMPARE(execute("pdfimages", {"-list", "h.pdf"}).out.count('\n'), 2);  // its header alone
    }
  }

  void aTeachersOwnLessonGoesOverPages() {
    QDir(folder.path()).mkdir("my leçon");
    QString text =
        "# Own\n\n## First\n[scene](s.json)\n\nWhich?\n- [x] This\n- [ ] That\n> Because so.\n\n## Long\n";
    for (int i = 0; i < 150; ++i)
      text += QString("- Item%1.\n").arg(i);
    put(folder, "my leçon/en.md", text.toUtf8());
    put(folder, "my leçon/s.json", R"({"rebond": 1, "lab": "sat"})");
    QCOMPARE(run("handout -o plain.pdf --lang fr", {"my leçon"}).status, 0);
    QCOMPARE(run("handout -o answers.pdf --answers", {"my leçon"}).status, 0);
    QCOMPARE(run("handout -o slides.pdf --slides", {"my leçon"}).status, 0);
    const QString plain = pagesOf("plain.pdf").join(' ');
    for (int i = 0; i < 150; ++i)
      CHECK_HOLDS(plain, QString("Item%1.").arg(i));
    QVERIFY(!plain.contains("Because so.") && pagesOf("answers.pdf").first().contains("Because so."));
    QCOMPARE(pagesOf("slides.pdf").size(), 2);
    CHECK_HOLDS(execute("pdfinfo", {"plain.pdf"}).out, "(A4)");
    CHECK_HOLDS(execute("pdfinfo", {"slides.pdf"}).out, "720 x 405 pts");
    QCOMPARE(run("handout -o a.pdf").status, 2);
    QCOMPARE(run("handout sat -o a.png").status, 1);
  }

  void aHeadingGoesWithWhatFollowsIt() {
    const std::vector<Strips> pages =
        paginated({{70, {}}, {10, {}, 5, true}, {30, {}, 5}, {200, {}}, {10, {}}}, 100);
    std::vector<std::size_t> sizes(pages.size());
    std::ranges::transform(pages, sizes.begin(), &Strips::size);
    QCOMPARE(sizes, (std::vector<std::size_t>{1, 2, 1, 1}));
  }

  void theMenuSavesAndAPrinterGetsEveryPage() {
    Driver driver;
    driver.window.openLesson("circles");
    const auto choose = [](QDialog& dialog) {
      dialog.findChild<QComboBox*>("layout")->setCurrentIndex(1);
      dialog.findChild<QAbstractButton*>("save")->click();
    };
    driver.answering(
        {choose, [&](QDialog& dialog) { Driver::chooseFile(dialog, folder.filePath("menu.pdf")); }},
        [&] { driver.window.findChild<QAction*>("handout")->trigger(); });
    const Lesson lesson = openLesson("circles");
    qsizetype scenes = lesson.stepCount();
    for (int step = 0; step < lesson.stepCount(); ++step) {
      const bool hasGoal = !readStepScene(lesson, step, labSpecs()).goal.isEmpty();
      scenes += std::ranges::count(pressesOf(lesson.text().steps[step], hasGoal), false, &Press::tellsAnswer);
    }
    QCOMPARE(pagesOf("menu.pdf").size(), scenes);

    QPrinter printer(QPrinter::HighResolution);
    printer.setOutputFileName(folder.filePath("printed.pdf"));
    printer.setFullPage(true);
    const std::vector<Artwork> pages = handoutPages(lesson, {}, driver.session.formulas, ignoreProgress);
    print(pages, printer);
    QCOMPARE(pagesOf("printed.pdf").size(), pages.size());
    CHECK_HOLDS(pagesOf("printed.pdf").last().remove(' '), QString("%1/%1").arg(pages.size()));
  }
};

REBOND_SUITE(HandoutTest)

}  // namespace rebond

#include "handout_test.moc"
