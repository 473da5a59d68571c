#include <QXmlStreamReader>

#include "lessons/text/files.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace rebond {

/// What other programs make of lessons and figures: pdflatex and Chromium.
class DocumentsTest : public QObject, Terminal {
  Q_OBJECT

  /// The text of the PDF, or else pdflatex's complaint.
  QString compiled(const QString& name) const {
    const Outcome outcome =
        execute("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", name + ".tex"});
    return outcome.status == 0 ? execute("pdftotext", {name + ".pdf", "-"}).out.simplified()
                               : outcome.out.right(600);
  }

  Outcome browse(const QString& page, int width) const {
    return execute(REBOND_PYTHON, {REBOND_SOURCE_DIR "/tests/app/web_page.py", page, QString::number(width)});
  }

 private slots:
  void initTestCase() {
    put(folder, "odd/s.json", R"({"rebond": 1, "lab": "sat"})");
    put(folder, "odd/en.md",
        "# 50% <b> & _x #1\n\n## </script><script>oops()</script> \\input{none}\n[scene](s.json)\n\n"
        "Plain ]]> {1:NUMERICAL:=1} ~ ^ words.\n\n```\n\\end{verbatim}\n\\end{frame}\n</pre>\n```\n\n"
        "Which?\n- [x] <img src=x onerror=oops()>\n- [ ] \"Other\"\n> Last words.\n");
  }

  void latexCompiles_data() {
    QTest::addColumn<QString>("command");
    QTest::addColumn<QString>("words");
    QTest::newRow("article") << "handout euler --answers --lang fr" << "Pour l’enseignant";
    QTest::newRow("frames") << "handout projection --slides --lang en" << "Predict";
    QTest::newRow("French frames") << "handout circles --slides --answers --lang fr" << "Faites le point";
    QTest::newRow("paper") << "exercises sat-push-out throw-range --variants 2 --lang en" << "Variant 2";
    QTest::newRow("odd article") << "handout odd" << "\\input{none}";
    QTest::newRow("odd frames") << "handout odd --slides --answers" << "Last words.";
  }
  void latexCompiles() {
    QFETCH(const QString, command);
    QFETCH(const QString, words);
    QCOMPARE(run(command, {"-o", "mon cours.tex"}).status, 0);
    CHECK_HOLDS(compiled("mon cours"), words);
  }

  void stepsBecomeOverlaysOrPages() {
    QCOMPARE(run("export --lab sat --set by_axis=true --steps overlays --preset beamer -o steps.tex").status,
             0);
    put(folder, "deck.tex", R"(\documentclass[aspectratio=169]{beamer}\usepackage{tikz}\begin{document}
                              \begin{frame}{Title}\input{steps}\end{frame}\end{document})");
    QCOMPARE(compiled("deck").count("Title"), readFile(folder.filePath("steps.tex")).count("\\only<"));
    QVERIFY(!readFile(folder.filePath("deck.log")).contains("Overfull"));
    QCOMPARE(run("export --lab sat --steps pages -o pages.pdf").status, 0);
    CHECK_HOLDS(execute("pdfinfo", {"pages.pdf"}).out, "(A4)");
  }

  void aStudentsFigureComesWithItsSolution() {
    const QByteArray figure = exported("--lab sat --student --with-solution --title $x^2$", "f.svg");
    QVERIFY(figure.contains("$x^2$") && !figure.contains(">Apart"));
    QVERIFY(readFile(folder.filePath("f-solution.svg")).contains(">Apart"));
    QVERIFY(!exported("--lab sat --formulas --title $x^2$", "g.svg").contains("$x^2$</text>"));
  }

  void theWebPageIsWorkedByKeyboard() {
    QCOMPARE(run("handout euler -o page.html --lang en").status, 0);
    for (const int width : {360, 1366}) {
      const Outcome outcome = browse("page.html", width);
      QVERIFY2(outcome.out.contains(
                   QRegularExpression(R"(stepped [1-9]\d*\nRight at the first try: ([1-9]) of \1\n)")),
               qPrintable(outcome.out + outcome.errors));
    }
  }

  void usersTextStaysText() {
    QCOMPARE(run("handout odd -o odd.html").status, 0);
    const Outcome outcome = browse("odd.html", 360);
    CHECK_HOLDS(outcome.out + outcome.errors, "1 of 1\n50% <b> & _x #1");
    QCOMPARE(run("exercises odd -o odd.xml").status, 0);
    QXmlStreamReader xml(readFile(folder.filePath("odd.xml")));
    xml.readNextStartElement();
    const QString html = xml.readElementText(QXmlStreamReader::IncludeChildElements);
    QVERIFY(!xml.hasError() && html.contains("&lt;img src=x") && !html.contains("{1:NUM"));
  }
};

REBOND_SUITE(DocumentsTest)

}  // namespace rebond

#include "documents_test.moc"
