#include "lessons/data/columns.h"

#include <QRegularExpression>

#include "model/core/pulse.h"

namespace rebond {
namespace {

using Doubt = UnclearTable::Doubt;

bool isAmong(Measurand measurand, const Measurable& measurable) {
  return std::ranges::count(measurable, measurand) > 0;
}

std::optional<Measurand> measurandOf(const ColumnHeader& header, const Measurable& measurable) {
  if (!header.dimension)
    return std::nullopt;
  const Measurand coordinate = header.coordinate.value_or(coordinateOf(measurable.front()));
  if (coordinate == Measurand::Angle)
    return header.coordinate ? std::optional(coordinate) : std::nullopt;
  const Measurand first = std::array{Measurand::X, Measurand::X, Measurand::Vx, Measurand::Ax}.at(
      static_cast<std::size_t>(*header.dimension));
  return static_cast<Measurand>(static_cast<int>(first) + static_cast<int>(coordinate));
}

Interval rangeOfColumn(const DataTable& table, int column) {
  Interval range;
  for (const DataTable::Row& row : table.rows) {
    if (const std::optional<double> number = numberInCell(row.cells.value(column)))
      range.include(*number);
  }
  return range;
}

QString columnName(const DataTable& table, int column) {
  return table.headers[column].isEmpty() ? QString::number(column + 1) : quoted(table.headers[column]);
}

UnclearTable unclearColumns(const DataTable& table, const QString& cause, const Measurable& measurable) {
  return {Doubt::Columns, cause, table.file, "t=1," + idOf(measurable.front()) + "=2"};
}

/// 1,250 is 1.25 or 1250. It is only in doubt where nothing shows the mark to be a decimal one, and something
/// suggests that it is not.
void checkThousands(const DataTable& table, const ColumnUses& uses) {
  static const QRegularExpression grouped(R"(^[-+−]?[1-9]\d{0,2}[.,]\d{3}$)");
  const auto isDecimalMark = [&](QChar mark) {
    return std::ranges::any_of(table.rows, [&](const DataTable::Row& row) {
      return std::ranges::any_of(row.cells, [&](const QString& cell) {
        return cell.lastIndexOf(mark) > cell.lastIndexOf(mark == '.' ? ',' : '.') &&
               !cell.contains(grouped) && numberInCell(cell);
      });
    });
  };
  for (const auto& [mark, other] : {std::pair(u'.', u','), std::pair(u',', u'.')}) {
    for (const ColumnUse& use : isDecimalMark(mark) ? ColumnUses() : uses) {
      const auto doubtful = std::ranges::find_if(table.rows, [&, sign = mark](const DataTable::Row& row) {
        return row.cells.value(use.column).contains(sign) && row.cells[use.column].contains(grouped);
      });
      const bool hasHundreds = std::ranges::any_of(table.rows, [&, sign = mark](const DataTable::Row& row) {
        return !row.cells.value(use.column).contains(sign) &&
               std::abs(numberInCell(row.cells.value(use.column)).value_or(0)) >= 100;
      });
      if (doubtful != table.rows.end() && (hasHundreds || isDecimalMark(other)))
        throw InputError(
            DataText::tr(
                "%1 may have a decimal mark or a separator of thousands. Save the table with no separator of thousands, and one decimal mark.")
                .arg(quoted(doubtful->cells[use.column])),
            table.file, doubtful->line);
    }
  }
}

double factorFor(const DataTable& table, const ColumnUse& use, bool isPlainNumber, bool hasPixelSize) {
  const QString name = columnName(table, use.column);
  const QString example =
      use.id() + '=' + (use.measurand == Measurand::Angle ? "deg" : unitsOf(use.dimension()).at(1));
  if (use.measurand && isPlainNumber)
    return 1;
  if (use.unit.isEmpty() && use.measurand == Measurand::Angle)
    throw UnclearTable(
        Doubt::Unit,
        DataText::tr("Column %1 does not say whether its angles are in degrees or in radians.").arg(name),
        table.file, example);
  const std::optional<double> factor = use.unit.isEmpty() ? 1 : factorOf(use.unit, use.dimension());
  if (!factor)
    throw UnclearTable(Doubt::Unit,
                       DataText::tr("The unit %1 of column %2 cannot be read as a unit of %3.")
                           .arg(quoted(use.unit), name, use.id()),
                       table.file, example);
  if (isInPixels(use.unit) && !hasPixelSize)
    throw UnclearTable(
        Doubt::PixelSize,
        DataText::tr("Column %1 is in pixels, and the size of a pixel is not known.").arg(name), table.file);
  return *factor;
}

const ColumnUse& timeFor(const ColumnUse& measured, const ColumnUses& times) {
  const ColumnUse* nearest = &times.front();
  for (const ColumnUse& time : times)
    nearest = time.column < measured.column ? &time : nearest;
  return *nearest;
}

/// Of a measured column and its time, in the table's own units.
std::vector<Vec2> readPoints(const DataTable& table, int timeColumn, int column) {
  std::vector<Vec2> points;
  for (const auto& [line, cells] : table.rows) {
    pulse();
    const auto numberIn = [&, &row = cells, at = line](int which) {
      const std::optional<double> number = numberInCell(row.value(which));
      if (!number && !isMissing(row.value(which)))
        throw InputError(DataText::tr("%1, in column %2, is not a number.")
                             .arg(quoted(row[which]), columnName(table, which)),
                         table.file, at);
      return number;
    };
    const std::optional<double> time = numberIn(timeColumn);
    const std::optional<double> value = numberIn(column);
    if (!value)
      continue;
    if (!time)
      throw InputError(DataText::tr("The value %1 has no time.").arg(quoted(cells[column])), table.file,
                       line);
    const double gone =
        points.size() > 1 ? points[1].x - points[0].x : *time - (points.empty() ? -infinity : points[0].x);
    if (!points.empty() && !((*time - points.back().x) * gone > 0))
      throw InputError(
          DataText::tr("The time %1 does not follow the one before it. Keep one run, in the order of time.")
              .arg(quoted(cells[timeColumn])),
          table.file, line);
    points.push_back({*time, *value});
  }
  if (points.size() < 2)
    throw InputError(
        DataText::tr("Column %1 has fewer than two measurements.").arg(columnName(table, column)),
        table.file);
  if (points[1].x < points[0].x)
    std::ranges::reverse(points);
  return points;
}

/// Video trackers write (m) over pixels when no scale was set.
bool looksLikePixels(const Channel& channel) {
  Interval range;
  for (const Vec2 point : channel.points)
    range.include(point.y);
  const double step =
      (channel.points.back().x - channel.points.front().x) / static_cast<double>(channel.points.size() - 1);
  return dimensionOf(channel.measurand) == Dimension::Length && channel.points.size() > 3 && step < 0.11 &&
         range.size() > 50 && std::ranges::all_of(channel.points, [](Vec2 point) {
           return point.y == std::round(point.y) && std::abs(point.y) < 10'000;
         });
}

}  // namespace

ColumnUses proposedColumns(const DataTable& table, const Measurable& measurable) {
  ColumnUses times;
  ColumnUses measured;
  for (int column = 0; column < table.headers.size(); ++column) {
    const ColumnHeader header = readHeader(table.headers[column]);
    const std::optional<Measurand> measurand = measurandOf(header, measurable);
    if (header.isTime)
      times.push_back({column, std::nullopt, header.unit});
    else if (measurand && isAmong(*measurand, measurable) && !rangeOfColumn(table, column).isEmpty())
      measured.push_back({column, measurand, header.unit});
  }
  // T may be a temperature.
  const auto isSurelyTime = [](const ColumnUse& use) {
    return use.unit.isEmpty() || factorOf(use.unit, Dimension::Time);
  };
  if (std::ranges::any_of(times, isSurelyTime))
    std::erase_if(times, std::not_fn(isSurelyTime));
  if (!measured.empty()) {
    const auto rank = [&](const ColumnUse& use) { return std::ranges::find(measurable, use.measurand); };
    std::erase_if(measured, [best = std::ranges::min(measured, {}, rank).dimension()](const ColumnUse& use) {
      return use.dimension() != best;
    });
  }
  times.insert(times.end(), measured.begin(), measured.end());
  return times;
}

void checkProposal(const DataTable& table, const ColumnUses& proposed, const Measurable& measurable) {
  const Dimension dimension =
      proposed.empty() || !proposed.back().measurand ? Dimension::Length : proposed.back().dimension();
  double widest = 0;
  for (const ColumnUse& use : proposed)
    widest = use.measurand ? std::max(widest, rangeOfColumn(table, use.column).size()) : widest;
  const auto uses = [&](Measurand measurand) {
    return std::ranges::count(proposed, measurand, &ColumnUse::measurand) > 0;
  };
  for (int column = 0; column < table.headers.size() && !uses(Measurand::Angle); ++column) {
    const std::optional<Measurand> found = measurandOf(readHeader(table.headers[column]), measurable);
    if (found && dimensionOf(*found) == dimension && !isAmong(*found, measurable) &&
        rangeOfColumn(table, column).size() > 0.2 * widest)
      throw unclearColumns(
          table,
          DataText::tr(
              "Column %1 moves along %2, and this system does not. Choose another system, or say what each column holds.")
              .arg(columnName(table, column), idOf(coordinateOf(*found))),
          measurable);
  }
  if (uses(Measurand::Z) && !uses(Measurand::Y))
    throw unclearColumns(
        table, DataText::tr("The table has a z and no y. Here y is the height: say which column holds it."),
        measurable);
}

Channels readChannels(const DataTable& table, const ColumnUses& uses, const Measurable& measurable,
                      bool hasPixelSize) {
  ColumnUses times;
  ColumnUses measured;
  std::ranges::partition_copy(uses, std::back_inserter(measured), std::back_inserter(times),
                              [](const ColumnUse& use) { return use.measurand.has_value(); });
  std::ranges::sort(times, {}, &ColumnUse::column);
  if (times.empty())
    throw unclearColumns(table, DataText::tr("It is not clear which column holds the time."), measurable);
  if (measured.empty())
    throw unclearColumns(table, DataText::tr("It is not clear which column holds the measurements."),
                         measurable);
  checkThousands(table, uses);

  const bool isPlainNumber = measurable == Measurable{Measurand::Y};
  Channels channels;
  for (const ColumnUse& use : measured) {
    const Measurand measurand = use.measurand.value_or(Measurand::X);
    if (findChannel(channels, measurand))
      throw unclearColumns(table, DataText::tr("Several columns hold %1. Choose one.").arg(use.id()),
                           measurable);
    if (!isAmong(measurand, measurable))
      throw unclearColumns(table, DataText::tr("This system has no %1.").arg(use.id()), measurable);
    const ColumnUse& time = timeFor(use, times);
    const Vec2 factors{factorFor(table, time, isPlainNumber, hasPixelSize),
                       factorFor(table, use, isPlainNumber, hasPixelSize)};
    Channel& channel = channels.emplace_back(Channel{measurand, readPoints(table, time.column, use.column)});
    for (Vec2& point : channel.points)
      point = {factors.x * point.x, factors.y * point.y};
    if (!hasPixelSize && !isPlainNumber && factors.y == 1 && looksLikePixels(channel))
      throw UnclearTable(
          Doubt::PixelSize,
          DataText::tr(
              "Column %1 has only large whole numbers, as pixels would be. Give the size of a pixel, or 1 if they are metres.")
              .arg(columnName(table, use.column)),
          table.file);
  }
  std::ranges::sort(channels, {}, &Channel::measurand);
  return channels;
}

}  // namespace rebond
