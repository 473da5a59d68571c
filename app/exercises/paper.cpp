#include "app/exercises/paper.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include "app/handout/callouts.h"
#include "app/handout/shown_step.h"
#include "lessons/format/course.h"
#include "lessons/text/numbers.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

/// Of the questions from `first` up to `end`, with the words that paper has for them.
void takeQuestions(Problem& problem, const StepText& step, const std::map<int, Expected>& expected, int first,
                   int end) {
  Passage above;
  int place = 0;
  for (const Block& block : step.blocks) {
    const auto* aside = std::get_if<Aside>(&block);
    if (const auto* passage = std::get_if<Passage>(&block)) {
      std::ranges::copy(*passage, std::back_inserter(above));
    } else if (aside && (aside->kind == Aside::Kind::Paper ||
                         (aside->kind == Aside::Kind::Plain &&
                          (problem.variant.saved.goal.isEmpty() || aside != step.lastAside())))) {
      std::ranges::copy(aside->onPaper.empty() ? aside->text : aside->onPaper, std::back_inserter(above));
    } else if (!aside) {
      const int index = place++;
      if (index < first || index >= end)
        continue;
      if (problem.parts.empty())
        problem.statement = std::exchange(above, {});
      problem.parts.push_back({std::exchange(above, {}), std::get<Question>(block),
                               expected.contains(index) ? std::optional(expected.at(index)) : std::nullopt});
    }
  }
}

QString problemId(const Lesson& lesson, int step) {
  const QString name = lesson.isBuiltIn() ? lesson.key() : QFileInfo(lesson.key()).completeBaseName();
  return lesson.stepCount() == 1 ? name : QString("%1/%2").arg(name).arg(step + 1);
}

/// One for each scene on which the step asks something.
std::vector<Problem> fixedProblems(const Lesson& lesson, int index, const Progress& progress) {
  ShownStep step = showStep(lesson, index, progress);
  std::vector<Problem> problems;
  std::size_t scene = 0;
  int first = 0;
  int asked = 0;
  const auto close = [&](std::size_t outcome) {
    if (asked == first)
      return;
    // A prompt reads the scene as it opens, and an explanation reads the outcome.
    StepText text = step.text;
    const NamedValues results = step.scenes[outcome].frameAt(step.scenes[outcome].end()).values;
    for (Block& block : text.blocks) {
      if (auto* question = std::get_if<Question>(&block))
        question->explanation = withLiveValues(question->explanation, results);
    }
    text = filledIn(text, {step.scenes[scene].saved(), {}, step.scenes[scene].frameToAnswer().values});
    Problem& problem = problems.emplace_back(Problem{problemId(lesson, index),
                                                     lesson.text().title,
                                                     lesson.folder,
                                                     text.heading,
                                                     {},
                                                     {},
                                                     {step.scenes[scene].saved()},
                                                     step.scenes[outcome].saved()});
    problem.variant.saved.goal = step.scenes[0].saved().goal;
    takeQuestions(problem, text, step.expected, std::exchange(first, asked), asked);
    problem.variant.saved.goal.clear();
  };
  for (const Press& press : step.presses) {
    asked += press.question ? 1 : 0;
    if (press.then > 0) {
      close(press.question ? press.then : scene);
      scene = press.then;
    }
  }
  close(scene);
  return problems;
}

void addStep(Paper& paper, const Lesson& lesson, int index, const Progress& progress) {
  const StepText& step = lesson.text().steps[index];
  if (step.questions().empty())
    return;
  if (readStepScene(lesson, index, labSpecs()).draw.isEmpty()) {
    const std::vector<Problem> fixed = fixedProblems(lesson, index, progress);
    for (std::vector<Problem>& problems : paper.variants)
      problems.insert(problems.end(), fixed.begin(), fixed.end());
    return;
  }
  Dealer dealer(lesson, index, paper.seed);
  for (std::size_t i = 0; i < paper.variants.size(); ++i) {
    const Variant variant = dealer.next([&](double /*fraction*/) {
      progress(static_cast<double>(i) / static_cast<double>(paper.variants.size()));
    });
    const StepText text = filledIn(step, variant);
    const auto last = static_cast<int>(step.laterScenes.size());
    Problem problem{
        problemId(lesson, index),
        step.title,
        lesson.folder,
        text.heading,
        {},
        {},
        variant,
        last == 0 ? variant.saved : inVariant(readLaterScene(lesson, index, last, labSpecs()), variant)};
    takeQuestions(problem, text, variant.expected, 0, std::numeric_limits<int>::max());
    paper.variants[i].push_back(std::move(problem));
  }
}

QString shortAnswer(const Problem::Part& part) {
  QStringList right;
  for (const Question::Answer& answer : part.question.answers) {
    if (answer.isRight)
      right << plainTextOf(answer.text);
  }
  return part.expected ? part.expected->text() : right.join(" / ");
}

QString partLabel(const Problem& problem, std::size_t number, std::size_t part) {
  return QString::number(number) +
         (problem.parts.size() > 1 ? QString(QChar(static_cast<int>('a' + part % 26))) : QString());
}

/// The drawn problems' answers, variant by variant, a few columns at a time.
Booklet summaryOf(const Paper& paper) {
  constexpr qsizetype mostColumns = 6;
  std::vector<QStringList> rows(paper.variants.size() + 1);
  for (std::size_t variant = 0; variant < paper.variants.size(); ++variant) {
    std::size_t number = 0;
    for (const Problem& problem : paper.variants[variant]) {
      ++number;
      for (std::size_t part = 0; problem.isDrawn() && part < problem.parts.size(); ++part) {
        rows[variant + 1] << shortAnswer(problem.parts[part]);
        if (variant == 0)
          rows[0] << HandoutText::tr("Question %1").arg(partLabel(problem, number, part));
      }
    }
  }
  Section tables;
  for (qsizetype first = 0; first < rows[0].size(); first += mostColumns) {
    std::vector<QStringList> block(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
      block[row] = QStringList{row == 0 ? HandoutText::tr("Variant") : QString::number(row)} +
                   rows[row].mid(first, mostColumns);
    tables.pieces.emplace_back(Words{{tableOf(block)}});
  }
  return {
      plainPassage(paper.title), HandoutText::tr("Answer key · seed %1").arg(paper.seed), false, {tables}};
}

Section sectionOf(const Problem& problem, int number, bool isKey) {
  constexpr QSizeF room{roomOnPaper.width(), 7};
  Section section{
      numberedHeading(number, problem.heading), {Words{problem.statement}}, problem.folder, number};
  section.pieces.emplace_back(Panels{{isKey ? problem.solutionFigure(room) : problem.figure(room)}});
  for (std::size_t i = 0; i < problem.parts.size(); ++i) {
    const Problem::Part& part = problem.parts[i];
    Callout callout = calloutOf(part.question, part.expected ? &*part.expected : nullptr, {isKey});
    callout.label = HandoutText::tr("Question %1").arg(partLabel(problem, number, i));
    section.pieces.insert(section.pieces.end(), {Words{part.lead}, callout});
  }
  return section;
}

QJsonObject problemToJson(const Problem& problem, int variant) {
  QStringList statement{plainTextOf(problem.statement)};
  QStringList solution;
  QJsonArray answers;
  QJsonArray choices;
  for (const Problem::Part& part : problem.parts) {
    statement << plainTextOf(part.lead) << plainTextOf(part.question.prompt);
    solution << plainTextOf(part.question.explanation) << shortAnswer(part);
    QJsonArray options;
    for (const Question::Answer& answer : part.question.answers)
      options << QJsonObject{{"text", plainTextOf(answer.text)}, {"right", answer.isRight}};
    if (!options.isEmpty())
      choices << options;
    if (const std::optional<Expected>& expected = part.expected)
      answers << QJsonObject{{"id", expected->id},
                             {"value", expected->value},
                             {"tolerance", expected->tolerance},
                             {"unit", expected->unit}};
  }
  statement.removeAll(QString());
  solution.removeAll(QString());
  SavedScene scene = problem.variant.saved;
  scene.draw = {};
  return {{"exercise", problem.id},
          {"variant", variant},
          {"title", plainTextOf(problem.heading)},
          {"statement", statement.join('\n')},
          {"scene", QJsonDocument::fromJson(sceneToJson(scene, specOf(scene.scene))).object()},
          {"answers", answers},
          {"choices", choices},
          {"solution", solution.join('\n')}};
}

}  // namespace

Illustration Problem::figure(QSizeF room) const {
  return SceneWalk(variant.saved).toAnswer(room);
}

Illustration Problem::solutionFigure(QSizeF room) const {
  return SceneWalk(outcome).outcome(room);
}

void Paper::forEachProblem(const std::function<void(const Problem&, int)>& visit) const {
  for (std::size_t place = 0; place < variants.front().size(); ++place) {
    for (int variant = 0; variant < (variants.front()[place].isDrawn() ? std::ssize(variants) : 1); ++variant)
      visit(variants[variant][place], variant + 1);
  }
}

Paper dealPaper(const std::vector<Lesson>& lessons, int variants, std::uint64_t seed,
                const Progress& progress) {
  Paper paper{lessons.size() == 1 ? lessons.front().text().title : HandoutText::tr("Exercises"), seed,
              std::vector<std::vector<Problem>>(variants)};
  QStringList taken;
  const auto add = [&](const Lesson& lesson) {
    for (int step = 0; step < lesson.stepCount() && !taken.contains(lesson.key()); ++step)
      addStep(paper, lesson, step, progress);
    taken << lesson.key();
  };
  for (const Lesson& lesson : lessons) {
    add(lesson);
    for (const QString& id : lesson.isBuiltIn() ? exercisesOfLesson(lesson.key()) : QStringList())
      add(openLesson(id));
  }
  if (paper.variants.front().empty())
    throw InputError(
        HandoutText::tr(
            "There is no question to set. An exercise needs one, such as “> [!ANSWER] depth ± 0.05 m”."),
        lessons.front().textPath(lessons.front().language()));
  return paper;
}

auto bookletsOf(const Paper& paper, bool isKey, const Progress& progress) -> std::vector<Booklet> {
  std::vector<Booklet> booklets;
  if (isKey && paper.variants.size() > 1 && std::ranges::any_of(paper.variants.front(), &Problem::isDrawn))
    booklets.push_back(summaryOf(paper));
  std::map<std::size_t, Section> fixed;
  for (std::size_t variant = 0; variant < paper.variants.size(); ++variant) {
    const QString number = HandoutText::tr("Variant %1").arg(variant + 1);
    Booklet booklet{plainPassage(paper.title),
                    isKey ? number + " · " + HandoutText::tr("Answer key · seed %1").arg(paper.seed) : number,
                    !isKey};
    for (const Problem& problem : paper.variants[variant]) {
      progress(static_cast<double>(variant) / static_cast<double>(paper.variants.size()));
      const std::size_t place = booklet.sections.size();
      booklet.sections.push_back(
          fixed.contains(place) ? fixed[place] : sectionOf(problem, static_cast<int>(place) + 1, isKey));
      if (!problem.isDrawn())
        fixed[place] = booklet.sections.back();
    }
    booklets.push_back(std::move(booklet));
  }
  return booklets;
}

QByteArray paperToJson(const Paper& paper) {
  QJsonArray items;
  paper.forEachProblem(
      [&](const Problem& problem, int variant) { items << problemToJson(problem, variant); });
  return QJsonDocument(items).toJson();
}

}  // namespace rebond
