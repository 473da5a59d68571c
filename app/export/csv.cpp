#include "app/export/csv.h"

#include <numeric>

#include <QCoreApplication>

#include "app/export/csv_writer.h"
#include "lessons/text/input_error.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"

namespace rebond {
namespace {

Sheet sheetOf(const Plot& plot) {
  Sheet sheet{{plot.x.title, plot.y.title}};
  for (const Bar& bar : plot.bars()) {
    if (bar.series || !plot.groupsBars)
      sheet.rows.push_back({(plot.groupsBars ? bar.series->name.text + ' ' : QString()) +
                                bar.category.normalized(QString::NormalizationForm_KC),
                            {bar.value}});
  }
  if (plot.hasBars())
    return sheet;
  const auto plain = [](const ChartAxis& axis, double value) {
    // The last digits would only be the rounding of the logarithm.
    return axis.isLogarithmic ? QString::number(std::pow(10.0, value), 'g', 13).toDouble() : value;
  };
  if (!plot.series.empty())
    sheet.headers.insert(sheet.headers.begin(), QCoreApplication::translate("ExportText", "Curve"));
  for (const Series& series : plot.series) {
    for (const Vec2 point : *series.points)
      sheet.rows.push_back({series.name.text, {plain(plot.x, point.x), plain(plot.y, point.y)}});
  }
  return sheet;
}

void writeSheet(const Sheet& sheet, CsvWriter& csv) {
  csv.header(sheet.headers);
  for (const auto& [name, numbers] : sheet.rows) {
    csv.text(name);
    for (const double number : numbers)
      csv.number(number);
    csv.endRow();
  }
}

/// Some columns of a run, or one of measurements, from their earliest row that is not yet written.
struct ColumnSource {
  std::optional<Timeline::Replay> replay;
  std::vector<std::size_t> columns = {};
  Curve points = {};
  std::size_t next = 0;

  double time() const {
    if (replay)
      return replay->time();
    return next < points->size() ? (*points)[next].x : infinity;
  }
  void write(bool hasRow, CsvWriter& csv) {
    for (const std::size_t column : columns)
      csv.number(hasRow && replay ? replay->row()[column] : notANumber);
    if (!replay)
      csv.number(hasRow ? (*points)[next++].y : notANumber);
    else if (hasRow)
      replay->advance();
  }
};

/// With one row for each time that any of them has. The others' cells are then empty.
void writeMerged(std::vector<ColumnSource>& sources, double seconds, CsvWriter& csv,
                 const Progress& progress) {
  while (!sources.empty()) {
    const double time = std::ranges::min_element(sources, {}, &ColumnSource::time)->time();
    if (time == infinity)
      return;
    csv.number(time);
    for (ColumnSource& source : sources)
      source.write(source.time() <= time * (1 + 1e-12), csv);
    if (csv.endRow())
      progress(std::min(1.0, time / seconds));
  }
}

/// The scene's own run first. A repeat has no timeline.
struct NamedRuns {
  explicit NamedRuns(const ExportJob& job)
      : runs(shownRuns(job.saved, specOf(job.saved.scene))), timelines(keptTimelines(job.timeline, runs)) {
    timelines.insert(timelines.begin(), &job.timeline);
  }
  QString named(const QString& text, std::size_t run) const {
    return std::ranges::count(timelines, nullptr) + 1 == std::ssize(timelines)
               ? text
               : text + " [" + runs[run].name + ']';
  }

  std::vector<ShownRun> runs;
  std::vector<Timeline*> timelines;
};

/// What the charts show of the measurements or, with no chart, all of them.
void addMeasured(const ExportJob& job, const std::vector<Chart>& charts, std::vector<QString>& titles,
                 std::vector<ColumnSource>& sources) {
  for (const Chart& chart : charts) {
    for (const Series& series : chart.plot.series) {
      if (!series.inFull)
        continue;
      titles.push_back(series.name.text + ", " + chart.plot.y.title);
      sources.push_back({.replay = {}, .points = series.inFull});
    }
  }
  for (const auto& [measurand, points] :
       job.saved.data&& charts.empty() ? job.saved.data->calibrated() : Channels()) {
    titles.push_back(QString("%1 %2 (%3)")
                         .arg(job.saved.data.value_or(Measurements{}).name, idOf(measurand),
                              siUnitOf(dimensionOf(measurand))));
    sources.push_back({.replay = {}, .points = curveOf(points)});
  }
}

void writeRuns(const ExportJob& job, const std::vector<Chart>& charts, CsvWriter& csv) {
  const NamedRuns all(job);
  // The timelines' own may be in another language.
  const Run own = job.timeline.labAt(0).run().value_or(Run{});
  std::vector<QString> titles{own.timeUnit.isEmpty() ? QString("t") : "t (" + own.timeUnit + ')'};
  std::vector<ColumnSource> sources;
  for (std::size_t i = 0; i < all.runs.size(); ++i) {
    const std::optional<Run> run = all.timelines[i] ? all.timelines[i]->labAt(0).run() : std::nullopt;
    if (!run)
      continue;
    std::vector<std::size_t> columns(charts.empty() ? run->columns.size() - run->chartOnlyColumns : 0);
    std::iota(columns.begin(), columns.end(), 0);
    for (const Chart& chart : charts) {
      for (const Series& series : chart.plot.series)
        columns.insert(columns.end(), series.columns.begin(),
                       series.run == i ? series.columns.end() : series.columns.begin());
    }
    for (const std::size_t column : columns)
      titles.push_back(all.named(run->columns[column], i));
    if (!columns.empty())
      sources.push_back({Timeline::Replay(*all.timelines[i]), columns});
  }
  addMeasured(job, charts, titles, sources);
  csv.header(titles);
  writeMerged(sources, static_cast<double>(job.timeline.recorded()) * own.h, csv, job.progress);
}

/// Of a still lab, or of a view that has its own. The rows of kept runs follow the scene's.
Sheet sheetOfRuns(const ExportJob& job, Sheet own,
                  const std::function<std::optional<Sheet>(Timeline&)>& sheetOfKept) {
  const NamedRuns all(job);
  for (auto& [name, numbers] : own.rows)
    name = all.named(name, 0);
  for (std::size_t i = 1; i < all.runs.size() && !job.figure.withholding.answers; ++i) {
    const std::optional<Sheet> kept = all.timelines[i] ? sheetOfKept(*all.timelines[i]) : std::nullopt;
    for (const auto& [name, numbers] :
         kept && kept->headers == own.headers ? kept->rows : decltype(own.rows)())
      own.rows.emplace_back(all.named(name, i), numbers);
  }
  return own;
}

}  // namespace

void writeCsv(const ExportJob& job, const ByteSink& sink) {
  std::vector<Chart> charts = job.subjectAt(job.moment()).charts;
  const auto isBlank = [](const Chart& chart) { return chart.plot.series.empty(); };
  if (!std::ranges::all_of(charts, isBlank))
    std::erase_if(charts, isBlank);
  const bool isMeasured = std::ranges::all_of(charts, [](const Chart& chart) {
    return !chart.plot.series.empty() &&
           (!chart.plot.series.front().columns.empty() || (chart.cursor && chart.plot.series.front().inFull));
  });
  if (!isMeasured && charts.size() > 1)
    throw InputError(QCoreApplication::translate(
        "ExportText", "These charts do not share their rows. Export them one at a time."));
  const QString view = job.figure.views.first();
  const std::optional<Sheet> ofView = charts.empty() ? job.frameAt(finalMoment, view).sheet : std::nullopt;
  CsvWriter csv(sink);
  if (ofView)
    writeSheet(sheetOfRuns(job, *ofView,
                           [&](Timeline& kept) { return kept.frameAt(finalMoment, {.view = view}).sheet; }),
               csv);
  else if (!isMeasured)
    writeSheet(sheetOf(charts.front().plot), csv);
  else if (job.timeline.run())
    writeRuns(job, charts, csv);
  else
    writeSheet(
        sheetOfRuns(job, job.timeline.labAt(0).sheet(), [](Timeline& kept) { return kept.labAt(0).sheet(); }),
        csv);
  csv.flush();
}

}  // namespace rebond
