#include "app/coding/code_task.h"

#include "app/coding/tasks/task_parts.h"
#include "lessons/format/lesson.h"
#include "lessons/text/files.h"
#include "views/figure/overlays.h"

namespace rebond {

namespace {

QString taskText(const QString& id) {
  return readTextFile(":/tasks/" + id + '/' + textFileOf(currentLanguage()));
}

}  // namespace

void StudentView::layOver(Drawing& picture, std::vector<Chart>& charts) const {
  std::ranges::copy(drawing.items, std::back_inserter(picture.items));
  std::ranges::copy(drawing.focus, std::back_inserter(picture.focus));
  std::ranges::copy(drawing.margin, std::back_inserter(picture.margin));
  if (drawing.isGraduated())
    std::tie(picture.xTitle, picture.yTitle) = std::tie(drawing.xTitle, drawing.yTitle);
  for (const auto& [view, series] : curves) {
    const auto chart = std::ranges::find(charts, view, &Chart::view);
    if (chart == charts.end())
      continue;
    // One that blows up leaves the chart, rather than flatten the other curves.
    if (const Interval range = chart->plot.y.range;
        widened(range, 5 * range.size()).contains(valuesOf(*series.points)))
      layOnChart(series, *chart, charts);
    else
      chart->plot.series.push_back(series);
  }
}

double Dice::operator()(double least, double most) const {
  return isWhole ? std::floor(random.between(std::ceil(least), std::floor(most) + 1))
                 : std::round(1000 * random.between(least, most)) / 1000;
}

QString CodeTask::title() const {
  return taskText(id()).section('\n', 0, 0).mid(2);
}

QString CodeTask::statement() const {
  return taskText(id()).section('\n', 1).trimmed();
}

bool CodeTask::agree(const Numbers& answer, const Numbers& expected) {
  return std::ranges::equal(answer, expected, [](double given, double wanted) {
    return std::isnan(wanted) || std::abs(given - wanted) <= 1e-6 * (1 + std::abs(wanted));
  });
}

std::vector<Mistake> CodeTask::mistakesIn(const std::vector<Trial>& trials) const {
  const auto disagreements = [&](const std::function<Numbers(const Case&)>& method) {
    return std::ranges::count_if(
        trials, [&](const Trial& trial) { return !resembles(trial.reply.answer, method(trial.arguments)); });
  };
  // A method is named only if it accounts for nearly all that went wrong.
  auto fewest = (disagreements([this](const Case& given) { return solve(given); }) + 9) / 10;
  std::vector<Mistake> named;
  for (const WrongMethod& method : wrongMethods()) {
    if (const auto count = disagreements(method.answer); count < fewest) {
      fewest = count;
      named = method.mistakes;
    }
  }
  return named;
}

StudentView StillTask::viewOf(const Scene& scene, StudentProcess& student) const {
  const Case given = caseIn(scene);
  StudentView view{.reply = student.call(given)};
  if (view.reply.fault)
    return view;
  const Numbers& answer = view.reply.answer;
  view.isRight = accepts(given, answer);
  const auto text = [&](const Numbers& numbers) {
    return signature().answerText(numbers, student.language()).left(120);
  };
  view.remark = view.isRight ? CodeText::tr("Here your code returns %1, which is right.").arg(text(answer))
                             : CodeText::tr("Here your code returns %1. The answer is %2.")
                                   .arg(text(answer), text(solve(given)));
  if (std::ranges::all_of(answer, [](double number) { return std::abs(number) < 1e9; }))
    drawAnswer(given, answer, view.drawing);
  return view;
}

const CodeTasks& codeTasks() {
  static const CodeTasks all = [] {
    CodeTasks tasks;
    for (const auto add : {addOverlapTasks, addProjectionTask, addSatTask, addSweptTask, addGridTask,
                           addStepTasks, addBounceTask})
      add(tasks);
    return tasks;
  }();
  return all;
}

const CodeTask& findCodeTask(const QString& id) {
  QStringList ids;
  for (const auto& task : codeTasks()) {
    if (task->id() == id.toLower())
      return *task;
    ids << task->id();
  }
  throw InputError(CodeText::tr("Unknown task %1.").arg(quoted(id)) + ' ' + suggestion(id, ids));
}

}  // namespace rebond
