#include "app/export/csv.h"

#include <charconv>
#include <numeric>

#include <QCoreApplication>

#include "lessons/text/input_error.h"

namespace rebond {
namespace {

class CsvWriter {
 public:
  explicit CsvWriter(const ByteSink& sink) : sink_(sink) {}

  void header(const std::vector<QString>& titles) {
    // Without this mark, spreadsheets read accents as Windows-1252.
    if (std::ranges::any_of(
            titles, [](const QString& title) { return plain(title).toUtf8().size() != plain(title).size(); }))
      pending_ += "\xef\xbb\xbf";
    for (const QString& title : titles)
      text(title);
    endRow();
  }

  void text(QString cell) {
    cell = plain(cell);
    if (QStringView(u"=+-@").contains(cell.isEmpty() ? QChar() : cell.front()))
      cell.prepend('\'');  // or a spreadsheet would run it as a formula
    if (cell.contains('"') || cell.contains(';') || cell.contains(','))
      cell = '"' + cell.replace('"', "\"\"") + '"';
    pending_ += cell.toUtf8() + separator();
  }

  /// The shortest digits that read back exactly. What is not finite is left empty.
  void number(double value) {
    std::array<char, 32> digits{};
    char* end = std::isfinite(value)
                    ? std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr
                    : digits.data();
    if (isFrench_)
      std::replace(digits.data(), end, '.', ',');
    pending_.append(digits.data(), end - digits.data()).append(separator());
  }

  /// True when it has handed a full buffer on.
  bool endRow() {
    pending_.back() = '\n';
    const bool isFull = pending_.size() >= 1 << 20;
    if (isFull)
      flush();
    return isFull;
  }

  void flush() { sink_(std::exchange(pending_, {})); }

 private:
  static QString plain(QString text) { return text.remove(subscriptMark).replace(QChar(0x00a0), ' '); }
  char separator() const { return isFrench_ ? ';' : ','; }

  const ByteSink& sink_;
  bool isFrench_ = currentLanguage() == Language::French;
  QByteArray pending_;
};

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

void writeRun(const Timeline& timeline, const Run& run, const std::vector<Chart>& charts, CsvWriter& csv,
              const Progress& progress) {
  std::vector<std::size_t> columns(charts.empty() ? run.columns.size() : 0);
  std::iota(columns.begin(), columns.end(), 0);
  for (const Chart& chart : charts) {
    for (const Series& series : chart.plot.series)
      columns.insert(columns.end(), series.columns.begin(), series.columns.end());
  }

  std::vector<QString> titles{"t (s)"};
  for (const std::size_t column : columns)
    titles.push_back(run.columns[column]);
  csv.header(titles);
  timeline.replay([&](double time, std::span<const double> row) {
    csv.number(time);
    for (const std::size_t column : columns)
      csv.number(row[column]);
    if (csv.endRow())
      progress(time / (static_cast<double>(timeline.recorded()) * run.h));
  });
}

}  // namespace

void writeCsv(const ExportJob& job, const ByteSink& sink) {
  std::vector<Chart> charts = job.subjectAt(job.moment()).charts;
  const auto isBlank = [](const Chart& chart) { return chart.plot.series.empty(); };
  if (!std::ranges::all_of(charts, isBlank))
    std::erase_if(charts, isBlank);
  const bool isMeasured = std::ranges::all_of(charts, [](const Chart& chart) {
    return !chart.plot.series.empty() && !chart.plot.series.front().columns.empty();
  });
  if (!isMeasured && charts.size() > 1)
    throw InputError(QCoreApplication::translate(
        "ExportText", "These charts do not share their rows. Export them one at a time."));
  CsvWriter csv(sink);
  if (!isMeasured)
    writeSheet(sheetOf(charts.front().plot), csv);
  else if (const std::optional<Run> run =
               job.timeline.labAt(0).run())  // the timeline's own may be in another language
    writeRun(job.timeline, *run, charts, csv, job.progress);
  else
    writeSheet(job.timeline.labAt(0).sheet(), csv);
  csv.flush();
}

}  // namespace rebond
