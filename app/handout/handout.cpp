#include "app/handout/handout.h"

#include <QEventLoop>
#include <QTimer>

#include "app/export/figure_options.h"
#include "app/handout/step_column.h"
#include "lessons/format/presses.h"
#include "lessons/text/input_error.h"
#include "views/labs/registry.h"
#include "views/render/plain_text.h"
#include "views/run/compose.h"

namespace rebond {
namespace {

constexpr QSizeF a4{21, 29.7};
constexpr double pageMargin = 1.8 * pixelsPerCentimetre;
constexpr double paperType = 0.91;  // of the theme's: 10.5 pt

/// What a step shows on paper.
struct StepFigure {
  Subject subject;
  Figure figure;
  std::vector<NamedValue> values;
  bool hasGoal;
};

void awaitFormulas(const LessonText& text, FormulaCache& formulas, const Progress& progress) {
  text.forEachNode([&](const Node& node) {
    if (node.isFormula())
      formulas.find(formulaOf(node));
  });
  QEventLoop waiting;
  while (formulas.isBusy()) {
    progress(0);
    QTimer::singleShot(20, &waiting, &QEventLoop::quit);
    waiting.exec(QEventLoop::ExcludeUserInputEvents);
  }
}

/// A question that is still to answer shows its scene as the class sees it. Any other shows the end of its
/// walk.
StepFigure stepFigure(const SavedScene& saved, bool isToAnswer, const Progress& progress) {
  Timeline timeline(startLab(saved.scene), saved.scene.inputs);
  const Moment opening = openingMoment(saved, timeline);
  const Moment moment = isToAnswer ? opening : std::max(opening, walkEndOf(saved, timeline.run()));
  if (timeline.run().value_or(Run{}).isOpenEnded)  // as in the window, its charts stop where play has got to
    timeline.aimAt(moment.tick);
  timeline.complete(progress);
  const Frame frame = compose(timeline, saved, specOf(saved.scene), moment);
  ExportJob job{timeline, saved, {.views = viewsOnScreen(frame), .framing = saved.camera}};
  job.figure.withholding.answers = isToAnswer && saved.withholds && showsOnlyGivens(timeline, frame, moment);
  Subject subject = job.subjectAt(moment);
  if (subject.drawing) {
    subject.drawing->isForRuler = false;
    if (isToAnswer && saved.withholds && subject.drawing->badge.tag.isAnswer)
      subject.drawing->badge = {};
  }
  return {subject, job.figure, frame.values, !saved.goal.isEmpty()};
}

/// Its opening scene, then those later ones that the reader may see.
std::vector<StepFigure> stepFigures(const Lesson& lesson, int step, bool hasAnswers,
                                    const Progress& progress) {
  const SavedScene opening = readStepScene(lesson, step, labSpecs());
  std::vector<StepFigure> figures;
  int then = 0;
  for (const Press& press : pressesOf(lesson.text().steps[step], !opening.goal.isEmpty())) {
    if (press.tellsAnswer && !hasAnswers) {
      figures.push_back(
          stepFigure(readLaterScene(lesson, step, then, labSpecs()), press.question.has_value(), progress));
      return figures;
    }
    if (press.then > 0)
      figures.push_back(stepFigure(readLaterScene(lesson, step, std::exchange(then, press.then), labSpecs()),
                                   false, progress));
  }
  figures.push_back(stepFigure(readLaterScene(lesson, step, then, labSpecs()), false, progress));
  return figures;
}

/// The least, in centimetres, for the width of a page's column.
double figureHeight(const Subject& subject) {
  const auto charts = static_cast<double>(subject.charts.size());
  if (charts == 0)
    return 5.2;
  return subject.arrangement >= Arrangement::SceneBeside ? std::max(5.2, 3.4 * charts)
                                                         : std::min(4.5 + 3 * charts, 16.0);
}

Strip figureStrip(const StepFigure& shown, double width) {
  const auto atHeight = [=](double height) {
    return Strip{height, [=](Canvas& canvas, QPointF at) {
                   paintFigure(canvas, {at.toPoint(), QSizeF(width, std::floor(height))}, shown.subject,
                               shown.figure, themeNamed("print").forFiles().scaled(0.85));
                 }};
  };
  return {.height = figureHeight(shown.subject) * pixelsPerCentimetre, .paint = {}, .atHeight = atHeight};
}

void paintFooter(Canvas& canvas, const QRectF& line, const QString& title, std::size_t number,
                 std::size_t count, const Theme& theme) {
  const QFont font = theme.font(TextSize::Small);
  paintText(canvas.painter(), line, Qt::AlignLeft, wrapped(title, font, 0.8 * line.width(), 1), font,
            theme.textColour(Role::Muted));
  paintText(canvas.painter(), line, Qt::AlignRight, QString("%1 / %2").arg(number).arg(count), font,
            theme.textColour(Role::Muted));
}

Passage stepTitle(const LessonText& text, std::size_t step) {
  Passage title = plainPassage(QString("%1. ").arg(step + 1));
  std::ranges::copy(text.steps[step].heading, std::back_inserter(title));
  return title;
}

std::vector<Artwork> paperPages(const Lesson& lesson, const std::vector<std::vector<StepFigure>>& figures,
                                bool hasAnswers, FormulaCache& formulas) {
  const LessonText& text = lesson.text();
  const Theme theme = themeNamed("print").forFiles().scaled(paperType);
  const QRectF area =
      QRectF({}, a4 * pixelsPerCentimetre).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - 10);
  StepColumn column{{theme, lesson.folder, &formulas, 0.7 * area.height()},
                    area.width(),
                    figures.front().front().values,
                    hasAnswers,
                    2};
  Strips strips{column.heading(text.heading, TextSize::Title)};
  const auto add = [&](Strips more, double gap) {
    if (!more.empty())
      more.front().gapAbove = theme.em(gap);
    strips.insert(strips.end(), more.begin(), more.end());
  };
  add(column.passage(text.introduction), 0.7);
  for (std::size_t step = 0; step < figures.size(); ++step) {
    const StepFigure& shown = figures[step].front();
    const QSizeF size(area.width(), figureHeight(shown.subject) * pixelsPerCentimetre);
    column.values = shown.values;
    add({column.heading(stepTitle(text, step), TextSize::Large)}, 1.5);
    Strips body = column.body(text.steps[step], shown.hasGoal);
    const bool fitsAPage =
        strips.back().height + heightOf(body) + size.height() + theme.em(2) < area.height();
    for (Strip& strip : body)
      strip.keepsWithNext = strip.keepsWithNext || fitsAPage;
    add(std::move(body), 0.5);
    for (const StepFigure& figure : figures[step])
      add({figureStrip(figure, area.width())}, 0.6);
    add(column.passage(text.steps[step].asides(Aside::Kind::More)), 0.8);
  }

  const std::vector<Strips> pages = paginated(strips, area.height());
  std::vector<Artwork> artworks;
  artworks.reserve(pages.size());
  for (const Strips& page : pages) {
    artworks.push_back(
        {a4,
         [=, title = text.title, number = artworks.size() + 1, count = pages.size()](Canvas& canvas) {
           paintStrips(canvas, page, area.topLeft());
           paintFooter(canvas, {area.left(), area.bottom() + 20, area.width(), 16}, title, number, count,
                       theme);
         },
         Qt::transparent, text.title});
  }
  return artworks;
}

Artwork slideOf(const Lesson& lesson, std::size_t step, const StepFigure& shown, bool hasAnswers,
                FormulaCache& formulas) {
  const LessonText& text = lesson.text();
  const QSizeF centimetres = sizePresets.back().centimetres;
  const QRectF area = QRectF({}, centimetres * pixelsPerCentimetre).adjusted(28, 22, -22, -34);
  const Theme theme = themeNamed("light").forFiles();
  const Strip title =
      StepColumn{{theme.scaled(1.45), lesson.folder, &formulas, 40}, area.width(), shown.values}.heading(
          stepTitle(text, step), TextSize::Large);
  const QRectF below = area.adjusted(0, title.height + 14, 0, 0);
  const double textWidth = 0.38 * below.width();
  Strips strips;
  for (int pixels = 18; pixels >= 5 && (strips.empty() || heightOf(strips) > below.height()); --pixels) {
    const StepColumn column{
        {theme.scaled(pixels / theme.textPixels), lesson.folder, &formulas, below.height() * pixels / 24},
        textWidth,
        shown.values,
        hasAnswers,
        0,
        true};
    strips = step == 0 ? column.passage(text.introduction, 0, Role::Muted) : Strips();
    std::ranges::copy(column.body(text.steps[step], shown.hasGoal), std::back_inserter(strips));
  }
  return {centimetres,
          [=, name = text.title, count = text.steps.size()](Canvas& canvas) {
            title.paint(canvas, area.topLeft());
            paintStrips(canvas, strips, below.topLeft());
            paintFigure(canvas, below.adjusted(textWidth + 18, 0, 0, 0).toRect(), shown.subject, shown.figure,
                        theme);
            paintFooter(canvas, {area.left(), area.bottom() + 8, area.width(), 16}, name, step + 1, count,
                        theme);
          },
          theme.page, text.title};
}

}  // namespace

std::vector<Artwork> handoutPages(const Lesson& lesson, HandoutKind kind, FormulaCache& formulas,
                                  const Progress& progress) {
  std::vector<std::vector<StepFigure>> figures;
  for (int step = 0; step < lesson.stepCount(); ++step) {
    const Progress ofStep = [&](double fraction) { progress((step + fraction) / lesson.stepCount()); };
    ofStep(0);
    figures.push_back(stepFigures(lesson, step, kind.hasAnswers, ofStep));
  }
  awaitFormulas(lesson.text(), formulas, [&](double /*fraction*/) { progress(1); });
  if (!kind.isSlides)
    return paperPages(lesson, figures, kind.hasAnswers, formulas);
  std::vector<Artwork> slides;
  for (std::size_t step = 0; step < figures.size(); ++step) {
    for (StepFigure figure : figures[step]) {
      figure.hasGoal = figures[step].front().hasGoal;
      slides.push_back(slideOf(lesson, step, figure, kind.hasAnswers, formulas));
    }
  }
  return slides;
}

}  // namespace rebond
