#include <QPainter>
#include <QSignalSpy>

#include "app/lesson_check.h"
#include "lessons/format/lesson.h"
#include "lessons/format/markdown.h"
#include "lessons/text/files.h"
#include "model/core/overloaded.h"
#include "tests/support/suite.h"
#include "views/labs/registry.h"
#include "views/render/plain_text.h"
#include "views/render/rich_text.h"

namespace rebond {

class LessonFormatTest : public QObject {
  Q_OBJECT

  static QString faultsOf(const QString& english, const QString& scene = R"({"rebond": 1, "lab": "sat"})",
                          const QString& french = {}) {
    const QTemporaryDir folder;
    put(folder, "outside.json", R"({"rebond": 1, "lab": "sat"})");
    put(folder, "lesson/en.md", english.toUtf8());
    put(folder, "lesson/a.json", scene.toUtf8());
    QFile::link(folder.filePath("outside.json"), folder.filePath("lesson/link.json"));
    if (!french.isEmpty())
      put(folder, "lesson/fr.md", french.toUtf8());
    QStringList faults;
    for (const InputError& fault : checkLesson(folder.filePath("lesson")).faults)
      faults << fault.message().remove(folder.filePath("lesson/"));
    return faults.join('\n');
  }

  static QString outlineOf(const StepText& step) {
    QStringList blocks;
    for (const Block& block : step.blocks) {
      blocks << std::visit(Overloaded{[](const Passage& passage) { return plainTextOf(passage); },
                                      [](const Aside& aside) { return '>' + plainTextOf(aside.text); },
                                      [](const Question& question) {
                                        QStringList answers;
                                        for (const Question::Answer& answer : question.answers)
                                          answers << (answer.isRight ? '+' : '-') + plainTextOf(answer.text) +
                                                         '@' + QString::number(answer.line);
                                        return plainTextOf(question.prompt) + " (" + answers.join(' ') +
                                               ") " + plainTextOf(question.explanation);
                                      }},
                           block);
    }
    return blocks.join(" | ");
  }

  static QStringList insetsOf(const QString& markdown) {
    QStringList found;
    forEachNode(parseMarkdown(markdown), [&](const Node& node) {
      if (node.kind >= Node::Kind::Formula)
        found << QString("%1 %2").arg(node.line).arg(node.text);
    });
    return found;
  }

  QImage painted(const QString& markdown, const QString& theme = "light") {
    const TextContext context{themeNamed(theme).scaled(3), {}, &formulas_};
    if (const RichText first(parseMarkdown(markdown), context, context.theme.font(),
                             context.theme.textColour());
        formulas_.isBusy())
      QSignalSpy(&formulas_, &FormulaCache::arrived).wait(120'000);
    RichText text(parseMarkdown(markdown), context, context.theme.font(), context.theme.textColour());
    QImage image(600, qCeil(text.heightAt(600)), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    text.paint(painter, {});
    return image;
  }

  /// The box of each run of inked columns.
  static std::vector<QRect> glyphsOf(const QImage& image) {
    std::vector<QRect> glyphs;
    for (int x = 0; x < image.width(); ++x) {
      for (int y = 0; y < image.height(); ++y) {
        if (qAlpha(image.pixel(x, y)) < 128)
          continue;
        if (glyphs.empty() || glyphs.back().right() < x - 1)
          glyphs.emplace_back(x, y, 1, 1);
        glyphs.back() |= QRect(x, y, 1, 1);
      }
    }
    return glyphs;
  }

  QTemporaryDir cache_;
  FormulaCache formulas_{cache_.path()};

 private slots:
  void stepsQuestionsAndAsides() {
    const LessonText text = parseLessonText(
        "# Title\n\nIntro\n\n## One\n[Scène](my%20scene.json)\n\nFirst.\n\nIs it\nso?\n\n- [ ] Yes,\n  wrapped\n* [X] No\n\n> Because\n> so.\n\n> Try it.\n\n"
        "## Two ##\n```\n## not a step\n- [ ] not an answer\n```\n");
    QCOMPARE(text.title, "Title");
    QCOMPARE(text.source.introduction, "Intro");
    QCOMPARE(text.steps.size(), 2);
    QCOMPARE(text.steps[0].sceneFile, "my scene.json");
    QCOMPARE(text.steps[1].title, "Two");
    QCOMPARE(outlineOf(text.steps[0]), "First. | Is it so? (-Yes, wrapped@13 +No@15) Because so. | >Try it.");
    QCOMPARE(outlineOf(text.steps[1]), "## not a step - [ ] not an answer");
    QVERIFY(parseLessonText(toMarkdown(text.source)).source == text.source);
  }

  void answersAreFoundHoweverTheyAreTyped() {
    for (const char* start : {"- [", "– [", "•\t[", "\t-\u00a0[", "-[", "1. [", "a) [", "        * ["}) {
      const QString body =
          QString("##Step\nWhich?\n%1] No\n%1 X ]Yes\n  > Since.\n\nAnd?\n%1x] So\n").arg(start);
      QCOMPARE(outlineOf(parseLessonText(body).steps.at(0)), "Which? (-No@3 +Yes@4) Since. | And? (+So@8) ");
    }
  }

  void typedTextCannotBreakTheSteps() {
    for (const char* body :
         {"## typed\n```\nopen", "- a\n  ```\n  open", "<div>\n```", "$$\nx", "1.  []\n   `````js\n\n   ```",
          "– [ ] a\n  ```\n```", "```$$`$$", "n```\n```n```", "- a\n  ```\n```\nb"}) {
      const LessonSource source{"T", {}, {{"One", "a.json", body}, {"", "", "$$"}}};
      QCOMPARE(parseLessonText(toMarkdown(source)).steps.size(), 2);
    }
  }

  void insetsAreFoundOutsideCode() {
    QCOMPARE(
        insetsOf(
            "5 $ or 6 $, \\$x\\$ `$a$ {{b}}` $a_1*b_2$\n{{ Gap }} ![](p%20q.png)\n$$\n\\frac{{1}}{2}\n$$\n```\n$c$\n```\n![](a b.png)"),
        QStringList({"1 a_1*b_2", "2 gap", "2 p q.png", "3 \\frac{{1}}{2}", "9 a b.png"}));
    QCOMPARE(insetsOf("> $$\n> a\n> - b\n> $$\n\n    $d$"), QStringList("1 a\n - b"));
    QCOMPARE(plainTextOf(parseMarkdown("    $d$ <b>")), "$d$ <b>");
    QCOMPARE(parseMarkdown("> ```\n> a<b> $c$\n>  d\n> ```").at(0).children.at(0).text, "a<b> $c$\n d");
  }

  void otherBracketsMakeFormulasOnlyAroundTex() {
    QCOMPARE(insetsOf(R"(\(x^2\) \[y = \sqrt{x}\] $ a_1 $ $2 \pi $)"),
             QStringList({"1 x^2", R"(1 y = \sqrt{x})", "1 a_1", R"(1 2 \pi)"}));
    for (const char* prose :
         {"$5 and $6", "5 $ or _really_ 6 $", "$5 for x_1 and $6", "5 $ or \\_ 6 $", "| 5 $ | a_1 | 6 $ |"})
      QCOMPARE(insetsOf(prose), QStringList());
    QCOMPARE(insetsOf("5 $ for {{a_b}} or 6 $"), QStringList("1 a_b"));
    QCOMPARE(insetsOf(R"($5, or $\pi$)"), QStringList(R"(1 \pi)"));
    QCOMPARE(plainTextOf(parseMarkdown(R"(\(a\) \[1\])")), "(a) [1]");
    QCOMPARE(parseLessonText(R"(# The *step* $\frac{h^2}{2}$, $\Delta t$)").title, "The step (h²)/2, Δt");
    QCOMPARE(parseLessonText(R"(# $2\pi\sqrt{\ell/g}$ $x^{n+1}$ $\frac{1}{2g}t^{10}$)").title,
             "2π√(ℓ/g) x^(n+1) 1/(2g) t¹⁰");
  }

  void listsAndTablesComeOutAsOnAForge() {
    const Passage tree = parseMarkdown(
        "_a_\n\n3. b $$x$$ c\n   ```\n   d\n   ```\n4. e\n\n| h | A | B |\n|---|--:|:-:|\n| 1 | | 5 |");
    QVERIFY(tree.at(0).children.at(0).kind == Node::Kind::Emphasis);
    QVERIFY(tree.at(1).kind == Node::Kind::NumberedList && tree[1].number == 3 &&
            tree[1].children.size() == 2);
    const Passage& cells = tree.at(2).children.at(1).children;
    QVERIFY(cells.size() == 3 && cells[1].children.empty() && cells[1].number == 'r');
    // The 5 stands under the last heading, and a blank leaves its neighbours where they are.
    const auto columnOf = [&](const QString& row) {
      const QImage empty = painted("| A | B | C |\n|---|---|---|\n| | | |\n| | | |");
      const QImage filled = painted("| A | B | C |\n|---|---|---|\n" + row + "\n| | | |");
      int x = 0;
      while (x < 600 && filled.copy(x, 0, 1, empty.height()) == empty.copy(x, 0, 1, empty.height()))
        ++x;
      return x / 200;
    };
    QCOMPARE(columnOf("| | 5 | |"), 1);
    QCOMPARE(columnOf("| | | 5 |"), 2);
    QVERIFY(painted("2. x") != painted("1. x"));
  }

  void deepNestingKeepsItsWords() {
    QCOMPARE(plainTextOf(parseMarkdown(QString(50'000, '>') + "deep")), "deep");
  }

  void foldersAsPeopleSaveThemOpenAlike() {
    const QTemporaryDir folder;
    put(folder, "leçon 1/FR.MD",
        "\xef\xbb\xbf# Titre\r\n\r\n\r\n##  Un \r\n\r\n[Scene](.\\Sub\\A.JSON)\r\nTexte\r\n## Deux\r\n");
    put(folder, "leçon 1/sub/a.json", R"({"rebond": 1, "lab": "sat", "goal": "overlapping"})");
    const Lesson lesson = openLesson(folder.filePath("leçon 1/"));
    QCOMPARE(lesson.text().title, "Titre");  // in English too
    QCOMPARE(readStepScene(lesson, 0, labSpecs()).goal, "overlapping");
    QCOMPARE(readStepScene(lesson, 1, labSpecs()).goal, "");
    QVERIFY(checkLesson(lesson).faults.empty());
  }

  void checkNamesFileAndLine() {
    const QString head = "# T\n## S\n[scene](a.json)\n";
    QCOMPARE(faultsOf(head + "Fine: $\\frac{é}{2}$ {{gap}}"), "");
    CHECK_HOLDS(faultsOf("# T\n## S\n[scene](b.json)"), "en.md:3: The lesson's folder has no file “b.json”");
    CHECK_HOLDS(faultsOf("# T\n## S\nText"), "en.md:2: This step has no scene");
    CHECK_HOLDS(faultsOf(head + "\n![x](p.png)"), "en.md:5: The lesson's folder has no file “p.png”");
    CHECK_HOLDS(faultsOf(head + "![x](a.json)"), "en.md:4: The picture “a.json” cannot be read");
    CHECK_HOLDS(faultsOf(head + "a\n{{gapp}}"), "en.md:5: Unknown value “gapp”. Did you mean “gap”?");
    CHECK_HOLDS(faultsOf(head + "$\\frac{1}$"), "en.md:4: Bad TeX");
    CHECK_HOLDS(faultsOf(head + "$$\\nosuch$$"), "\\nosuch");
    CHECK_HOLDS(faultsOf(head + "Q?\n- [ ] a\n- [ ] b"), "en.md:5: This question has no right answer");
    CHECK_HOLDS(faultsOf(head, "{\"rebond\": 1,\n\"lab\": \"stat\"}"), "a.json:2: lab: Unknown lab “stat”");
    CHECK_HOLDS(faultsOf(head, "{\"rebond\": 1, \"lab\": \"sat\",\n\n\"parameters\": {\"sprea\": 1}}"),
                "a.json:3: parameters.sprea: Unknown parameter");
    CHECK_HOLDS(faultsOf(head, "{\"rebond\": 1, \"lab\": \"sat\",\n\"goal\": \"gap > 0,5\"}"),
                "a.json:2: The goal is already met");
    CHECK_HOLDS(faultsOf(head, R"({"rebond": 1, "lab": "sat", "goal": "nosuch"})"),
                "a.json:1: Unknown value “nosuch”");
    QCOMPARE(faultsOf(head + "Fine\n\n---\n\n`<!--` [site](page.html)\n```\n[scene](b.json)\n```"), "");
    CHECK_HOLDS(faultsOf(head + "## B\n[scnee](a.json)"), "en.md:5: This link opens no scene");
    CHECK_HOLDS(faultsOf(head + "Next\n----"), "en.md:5: An underlined heading");
    CHECK_HOLDS(faultsOf(head + "Q?\n- \\[x\\] a"), "en.md:5: The backslashes");
    CHECK_HOLDS(faultsOf(head + "Q?\n[ ] a\n[x] b"), "en.md:6: Students would see which answer");
    CHECK_HOLDS(faultsOf(head + "<!-- note -->"), "en.md:4: Students would see this comment");
    CHECK_HOLDS(faultsOf("---\nauthor: me\n---\n" + head), "en.md:1: Students would see this header");
    CHECK_HOLDS(faultsOf(head + "```js\nx\n## Lost"), "en.md:4: This code is never closed");
    CHECK_HOLDS(faultsOf(QString("#_T_").replace('_', QChar::Null)), "not in UTF-8");
    const QString scene = R"({"rebond": 1, "lab": "sat"})";
    CHECK_HOLDS(faultsOf(head + "## More", scene, head),
                "en.md:4: The languages differ in their number of steps");
    CHECK_HOLDS(faultsOf(head + "## B", scene, head + "## B\n[scene](a.json)"),
                "fr.md:5: The languages differ: step 2 has another scene");
    CHECK_HOLDS(faultsOf(head + "- [x] a\n- [ ] b", scene, head + "- [ ] a\n- [x] b"),
                "other questions or right answers");
  }

  void aLessonReadsNothingOutsideItsFolder() {
    for (const char* name :
         {"../outside.json", "sub/../../outside.json", "link.json", "/outside.json", "file:outside.json"})
      CHECK_HOLDS(faultsOf(QString("# T\n## S\n[scene](%1)").arg(name)), "outside the lesson's folder");
  }

  void textStaysText() {
    const TextContext context{themeNamed("light"), {}, &formulas_};
    RichText text(
        parseMarkdown(
            "A vector<Body> and <b>50% & {{gap}} {{nosuch}}\n\n<div>\n*a*\u00a0b\n\n![x][r]\n\n[r]: /other.png"),
        context, context.theme.font(), Qt::black);
    QVERIFY(text.setValues({{"gap", 1, "*1* <i>m"}}));
    QVERIFY(!text.setValues({{"gap", 1, "*1* <i>m"}}));
    QCOMPARE(
        text.plainText(),
        "A vector<Body> and <b>50% & *1* <i>m {{nosuch}}\n<div> a\u00a0b\n[“/other.png” lies outside the lesson's folder. Copy it into the folder.]");
  }

  void emphasisStaysWhereItIsWritten() {
    const auto inkOf = [&](const QString& markdown, std::size_t letter) {
      const QImage image = painted(markdown);
      const QRect glyph = glyphsOf(image).at(letter);
      int ink = 0;
      for (int x = std::max(glyph.left() - 1, 0); x <= glyph.right() + 1; ++x)
        ink += qAlpha(image.pixel(x, glyph.center().y()));
      return ink;
    };
    QVERIFY(inkOf("l **l** l", 1) > 1.3 * inkOf("l **l** l", 0));
    QVERIFY(inkOf("**l** l l", 0) > 1.3 * inkOf("**l** l l", 2));
  }

  void formulasSitOnTheBaselineInTheThemesColour() {
    for (const char* tex :
         {R"(\mathrm{H})", R"(\mathrm{H}\ \ \frac{\frac{a}{b}}{y_j})", R"(\mathrm{H}\ \ 2^{2^2})"}) {
      const std::vector<QRect> glyphs = glyphsOf(painted(QString("H  $%1$").arg(tex)));
      QVERIFY(glyphs.size() >= 2);
      QVERIFY2(std::abs(glyphs[1].bottom() - glyphs[0].bottom()) <= 1, tex);
    }
    const QImage dark = painted("$\\blacksquare$", "dark");
    QCOMPARE(dark.pixelColor(glyphsOf(dark).at(0).center()), themeNamed("dark").textColour());
  }

  void stretchySignsLoseNothingAfterThem() {
    const std::vector<QRect> glyphs = glyphsOf(
        painted(R"($\overrightarrow{\mathrm{HHHHHH}} \quad \left|\rule{0pt}{4em}\right. \quad \mathrm{H}$)"));
    QCOMPARE(glyphs.size(), 3);
  }

  void formulasComeFromDiskOnceTypeset() {
    painted("$z^9$");
    QVERIFY(FormulaCache(cache_.path()).find({"z^9"}).has_value());
    for (const QString& name : QDir(cache_.path()).entryList(QDir::Files))
      put(cache_, name, "<svg damaged");
    FormulaCache damaged(cache_.path());
    QVERIFY(!damaged.find({"z^9"}).has_value());  // at once: the caller does not wait
    QVERIFY(QSignalSpy(&damaged, &FormulaCache::arrived).wait(120'000));
    QVERIFY(damaged.find({"z^9"}).value_or(Typeset{}).svg.contains("<path"));
  }
};

REBOND_SUITE(LessonFormatTest)

}  // namespace rebond

#include "lesson_format_test.moc"
