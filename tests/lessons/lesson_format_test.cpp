#include <QPainter>
#include <QSignalSpy>

#include "app/lesson_check.h"
#include "lessons/format/lesson.h"
#include "lessons/text/files.h"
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
    for (const InputError& fault : checkLesson(folder.filePath("lesson")))
      faults << fault.message().remove(folder.filePath("lesson/"));
    return faults.join('\n');
  }

  QImage painted(const QString& markdown, const QString& theme = "light") {
    const TextContext context{themeNamed(theme).scaled(3), {}, &formulas_};
    if (const RichText first({markdown}, context, context.theme.font()); formulas_.isBusy())
      QSignalSpy(&formulas_, &FormulaCache::arrived).wait(120'000);
    RichText text({markdown}, context, context.theme.font());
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
    QCOMPARE(text.introduction.markdown, "Intro");
    QCOMPARE(text.steps.size(), 2);
    QCOMPARE(text.steps[0].sceneFile, "my scene.json");
    QCOMPARE(text.steps[1].title, "Two");
    const std::vector<Block> expected{
        Passage{"First.", 8},
        Question{
            {"Is it\nso?", 10}, {{{"Yes,\nwrapped", 13}, false}, {{"No", 15}, true}}, {"Because\nso.", 17}},
        Aside{{"Try it.", 20}}};
    QVERIFY(blocksOf(text.steps[0].body) == expected);
    QCOMPARE(blocksOf(text.steps[1].body).size(), 1);
    QCOMPARE(toMarkdown(parseLessonText(toMarkdown(text))), toMarkdown(text));
  }

  void typedTextCannotBreakTheSteps() {
    const LessonText text{"T", {}, {{"One", 0, "a.json", 0, {"## typed\n```\nopen"}}, {"", 0, "", 0, {}}}};
    QCOMPARE(parseLessonText(toMarkdown(text)).steps.size(), 2);
  }

  void insetsAreFoundOutsideCode() {
    const MarkedPassage marked = extractInsets(
        {"5 $ or 6 $, \\$x\\$ `$a$ {{b}}` $a_1*b_2$\n{{ Gap }} ![](p%20q.png)\n$$\n\\frac{{1}}{2}\n$$\n```\n$c$\n```",
         10});
    QStringList found;
    for (const Inset& inset : marked.insets)
      found << QString("%1 %2").arg(inset.line).arg(inset.content);
    QCOMPARE(found, QStringList({"10 a_1*b_2", "11 gap", "11 p q.png", "12 \\frac{{1}}{2}"}));
    QCOMPARE(marked.markdown.count(insetMark), 4);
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
    QVERIFY(checkLesson(lesson.folder).empty());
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
    RichText text({"A vector<Body> and <b>50% & {{gap}} {{nosuch}}\n\n![x][r]\n\n[r]: other.png"}, context,
                  context.theme.font());
    QVERIFY(text.setValues({{"gap", 1, "*1* <i>m"}}));
    QVERIFY(!text.setValues({{"gap", 1, "*1* <i>m"}}));
    QCOMPARE(text.plainText(), "A vector<Body> and <b>50% & *1* <i>m {{nosuch}}\n[…]");
  }

  void emphasisStaysWhereItIsWritten() {
    const auto inkOf = [&](const QString& markdown, std::size_t letter) {
      const QImage image = painted(markdown);
      return glyphsOf(image).at(letter).width();
    };
    QVERIFY(inkOf("l **l** l", 1) > inkOf("l **l** l", 0) + 1);
    QVERIFY(inkOf("**l** l l", 0) > inkOf("**l** l l", 2) + 1);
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
    QVERIFY(FormulaCache(cache_.path()).find("z^9", false).has_value());
    for (const QString& name : QDir(cache_.path()).entryList(QDir::Files))
      put(cache_, name, "<svg damaged");
    FormulaCache damaged(cache_.path());
    QVERIFY(!damaged.find("z^9", false).has_value());  // at once: the caller does not wait
    QVERIFY(QSignalSpy(&damaged, &FormulaCache::arrived).wait(120'000));
    QVERIFY(damaged.find("z^9", false).value_or(Typeset{}).svg.contains("<path"));
  }
};

REBOND_SUITE(LessonFormatTest)

}  // namespace rebond

#include "lesson_format_test.moc"
