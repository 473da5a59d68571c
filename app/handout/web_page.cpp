#include "app/handout/web_page.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

#include "app/handout/chapter.h"
#include "app/handout/html_passage.h"
#include "app/handout/web_reel.h"
#include "lessons/text/files.h"
#include "lessons/text/input_error.h"
#include "views/render/lesson_picture.h"

namespace rebond {
namespace {

constexpr qsizetype mostPageBytes = 5'000'000;
constexpr qsizetype mostReelBytes = 3'000'000;  // of all the steps together

QString element(const QString& opening, const QString& content) {
  return '<' + opening + '>' + content + "</" + opening.section(' ', 0, 0) + ">\n";
}

QString webButton(const QString& kind, const QString& words) {
  return element(QString(R"(button type="button" class="%1")").arg(kind), htmlText(words));
}

QString formulaElement(const Node& node, const Typeset& typeset) {
  if (!typeset.error.isEmpty())
    return "<code>" + htmlText(node.text) + "</code>";
  const QRectF box = QSvgRenderer(typeset.svg).viewBoxF();
  constexpr double emsInAUnit = 1.1e-3;
  const QString svg =
      QString::fromUtf8(typeset.svg)
          .replace(
              0, 4,
              QString(R"(<svg role="img" style="width:%1em;height:%2em;vertical-align:%3em" aria-label="%4")")
                  .arg(emsInAUnit * box.width())
                  .arg(emsInAUnit * box.height())
                  .arg(-emsInAUnit * box.bottom())
                  .arg(htmlText(plainTextOfTex(node.text))));
  return node.kind == Node::Kind::DisplayedFormula ? R"(<span class="displayed">)" + svg + "</span>" : svg;
}

QString pictureElement(const Node& node, const LessonFolder& folder) {
  constexpr int widest = 1000;
  QImage picture = lessonPicture(folder, node.text).value_or(QImage());
  if (picture.width() > widest)
    picture = picture.scaledToWidth(widest, Qt::SmoothTransformation);
  QBuffer png;
  picture.save(&png, "PNG");
  QBuffer jpeg;
  QImage opaque(picture.size(), QImage::Format_RGB32);
  opaque.fill(Qt::white);
  QPainter(&opaque).drawImage(opaque.rect(), picture);
  opaque.save(&jpeg, "JPEG", 80);
  const bool isPhotograph = png.size() > 2 * jpeg.size();
  return QString(R"(<img alt="%1" src="data:image/%2;base64,%3">)")
      .arg(htmlText(plainTextOf(node.children)), isPhotograph ? "jpeg" : "png",
           QString::fromLatin1((isPhotograph ? jpeg : png).data().toBase64()));
}

/// Every formula of a page has its own copy of each letter's outline, which is kept once instead.
QString withSharedGlyphs(const QString& html) {
  static const QRegularExpression glyph(R"re(<path d="([^"]{60,})")re");
  QHash<QString, qsizetype> numbers;
  QString glyphs;
  QString shared;
  qsizetype copied = 0;
  for (const QRegularExpressionMatch& match : glyph.globalMatch(html)) {
    if (!numbers.contains(match.captured(1))) {
      glyphs += QString(R"(<path id="g%1" d="%2"/>)").arg(numbers.size()).arg(match.captured(1));
      numbers.insert(match.captured(1), numbers.size());
    }
    const qsizetype end = html.indexOf("</path>", match.capturedEnd());
    shared += html.mid(copied, match.capturedStart() - copied) +
              QString(R"(<use href="#g%1")").arg(numbers[match.captured(1)]) +
              html.mid(match.capturedEnd(), end - match.capturedEnd()) + "</use>";
    copied = end + 7;
  }
  return R"(<svg aria-hidden="true" class="glyphs"><defs>)" + glyphs + "</defs></svg>\n" + shared +
         html.mid(copied);
}

class WebStep {
 public:
  WebStep(ShownStep& step, const LessonFolder& folder, FormulaCache& formulas, const Progress& progress)
      : step_(step),
        values_(step.scenes[0].frameToAnswer().values),
        writer_{[=, this, &formulas](const Node& node) {
          if (node.kind == Node::Kind::LiveValue)
            return liveElement(node);
          return node.isFormula() ? formulaElement(node, formulas.await(formulaOf(node), progress))
                                  : pictureElement(node, folder);
        }} {}

  const QStringList& liveValues() const { return liveValues_; }
  QString html(const Passage& passage) const { return writer_.of(passage); }

  /// What comes before the figure on a phone, and what comes after it.
  std::pair<QString, QString> text(bool hasNotes) const {
    std::pair<QString, QString> parts;
    int questions = 0;
    bool isPastFigure = false;
    for (const Block& block : step_.text.blocks) {
      const auto* aside = std::get_if<Aside>(&block);
      const auto* question = std::get_if<Question>(&block);
      isPastFigure = isPastFigure || question || (aside && aside == step_.challenge());
      QString& part = isPastFigure ? parts.second : parts.first;
      if (question)
        part += asked(*question, step_.expectedOf(questions++));
      else
        part += aside ? quoted(*aside, hasNotes) : html(std::get<Passage>(block));
    }
    SceneWalk& walk = step_.scenes[0];
    const bool asks = questions > 0 && walk.saved().withholds;
    const QString tables = html(step_.tablesIn(walk.frameAt(walk.end())));
    if (asks && !tables.isEmpty())
      parts.second += element(R"(div class="until-answered")", html(step_.tablesIn(walk.frameToAnswer())));
    parts.second += element(asks ? R"(div class="once-answered" hidden)" : "div", tables) +
                    html(step_.codeIn(walk.frameAt(walk.opening())));
    if (const Passage reading = step_.text.asides(Aside::Kind::More); !reading.empty())
      parts.second +=
          element("details", element("summary", htmlText(HandoutText::tr("Read why"))) + html(reading));
    return parts;
  }

 private:
  QString liveElement(const Node& node) {
    if (!liveValues_.contains(node.text))
      liveValues_ << node.text;
    return QString(R"(<b data-live="%1">%2</b>)")
        .arg(liveValues_.indexOf(node.text))
        .arg(htmlText(plainTextOf(withLiveValues({node}, values_))));
  }

  QString quoted(const Aside& aside, bool hasNotes) const {
    const bool isChallenge = &aside == step_.challenge();
    const std::optional<Piece> piece = pieceOf(aside, isChallenge, {hasNotes});
    const auto* callout = piece ? std::get_if<Callout>(&*piece) : nullptr;
    if (!callout)
      return piece ? html(std::get<Words>(*piece).text) : QString();
    QString content = (callout->label.isEmpty() ? QString() : element("h3", htmlText(callout->label))) +
                      html(std::get<Words>(callout->parts[0]).text);
    if (const auto press = std::ranges::find(step_.presses, true, &Press::solvesChallenge);
        isChallenge && press != step_.presses.end())
      content += webButton("solve", HandoutText::tr("Show a solution")) +
                 element(R"(p class="solved" hidden)", htmlText(step_.changesIn(press->then)));
    return element(R"(div class="callout")", content);
  }

  QString numberForm(const Expected& expected) const {
    QString form =
        element(QString(R"(form data-value="%1" data-reach="%2" data-unit="%3")")
                    .arg(QString::number(expected.value, 'g', 17), QString::number(expected.reach(), 'g', 17),
                         htmlText(expected.unit)),
                element("label", htmlText(HandoutText::tr("Answer:")) +
                                     R"( <input autocomplete="off" size="9"> )" + htmlText(expected.unit)) +
                    element(R"(button class="check")", htmlText(HandoutText::tr("Check"))));
    for (const Expected::Mistake& mistake : expected.mistakes)
      form +=
          element(QString(R"(div class="feedback" hidden data-mistake="%1")").arg(mistake.value, 0, 'g', 17),
                  html(mistake.feedback));
    return form;
  }

  QString asked(const Question& question, const Expected* expected) const {
    QString content =
        element("h3", htmlText(calloutOf(question, expected, {}).label)) + html(question.prompt);
    for (const Question::Answer& answer : question.answers) {
      const Passage& words = answer.text.size() == 1 && answer.text[0].kind == Node::Kind::Paragraph
                                 ? answer.text[0].children
                                 : answer.text;
      content +=
          element(
              QString(R"(button type="button" class="choice" data-right="%1")").arg(answer.isRight ? 1 : 0),
              html(words)) +
          element(R"(div class="feedback" hidden)", html(answer.feedback));
    }
    if (expected)
      content += numberForm(*expected);
    if (question.answers.empty())
      content += webButton("reveal", HandoutText::tr("Show the solution"));
    const QString right =
        expected
            ? element(
                  "p",
                  element("b", htmlText(HandoutText::tr("Answer: %1").arg(expected->textWithTolerance()))))
            : QString();
    return element(R"(div class="callout question")",
                   content + element(R"(p class="verdict" role="status")", {}) +
                       element(R"(div class="explanation" hidden)", right + html(question.explanation)));
  }

  ShownStep& step_;
  NamedValues values_;
  QStringList liveValues_;
  HtmlPassage writer_;
};

QString playerElement() {
  return element(
      "figure",
      QString(R"(<img alt="%1">)").arg(htmlText(HandoutText::tr("The figure of this step"))) +
          element("figcaption", {}) +
          element(R"(div class="controls" hidden)",
                  webButton("back", HandoutText::tr("Back")) + webButton("play", HandoutText::tr("Play")) +
                      webButton("forward", HandoutText::tr("Next")) +
                      QString(R"(<input type="range" min="0" value="0" aria-label="%1">)")
                          .arg(htmlText(HandoutText::tr("Moment")))));
}

QJsonObject webPhrases() {
  return {{"right", HandoutText::tr("Right.")},
          {"wrong", HandoutText::tr("Not this one.")},
          {"wrongNumber", HandoutText::tr("That is not the answer.")},
          {"notANumber", HandoutText::tr("Type a number, such as 1.5 or 3/2.")},
          {"play", HandoutText::tr("Play")},
          {"pause", HandoutText::tr("Pause")},
          {"score", HandoutText::tr("Right at the first try: %1 of %2")}};
}

}  // namespace

QByteArray webPageOf(const Lesson& lesson, bool hasNotes, FormulaCache& formulas, const Progress& progress) {
  QString header;
  QString contents;
  QString sections;
  QJsonArray reels;
  qsizetype spare = mostReelBytes;
  forEachStep(lesson, true, progress, [&](ShownStep& step, const Lesson& owner, int number) {
    const Progress waiting = [&](double /*fraction*/) {
      progress((number - 1.0) / (lesson.stepCount() + 2));
    };
    WebStep web(step, owner.folder, formulas, waiting);
    if (number == 1)
      header = element("h1", web.html(lesson.text().heading)) +
               (hasNotes ? element("p", element("b", htmlText(HandoutText::tr("Answer copy")))) : QString()) +
               web.html(lesson.text().introduction);
    const auto [above, below] = web.text(hasNotes);
    contents += element(
        "li", element(QString(R"(a href="#step-%1")").arg(number), htmlText(plainTextOf(step.text.heading))));
    sections += element(QString(R"(section id="step-%1")").arg(number),
                        element("h2", web.html(numberedHeading(number, step.text.heading))) +
                            element(R"(div class="above")", above) + playerElement() +
                            element(R"(div class="below")", below));
    const QJsonObject reel =
        reelOf(step, web.liveValues(), spare / std::max(2, lesson.stepCount() + 2 - number), waiting);
    spare -= reel["pictures"].toString().size();
    reels << reel;
  });
  const QString data = QJsonDocument(QJsonObject{{"reels", reels}, {"phrases", webPhrases()}})
                           .toJson(QJsonDocument::Compact)
                           .replace("<", "\\u003c");
  const QString head =
      R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">)" +
      element("title", htmlText(lesson.text().title)) + element("style", readTextFile(":/web/page.css"));
  const QString body =
      element("header",
              header +
                  element("noscript", element("p", htmlText(HandoutText::tr(
                                                       "The figures and the questions need JavaScript.")))) +
                  element("nav", element("ol", contents))) +
      element("main", sections) + element("footer", element(R"(p id="score" role="status")", {}));
  const QByteArray page =
      ("<!DOCTYPE html>\n" +
       element(QString(R"(html lang="%1")").arg(codeOf(currentLanguage())),
               element("head", head) +
                   element("body", withSharedGlyphs(body) +
                                       element(R"(script type="application/json" id="data")", data) +
                                       element("script", readTextFile(":/web/page.js")))))
          .toUtf8();
  if (page.size() > mostPageBytes)
    throw InputError(HandoutText::tr(
        "The web page would weigh more than 5 MB. Cut the lesson in two, or use fewer pictures."));
  return page;
}

}  // namespace rebond
