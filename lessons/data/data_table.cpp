#include "lessons/data/data_table.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <csv.h>

#include "lessons/data/column_header.h"
#include "lessons/text/formula_syntax.h"
#include "lessons/text/limits.h"
#include "model/core/pulse.h"

namespace rebond {
namespace {

using CellRow = DataTable::Row;
using CellRows = std::vector<CellRow>;

constexpr qsizetype openingLines = 300;  // where the separator and the header are looked for
constexpr qsizetype mostColumns = 1'000;

qsizetype numbersIn(const CellRow& row) {
  return std::ranges::count_if(row.cells, [](const QString& cell) { return numberInCell(cell).has_value(); });
}

qsizetype wordsIn(const CellRow& row) {
  return std::ranges::count_if(row.cells,
                               [](const QString& cell) { return !isMissing(cell) && !numberInCell(cell); });
}

bool isMostlyNumbers(const CellRow& row) {
  return numbersIn(row) > 1 && numbersIn(row) >= wordsIn(row);
}

qsizetype filledWidth(const CellRow& row) {
  qsizetype width = row.cells.size();
  while (width > 0 && row.cells[width - 1].isEmpty())
    --width;
  return width;
}

/// Empty rows are left out.
CellRows splitRows(const QStringList& lines, char separator) {
  static const QRegularExpression spaces(R"([ \t]+(?![ \t(\[]))");
  static const QRegularExpression commentMark(R"(^# +(?=\p{L}))");
  struct Splitting {
    CellRows rows;
    CellRow row;
  } state;
  const auto takeCell = [](void* text, std::size_t size, void* into) {
    static_cast<Splitting*>(into)->row.cells
        << QString::fromUtf8(static_cast<const char*>(text), static_cast<qsizetype>(size)).simplified();
  };
  const auto takeRow = [](int /*end*/, void* into) {
    auto& [rows, row] = *static_cast<Splitting*>(into);
    if (filledWidth(row) > 0)
      rows.push_back(row);
    row.cells.clear();
  };
  csv_parser parser{};
  csv_init(&parser, 0);
  const QScopeGuard freeing([&] { csv_free(&parser); });
  csv_set_delim(&parser, separator == ' ' ? '\t' : separator);
  for (const QString& line : lines) {
    pulse();
    ++state.row.line;
    const QByteArray bytes =
        (separator == ' ' ? line.trimmed().remove(commentMark).replace(spaces, "\t") : line).toUtf8() + '\n';
    csv_parse(&parser, bytes.data(), bytes.size(), takeCell, takeRow, &state);
  }
  csv_fini(&parser, takeCell, takeRow, &state);
  return std::move(state.rows);
}

/// A comma comes last, since it would also cut decimal numbers into pieces that are numbers.
char separatorOf(const QStringList& lines) {
  constexpr std::array candidates{'\t', ';', ' ', ','};
  std::array<qsizetype, candidates.size()> scores{};
  std::ranges::transform(candidates, scores.begin(), [&](char separator) {
    return std::ranges::count_if(splitRows(lines.mid(0, openingLines), separator), [&](const CellRow& row) {
      return separator == ' ' ? isMostlyNumbers(row) : numbersIn(row) > 0 && row.cells.size() > 1;
    });
  });
  const qsizetype best = std::ranges::max(scores);
  return candidates.at(std::ranges::find_if(scores, [&](qsizetype score) { return 2 * score >= best; }) -
                       scores.begin());
}

bool namesTime(const QString& cell) {
  return readHeader(cell).isTime;
}

/// Textbooks print each quantity along a row.
CellRows upright(CellRows rows) {
  const auto times = std::ranges::find_if(
      rows, [](const CellRow& row) { return namesTime(row.cells[0]) && numbersIn(row) > 2; });
  if (times == rows.end() || times->cells.size() > limits::measuredRows)
    return rows;
  CellRows turned(times->cells.size(), CellRow{times->line, {}});
  for (const CellRow& row : rows) {
    if (numbersIn(row) < 2)
      continue;
    for (qsizetype i = 0; i < std::ssize(turned); ++i)
      turned[i].cells << row.cells.value(i);
  }
  return turned;
}

/// The row of names, if there is one, and the first row of numbers.
std::pair<CellRows::const_iterator, CellRows::const_iterator> openingOf(const CellRows& rows) {
  const auto isNames = [](const CellRow& row) { return wordsIn(row) > 1 && numbersIn(row) == 0; };
  const auto first = std::ranges::find_if(rows, isMostlyNumbers);
  for (auto names = first; names != rows.begin();) {
    if (--names; std::ranges::any_of(names->cells, namesTime) && wordsIn(*names) > 1 &&
                 numbersIn(*names) < wordsIn(*names))
      return {names,
              std::find_if(names + 1, rows.end(), [](const CellRow& row) { return numbersIn(row) > 0; })};
  }
  if (first == rows.begin() || !isNames(first[-1]))
    return {rows.end(), first};
  const bool hasUnits =
      first - rows.begin() > 1 && isNames(first[-2]) && std::ranges::any_of(first[-1].cells, isKnownUnit);
  return {first - (hasUnits ? 2 : 1), first};
}

QStringList headersOf(const CellRow& names, const CellRow* units) {
  static const QRegularExpression brackets(R"(^[(\[]|[)\]]$)");
  QStringList headers = names.cells;
  for (qsizetype i = 0; units && i < std::min(headers.size(), units->cells.size()); ++i) {
    if (const QString unit = QString(units->cells[i]).remove(brackets);
        !unit.isEmpty() && readHeader(headers[i]).unit.isEmpty())
      headers[i] += " (" + unit + ')';
  }
  return headers;
}

/// A row with more cells than there are names may have its numbers under the wrong ones.
void checkWidths(DataTable& table, char separator) {
  qsizetype widest = 0;
  for (const CellRow& row : table.rows) {
    widest = std::max(widest, filledWidth(row));
    if (separator == ',' && !table.headers.isEmpty() && widest > table.headers.size())
      throw InputError(
          DataText::tr(
              "This row has more cells than the header: its commas may be both separators and decimal marks. Save the table with semicolons or tabs."),
          table.file, row.line);
  }
  if (widest > mostColumns)
    throw InputError(DataText::tr("A table has at most %L1 columns.").arg(mostColumns), table.file);
  const bool isShifted = separator == ' ' ? widest != table.headers.size()
                                          : std::ranges::all_of(table.rows, [&](const CellRow& row) {
                                              return filledWidth(row) > table.headers.size();
                                            });
  if (isShifted)
    table.headers.clear();
  table.headers.resize(std::max(widest, filledWidth({0, table.headers})));
}

}  // namespace

std::optional<double> numberInCell(const QString& cell) {
  static const QRegularExpression number(
      R"(^([+-]?(?:\d+|[1-9]\d{0,2}(?: \d{3})+|(?=[.,]))(?:[.,]\d+|\.)?)(?:(?:[eE]| ?[x*] ?10\^)([+-]?\d+))?$)");
  QRegularExpressionMatch match = number.match(cell);
  // With both marks, the first can only separate thousands.
  static const QRegularExpression bothMarks(R"(^[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+$)");
  if (!match.hasMatch() && !cell.isEmpty() && !cell[0].isLetter()) {
    QString plain = inPlainSigns(cell);
    match = number.match(plain.remove(bothMarks.match(plain).captured(1)));
  }
  bool isNumber = false;
  const double value = (match.captured(1).remove(' ').replace(',', '.') + 'e' +
                        (match.hasCaptured(2) ? match.captured(2) : "0"))
                           .toDouble(&isNumber);
  return isNumber && std::abs(value) < 1e100 ? std::optional(value) : std::nullopt;
}

bool isMissing(const QString& cell) {
  static const QRegularExpression missing(R"(^(|[-–—]|nan|n/?a|null|none|#n/a|#[a-z/0]+[!?])$)",
                                          QRegularExpression::CaseInsensitiveOption);
  return cell.contains(missing);
}

DataTable readDataTable(const QByteArray& bytes, const QString& file) {
  QString text =
      QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
  if (text.contains(QChar::Null))
    throw InputError(
        DataText::tr("This is not a table in text. Save it as CSV, or copy its cells and paste them."), file);
  const QStringList lines = text.replace("\r\n", "\n").replace('\r', '\n').split('\n');
  const auto refuseSize = [&] {
    throw InputError(DataText::tr("A table has at most %L1 rows of measurements. Keep a part of it.")
                         .arg(limits::measuredRows),
                     file);
  };
  if (std::ranges::count_if(lines, [](const QString& line) {
        return std::ranges::any_of(line, [](QChar c) { return c.isDigit(); });
      }) > limits::measuredRows + openingLines)
    refuseSize();

  const char separator = separatorOf(lines);
  const CellRows rows = upright(splitRows(lines, separator));
  const auto [names, first] = openingOf(rows);
  if (first == rows.end())
    throw InputError(
        DataText::tr("No table of numbers was found. It needs a column of times, and one of measurements."),
        file);
  DataTable table{file, {}, {}};
  if (names != rows.end())
    table.headers = headersOf(*names, names + 1 < first ? &names[1] : nullptr);
  auto end = rows.end();
  while (numbersIn(end[-1]) == 0)  // notes under the table
    --end;
  std::copy_if(first, end, std::back_inserter(table.rows), [&, &named = names](const CellRow& row) {
    return !row.cells[0].startsWith("# ") && (named == rows.end() || row.cells != named->cells);
  });
  if (std::ssize(table.rows) > limits::measuredRows)
    refuseSize();
  checkWidths(table, separator);
  return table;
}

}  // namespace rebond
