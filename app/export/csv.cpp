#include "app/export/csv.h"

#include <charconv>
#include <numeric>

#include "lessons/format/language.h"

namespace rebond {
namespace {

class CsvWriter {
 public:
  explicit CsvWriter(const ByteSink& sink) : sink_(sink) {}

  void header(const std::vector<QString>& titles) {
    // Without this mark, spreadsheets read accents as Windows-1252.
    if (std::ranges::any_of(titles,
                            [](const QString& title) { return title.toUtf8().size() != title.size(); }))
      pending_ += "\xef\xbb\xbf";
    for (const QString& title : titles)
      text(title);
    endRow();
  }

  void text(QString cell) {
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
  char separator() const { return isFrench_ ? ';' : ','; }

  const ByteSink& sink_;
  bool isFrench_ = currentLanguage() == Language::French;
  QByteArray pending_;
};

Sheet sheetOf(const Plot& plot) {
  Sheet sheet{{plot.x.title, plot.y.title}};
  for (const Bar& bar : plot.bars)
    sheet.rows.push_back({bar.name.text.normalized(QString::NormalizationForm_KC), {bar.value}});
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

void writeRun(const Timeline& timeline, const Run& run, const Chart* chart, CsvWriter& csv,
              const Progress& progress) {
  std::vector<std::size_t> columns(chart ? chart->plot.series.size() : run.columns.size());
  std::vector<QString> titles{"t (s)"};
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i] = chart ? chart->plot.series[i].column : i;
    titles.push_back(run.columns[columns[i]]);
  }
  csv.header(titles);
  timeline.replay([&](double time, std::span<const double> row) {
    csv.number(time);
    for (const std::size_t column : columns)
      csv.number(row[column]);
    if (csv.endRow() && progress)
      progress(time / (static_cast<double>(timeline.recorded()) * run.h));
  });
}

}  // namespace

void writeCsv(Timeline& timeline, const Chart* chart, const ByteSink& sink, const Progress& progress) {
  CsvWriter csv(sink);
  if (chart && !chart->plot.bars.empty())
    writeSheet(sheetOf(chart->plot), csv);
  else if (const std::optional<Run>& run = timeline.run())
    writeRun(timeline, *run, chart, csv, progress);
  else
    writeSheet(timeline.labAt(0).sheet(), csv);
  csv.flush();
}

}  // namespace rebond
