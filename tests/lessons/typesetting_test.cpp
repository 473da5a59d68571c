#include <QBuffer>
#include <QPainter>

#include "lessons/format/course.h"
#include "lessons/format/lesson.h"
#include "lessons/format/markdown.h"
#include "tests/support/suite.h"
#include "views/render/lesson_picture.h"
#include "views/render/rich_text.h"

namespace rebond {

class TypesettingTest : public QObject {
  Q_OBJECT

  Typesetter typesetter_;

 private slots:
  /// The names are those of the amssymb package, and the alphabets and signs that hung or blotted.
  void everyAmsSymbolIsDrawnFromTheFont() {
    const QString names =
        "digamma varkappa beth daleth gimel hbar hslash ell wp Re Im aleph mho eth Finv Game Bbbk complement nexists varnothing backprime "
        "vartriangle triangledown square lozenge circledS circledR measuredangle sphericalangle angle blacktriangle blacktriangledown "
        "blacksquare blacklozenge bigstar diagup diagdown checkmark maltese yen ulcorner urcorner llcorner lrcorner dotplus "
        "smallsetminus Cap Cup barwedge veebar doublebarwedge boxminus boxtimes boxdot boxplus divideontimes ltimes rtimes "
        "leftthreetimes rightthreetimes curlywedge curlyvee circleddash circledast circledcirc centerdot intercal leqq leqslant "
        "eqslantless lesssim lessapprox approxeq lessdot lll lessgtr lesseqgtr lesseqqgtr doteqdot risingdotseq fallingdotseq backsim "
        "backsimeq subseteqq Subset sqsubset preccurlyeq curlyeqprec precsim precapprox vartriangleleft trianglelefteq vDash Vvdash "
        "smallsmile smallfrown bumpeq Bumpeq geqq geqslant eqslantgtr gtrsim gtrapprox gtrdot ggg gtrless gtreqless gtreqqless eqcirc "
        "circeq triangleq thicksim thickapprox supseteqq Supset sqsupset succcurlyeq curlyeqsucc succsim succapprox vartriangleright "
        "trianglerighteq Vdash shortmid shortparallel between pitchfork varpropto blacktriangleleft therefore backepsilon "
        "blacktriangleright because eqsim nless nleq nleqslant nleqq lneq lneqq lvertneqq lnsim lnapprox nprec npreceq precneqq precnsim "
        "precnapprox nsim nshortmid nmid nvdash nvDash nVdash ntriangleleft ntrianglelefteq nsubseteq nsubseteqq subsetneq varsubsetneq subsetneqq "
        "varsubsetneqq ngtr ngeq ngeqslant ngeqq gneq gneqq gvertneqq gnsim gnapprox nsucc nsucceq succneqq succnsim succnapprox ncong "
        "nshortparallel nparallel nVDash ntriangleright ntrianglerighteq nsupseteq nsupseteqq supsetneq varsupsetneq supsetneqq "
        "varsupsetneqq dashrightarrow dashleftarrow leftleftarrows leftrightarrows Lleftarrow twoheadleftarrow leftarrowtail "
        "looparrowleft leftrightharpoons curvearrowleft circlearrowleft Lsh upuparrows upharpoonleft downharpoonleft multimap "
        "leftrightsquigarrow rightrightarrows rightleftarrows Rrightarrow twoheadrightarrow rightarrowtail looparrowright rightleftharpoons "
        "curvearrowright circlearrowright Rsh downdownarrows upharpoonright downharpoonright rightsquigarrow nleftarrow nrightarrow "
        "nLeftarrow nRightarrow nleftrightarrow nLeftrightarrow perp iiiint varGamma texttt{aZ1} mathsf{aZ1} mathfrak{aZ} mathscr{AZ} "
        "mathbb{AZ} mathcal{AZ} boldsymbol{\\omega} textit{é} textbf{é} text{«50\\%»} dddot{x} xrightarrow{abc} overbrace{abc}";
    const QStringList all = names.split(' ');
    for (qsizetype i = 0; i < all.size(); i += 12) {
      const QString tex = '\\' + all.mid(i, 12).join(" \\");
      const Typeset result = typesetter_.typeset({tex});
      QVERIFY2(result.svg.count("<path") >= all.mid(i, 12).size() && !result.svg.contains("<text"),
               qPrintable(tex + result.error));
    }
  }

  void aSignOfAnotherScriptIsLeftToTheSystem() {
    for (int times = 0; times < 2; ++times)
      QVERIFY(typesetter_.typeset({"Ж + \\text{ж} + 中"}).svg.contains("<text"));
  }

  void eachFormulaStandsAlone() {
    for (int times = 0; times < 2; ++times)
      QCOMPARE(typesetter_.typeset({R"(\DeclareMathOperator{\own}{own} \own x \label{e})", true}).error, "");
    CHECK_HOLDS(typesetter_.typeset({R"(\own x)"}).error, "Undefined");
  }

  void formulasAreTakenAsTyped() {
    const auto texOf = [](const char* typed) {
      return formulaOf({Node::Kind::Formula, 1, typed}, Language::French).tex;
    };
    QCOMPARE(texOf(R"(x² + v₀ \text{m²} = 0,5% + 1)"), R"(x^{2} + v_{0} \text{m²} = 0{,}5\% + 1)");
    QCOMPARE(typesetter_.typeset({R"(\text{a_b})"}).error, "");
  }

  void aSlowFormulaIsStoppedAndTheNextIsSound() {
    const TexFormula slow{
        R"(\def\a{\frac{x}{y}+}\def\b{\a\a\a\a\a\a\a\a\a}\def\c{\b\b\b\b\b\b\b\b\b}\c\c\c\c\c\c\c\c\c)"};
    CHECK_HOLDS(Typesetter(std::chrono::milliseconds(0)).typeset(slow).error, "too long");
    QCOMPARE(errorOf([&] { typesetter_.typeset(slow, [](double) { throw InputError("stopped"); }); }),
             "stopped");
    QVERIFY(typesetter_.typeset({"x"}).svg.contains("<path"));
  }

  void theCourseWaitsForNoFormula() {
    const QTemporaryDir empty;
    FormulaCache formulas(empty.path());
    int found = 0;
    for (const CourseEntry& entry : course()) {
      for (const Language language : allLanguages) {
        openLesson(entry.id).texts.at(language).forEachNode([&](const Node& node) {
          found += node.isFormula() && formulas.find(formulaOf(node, language)) ? 1 : 0;
        });
      }
    }
    QVERIFY(found > 100 && !formulas.isBusy());
  }

  void svgIsDrawnWholeAndOpensNoFile() {
    const QTemporaryDir folder;
    QImage red(4, 4, QImage::Format_RGB32);
    red.fill(Qt::red);
    red.save(folder.filePath("red.png"));
    const auto drawn = [&](const QString& name, const QString& inside) {
      put(folder, name,
          ("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='40' height='20'>" +
           inside + "</svg>")
              .toUtf8());
      return lessonPicture(LessonFolder(folder.path()), name).value_or(QImage());
    };
    const auto inkAt = [](const QImage& image, int x) {
      return qAlpha(image.pixel(x * image.width() / 40, image.height() / 2));
    };
    const QImage clipped = drawn(
        "a.svg",
        "<clipPath id='c'><rect width='20' height='20'/></clipPath><rect width='40' height='20' clip-path='url(#c)'/>");
    QCOMPARE(clipped.deviceIndependentSize(), QSizeF(40, 20));
    QVERIFY(inkAt(clipped, 10) == 255 && inkAt(clipped, 30) == 0);
    for (const QString& target : {QString("b.svg"), QString("red.png"), folder.filePath("red.png"),
                                  "file://" + folder.filePath("red.png")}) {
      for (const char* name : {"b.svg", "disguised.png"})
        QCOMPARE(inkAt(drawn(name, "<image width='40' height='20' xlink:href='" + target + "'/>"), 20), 0);
    }
  }

  void aTallPictureFitsItsPage() {
    const QTemporaryDir folder;
    QImage(300, 1500, QImage::Format_Mono).save(folder.filePath("tall.png"));
    const TextContext context{themeNamed("print"), LessonFolder(folder.path()), nullptr, 400};
    CHECK_NEAR(
        RichText(parseMarkdown("![](tall.png)"), context, context.theme.font(), Qt::black).heightAt(600), 400,
        10);
  }
};

REBOND_SUITE(TypesettingTest)

}  // namespace rebond

#include "typesetting_test.moc"
