#include <QImageReader>
#include <QMimeData>
#include <QXmlStreamReader>

#include "app/commands/source.h"
#include "app/export/export.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"
#include "views/labs/registry.h"

namespace rebond {

class FiguresTest : public QObject, Terminal {
  Q_OBJECT

  static QString hostile() { return R"(<b>50% & $x_1 {#} "é")"; }
  static QString diverging() {
    return "--lab integrators --set h=0.9 --set duration=5000 --set methods=euler,semi-implicit,rk4";
  }

  /// The contents of every element of one name. Empty if the file is not well formed.
  static QStringList textsIn(const QByteArray& svg, const QString& element = "text") {
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
      if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
        texts << xml.readElementText().replace(QChar(0xa0), ' ');
    }
    return xml.hasError() ? QStringList() : texts;
  }
  QString textOfPdf(const QString& file) const { return execute("pdftotext", {file, "-"}).out; }
  Outcome latex(const QString& preamble, const QStringList& files) const {
    QString source =
        R"(\documentclass{article})" + preamble +
        R"(\usepackage{pgfplots}\pgfplotsset{compat=1.18}\usepackage[margin=1cm]{geometry}\begin{document})";
    for (const QString& file : files)
      source += "\\noindent\\input{" + file + "}\\clearpage\n";
    put(folder, "main.tex", (source + "\\end{document}").toUtf8());
    return execute("pdflatex", {"-interaction=nonstopmode", "-halt-on-error", "main.tex"});
  }

 private slots:
  void ownWordsComeOutAsTheyAre() {
    const QStringList words{"--title", hostile(), "--x-label", "=1+1", "--y-label", "a_b^c\\d"};
    const QStringList texts = textsIn(exported("--lab integrators --view position", "a.svg", words));
    QVERIFY(texts.contains(hostile()) && texts.contains("=1+1") && texts.contains("a_b^c\\d"));
    exported("--lab integrators --view position", "a.pdf", words);
    CHECK_HOLDS(textOfPdf("a.pdf"), hostile());
  }

  void rangesCurvesLegendAndParametersAreTaken() {
    const QString chart = "--lab integrators --view position --lang en ";
    const QStringList ranged = textsIn(exported(chart + "--x-range 2:4 --y-range -0,5..0,5", "a.svg"));
    QVERIFY(ranged.contains("4.0") && ranged.contains("−0.4") && !ranged.contains("1.0") &&
            !ranged.contains("5.0"));
    const QStringList chosen =
        textsIn(exported(chart + "--curves exact,euler --legend below --parameters", "a.svg"));
    QVERIFY(chosen.contains("Exact") && chosen.contains("Explicit Euler") &&
            !chosen.contains("Semi-implicit Euler"));
    CHECK_HOLDS(chosen.join(' '), "Time step h = 1/30 s");
    QVERIFY(!textsIn(exported(chart + "--legend none", "a.svg")).contains("Exact"));
    QCOMPARE(textsIn(exported("--lab integrators --view position,velocity,energy --lang fr", "a.svg"))
                 .count("Temps t (s)"),
             1);
    CHECK_HOLDS(exported(chart + "--curves rk4", "a.svg"), "--curves: This figure has no curve");
    CHECK_HOLDS(exported(chart + "--x-range 4:2", "a.svg"), "is not a range");
    CHECK_HOLDS(exported("--lab integrators --view convergence --y-range 0:1", "a.svg"), "logarithmic");
    QCOMPARE(qAlpha(QImage::fromData(exported(chart + "--transparent --dpi 50", "a.png")).pixel(1, 1)), 0);
  }

  void aStudentVersionKeepsOnlyTheAxesAndShapes() {
    const QImage blank =
        QImage::fromData(exported("--lab integrators --view position --student --dpi 60", "a.png"));
    QVERIFY(!blank.isNull());
    for (int i = 0; i < blank.width() * blank.height(); ++i)
      QVERIFY(blank.pixelColor(i % blank.width(), i / blank.width()).saturation() < 100);
    const QStringList whole = textsIn(exported("--lab sat", "a.svg"));
    const QStringList student = textsIn(exported("--lab sat --student", "a.svg"));
    QVERIFY(whole.contains("Apart") && !student.contains("Apart") && !student.join(' ').contains("gap"));
    QVERIFY(student.count("A") == 1 && student.contains("n₁"));
    QVERIFY(!whole.contains("n₄") && student.contains("n₄"));  // the test stops at the third
  }

  void aStudentVersionPrintsOnlyItsGivens_data() {
    QTest::addColumn<QString>("answer");
    QTest::addColumn<QStringList>("givens");
    QTest::newRow("circles") << "gap: 1 m" << QStringList{"A", "B"};
    QTest::newRow("gjk") << "Apart" << QStringList{"A", "B", "O"};
    QTest::newRow("aabb") << "Overlapping" << QStringList{"A", "B", "x (m)", "y (m)"};
    QTest::newRow("pixels") << "ollision" << QStringList{"A", "B"};
    QTest::newRow("bounding-shapes") << "False positive" << QStringList{"A", "B"};
    QTest::newRow("tunnelling") << "hit at 56.7" << QStringList{"Discrete test", "Sub-steps", "Swept test"};
  }
  void aStudentVersionPrintsOnlyItsGivens() {
    QFETCH(const QString, answer);
    QFETCH(const QStringList, givens);
    const QString lab = QString("--lang en --lab ") + QTest::currentDataTag();
    CHECK_HOLDS(textsIn(exported(lab, "a.svg")).join(' '), answer);
    for (const QString& more : QStringList{"", " --steps sheet"}) {
      const QByteArray svg = exported(lab + " --student" + more, "a.svg");
      QStringList texts = textsIn(svg) + textsIn(svg, "desc");
      texts.removeIf([](const QString& text) {
        return QRegularExpression(R"(^([\d.]+ m|\d\. ?|)$)").match(text).hasMatch();
      });  // the scale bar and the steps' numbers
      texts.removeDuplicates();
      texts.sort();
      QCOMPARE(texts, givens);
    }
  }

  void aCurveIsFoundWhateverItsColour() {
    const QString charts = "--lab sandbox --view momentum,energy --lang en --curves ";
    for (const char* name : {"Kinetic", "kinetic", "3"}) {
      const QStringList texts = textsIn(exported(charts + name, "a.svg"));
      QVERIFY2(texts.contains("Kinetic") && !texts.contains("Total along y") && !texts.contains("Mechanical"),
               name);
    }
    QVERIFY(exported(charts + "Kinetic", "a.csv").startsWith("t (s),Kinetic energy (J)\n"));
    CHECK_HOLDS(exported("--lab sandbox --view energy --lang fr --curves kinetic", "a.svg"), "Cinétique");
  }

  void aStudentVersionGivesNoAnswerAwayAndKeepsItsData() {
    const QString steps = "--lab circles --steps sheet --lang en ";
    CHECK_HOLDS(textsIn(exported(steps, "a.svg")).join(' '), "1. T");
    QVERIFY(textsIn(exported(steps + "--student", "a.svg")).filter(QRegularExpression(R"(^1\. ?$)")).size() ==
            1);
    const QString chart = "--lab integrators --view position ";
    QCOMPARE(exported(chart + "--student", "a.csv"), exported(chart, "b.csv"));
  }

  void optionsThatCannotHoldSaySo() {
    CHECK_HOLDS(exported("--lab integrators --view scene,space --lang en", "a.svg"), "holds one picture");
    CHECK_HOLDS(exported("--lab gjk --curves exact --lang en", "a.svg"), "has no curve");
    const QStringList texts = textsIn(exported("--lab circles --x-label east", "a.svg"));
    QVERIFY(texts.contains("east") && texts.contains("y (m)"));
  }

  void typeIsNeverUnderEightPoints() {
    for (const LabSpec& lab : labSpecs()) {
      for (const ViewSpec& view : lab.views) {
        Timeline timeline = playThrough(lab.defaultScene());
        QByteArray svg;
        exportTo({timeline,
                  {lab.defaultScene()},
                  {.views = {view.id},
                   .centimetres = {view.kind == ViewSpec::Kind::Table ? 12.0 : 8.0, 6.5},
                   .statesParameters = true}},
                 Format::Svg, [&](const QByteArray& more) { svg += more; });
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
          if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
            QVERIFY2(0.75 * xml.attributes().value("font-size").toDouble() >= 8,
                     qPrintable(lab.id.c_str() + view.id));
        }
        QVERIFY(!xml.hasError());
      }
    }
  }

  void aChronophotographyMeasuresTrueWithARuler() {
    const QString scene =
        "--lab integrators --view chronophotography --set system=projectile --set g=0 --set vx0=5 --set duration=1 --student ";
    for (const QString& option : QStringList{"--scale 0,5", ""}) {
      const QByteArray svg = exported(scene + option, "a.svg");
      const double metres =
          QRegularExpression(R"(1 cm for ([\d.]+) m)").match(textsIn(svg).join(' ')).captured(1).toDouble();
      std::vector<double> places;
      for (const auto& match : QRegularExpression(R"re(<circle cx="([\d.]+)")re").globalMatch(svg))
        places.push_back(match.captured(1).toDouble() * 2.54 / 96);
      QVERIFY(option.isEmpty() || metres == 0.5);
      CHECK_NEAR((places.at(5) - places.at(0)) * metres, 5, 1e-3);
    }
    CHECK_HOLDS(exported(scene + "--scale 0.01", "a.svg"), "does not fit");
  }

  void aFigureRemembersItsScene() {
    Scene scene = findLab(labSpecs(), "sat").defaultScene({{"all_axes", true}});
    scene.bodies[0].name = (hostile() + " ]]> %41 中").toStdString();
    const SavedScene saved{scene, Moment{0, 2}, {}, Framing{{1, 2}, {9, 7}}};
    put(folder, "s.json", sceneToJson(saved, specOf(scene)));
    for (const QString& file : QStringList{"s.png", "s.svg"}) {
      exported("s.json", file);
      QVERIFY(readSceneOrFigure(folder.filePath(file)) == saved);
      QCOMPARE(run("eval " + file).out, run("eval s.json").out);
    }
    QImage(2, 2, QImage::Format_Mono).save(folder.filePath("bare.png"));
    CHECK_HOLDS(run("eval bare.png").errors, "carries no scene");

    Driver driver;
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(folder.filePath("s.png"))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &content, {}, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &content, {}, {});
    QApplication::sendEvent(&driver.window, &enter);
    QApplication::sendEvent(&driver.window, &drop);
    QTRY_VERIFY(driver.session.document.isOpen() && driver.scene() == scene);
    QCOMPARE(driver.session.document.file(), "");
  }

  void everyLabCompilesInLatex() {
    QStringList files;
    for (const LabSpec& lab : labSpecs()) {
      for (const ViewSpec& view : lab.views) {
        files << QString("%1-%2.tex").arg(lab.id.c_str(), view.id);
        const QByteArray tex = exported(
            QString("--lab %1 --view %2 --lang fr --parameters").arg(lab.id.c_str(), view.id), files.last());
        QVERIFY2(tex.contains("tikzpicture") && !tex.contains("[U+"),
                 qPrintable(files.last() + tex.mid(tex.indexOf("[U+"), 200)));
      }
    }
    for (const QString& view : QStringList{"scene", "position", "phase", "energy"}) {
      files << "diverging-" + view + ".tex";
      QVERIFY(exported(diverging() + " --view " + view, files.last()).size() < 400'000);
    }
    files << "narrow.tex";
    CHECK_HOLDS(exported("--lab integrators --view energy --set methods=rk4 --set h=0.002", files.last()),
                "\\addplot");
    const Outcome outcome = latex(R"(\usepackage[T1]{fontenc}\usepackage[french]{babel})", files);
    QVERIFY2(outcome.status == 0, qPrintable(outcome.out.right(1500)));
    CHECK_HOLDS(outcome.out, QString("(%1 pages").arg(files.size()));
  }

  void latexPrintsATitleAsItIs() {
    exported("--lab bounce --view height --lang en", "t.tex",
             {"--title", "<b>50% & $x {#} \\relax ~ a;b:c! -- 中"});
    for (const char* preamble : {"", R"(\usepackage[french]{babel})"}) {
      QCOMPARE(latex(preamble, {"t.tex"}).status, 0);
      const QString text = textOfPdf("main.pdf");
      for (const char* part : {"<b>50% & $x {#} \\relax", "a;b:c! -- [U+4E2D]", "Time t (s)"})
        CHECK_HOLDS(text, part);
    }
    exported("--lab sat", "t.tex", {"--title", hostile() + " « a »"});
    QCOMPARE(latex("", {"t.tex"}).status, 0);
  }

  void stepsComeAsFilesASheetOrAnAnimation() {
    const QString test = "export --lab sat --set by_axis=true --dpi 40 ";
    QCOMPARE(run(test + "--steps files -o step.png").status, 0);
    QCOMPARE(QDir(folder.path()).entryList({"step*"}),
             (QStringList{"step-01.png", "step-02.png", "step-03.png", "step-04.png", "step-05.png"}));
    QCOMPARE(readSceneOrFigure(folder.filePath("step-03.png")).moment, (Moment{0, 2}));
    QCOMPARE(run(test + "--steps sheet -o sheet.svg").status, 0);
    QCOMPARE(textsIn(readFile(folder.filePath("sheet.svg"))).filter(QRegularExpression(R"(^\d\. )")).size(),
             5);
    QCOMPARE(run(test + "-o steps.gif").status, 0);
    QCOMPARE(QImageReader(folder.filePath("steps.gif")).imageCount(), 5);
    CHECK_HOLDS(run("export --lab bounce --steps sheet -o a.pdf").errors, "inside=true");

    QCOMPARE(
        run("export --lab bounce --set duration=2 --view scene,height --size 9.9x6cm --dpi 59 -o run.gif")
            .status,
        0);
    QImageReader gif(folder.filePath("run.gif"));
    QCOMPARE(gif.loopCount(), -1);
    QCOMPARE(gif.imageCount(), 51);
    const QImage first = gif.read();
    QCOMPARE(gif.nextImageDelay(), 40);
    QVERIFY(first.pixel(0, 0) == 0xffffffff && first.size() == QSize(230, 139) && gif.read() != first);
  }

  void aDivergingRunIsSmallAndTheSameTwice() {
    for (const QString& format : formatNames()) {
      const QString line = diverging() + " --view position --dpi 60";
      const QByteArray bytes = exported(line, "d." + format);
      QVERIFY2(Interval({1'000, format == "gif" || format == "csv" ? 2e6 : 4e5})
                   .contains(static_cast<double>(bytes.size())),
               qPrintable(format + bytes.left(200)));
      QVERIFY2(format == "pdf" || exported(line, "again." + format) == bytes, qPrintable(format));
    }
  }

  void aCancelledExportChangesNoFile() {
    const Scene scene = findLab(labSpecs(), "sat").defaultScene();
    Timeline timeline = playThrough(scene);
    ExportJob job{timeline, {scene}, {.dpi = 30}, Sequencing::Files, [](double fraction) {
                    if (fraction > 0.5)
                      throw InputError("stopped");
                  }};
    for (const auto& [asked, earlier] : {std::pair("c.gif", "c.gif"), {"c.svg", "c-01.svg"}}) {
      put(folder, earlier, "earlier");
      QCOMPARE(errorOf([&] { exportFile(job, folder.filePath(asked)); }), "stopped");
      QCOMPARE(readFile(folder.filePath(earlier)), "earlier");
    }
    QCOMPARE(QDir(folder.path()).entryList({"c.*", "c-*"}).size(), 2);
  }

  void theDialogWritesWhatTheCommandDoes() {
    Driver driver;
    driver.window.openLab("integrators");
    driver.key(Qt::Key_End);
    const auto fillIn = [](QDialog& dialog) {
      for (const auto& [name, id] : {std::pair("view", "position"), {"format", "tex"}, {"lang", "fr"}}) {
        auto* combo = dialog.findChild<QComboBox*>(name);
        combo->setCurrentIndex(combo->findData(id));
      }
      dialog.findChild<QListWidget*>("stacked")->item(1)->setCheckState(Qt::Checked);
      dialog.findChild<QListWidget*>("curves")->item(2)->setCheckState(Qt::Unchecked);
      dialog.findChild<QLineEdit*>("title")->setText("Ressort");
      dialog.findChild<QAbstractButton*>("save")->click();
    };
    driver.answering(
        {fillIn, [&](QDialog& dialog) { Driver::chooseFile(dialog, folder.filePath("dialog.tex")); }},
        [&] { driver.click("export"); });
    QCOMPARE(readFile(folder.filePath("dialog.tex")),
             exported("--lab integrators --view position,velocity --curves 1,2 --title Ressort --lang fr",
                      "command.tex"));
    QCOMPARE(currentLanguage(), Language::English);
  }
};

REBOND_SUITE(FiguresTest)

}  // namespace rebond

#include "figures_test.moc"
