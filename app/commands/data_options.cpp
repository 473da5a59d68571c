#include "app/commands/data_options.h"

#include <QFileInfo>

#include "lessons/data/columns.h"
#include "lessons/scene/data_json.h"
#include "lessons/text/files.h"

namespace rebond {
namespace {

/// From a text such as "t=1, y=Height (m)". A value may hold commas.
std::vector<std::pair<QString, QString>> pairsIn(const QString& text) {
  static const QRegularExpression between(R"([,; ]+(?=\w+ *=))");
  std::vector<std::pair<QString, QString>> pairs;
  for (const QString& part : text.split(between, Qt::SkipEmptyParts)) {
    if (!part.contains('='))
      throw InputError(DataText::tr("Write name=value, not %1.").arg(quoted(part)));
    pairs.emplace_back(part.section('=', 0, 0).trimmed().toLower().replace("theta", "angle"),
                       part.section('=', 1).trimmed());
  }
  return pairs;
}

std::optional<Measurand> roleNamed(const QString& name) {
  const qsizetype index = measurandIds().indexOf(name);
  if (index < 0 && name != "t")
    throw InputError(DataText::tr("Unknown quantity %1.").arg(quoted(name)) + ' ' +
                     suggestion(name, QStringList{"t"} + measurandIds()));
  return index < 0 ? std::nullopt : std::optional(static_cast<Measurand>(index));
}

QString columnsListed(const DataTable& table) {
  QStringList listed;
  for (const QString& header : table.headers.mid(0, 20))
    listed << (QString::number(listed.size() + 1) + ' ' + (header.isEmpty() ? QString() : quoted(header)))
                  .trimmed();
  return DataText::tr("The columns are: %1.").arg(listed.join(", "));
}

int columnNamed(const DataTable& table, const QString& name) {
  if (const int place = name.toInt(); place >= 1 && place <= table.headers.size())
    return place - 1;
  // T and t may both be there.
  for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
    QList<int> found;
    for (int i = 0; i < table.headers.size(); ++i) {
      if (!name.isEmpty() && (name.compare(table.headers[i], letters) == 0 ||
                              name.compare(readHeader(table.headers[i]).name, letters) == 0))
        found << i;
    }
    if (found.size() == 1)
      return found.first();
  }
  throw InputError(DataText::tr("%1 does not name one column.").arg(quoted(name)) + ' ' +
                   columnsListed(table));
}

/// What is not said is taken from the headers: the times, or else the measured columns.
ColumnUses chosenColumns(const Options& options, const DataTable& table, const Measurable& measurable) {
  ColumnUses uses;
  readEach(options, flag::columns, [&](const QString& text) {
    for (const auto& [role, name] : pairsIn(text)) {
      const int column = columnNamed(table, name);
      if (std::ranges::count(uses, column, &ColumnUse::column) > 0)
        throw InputError(DataText::tr("Column %1 is given twice.").arg(column + 1));
      uses.push_back({column, roleNamed(role), readHeader(table.headers[column]).unit});
    }
  });
  const auto isTime = [](const ColumnUse& use) { return !use.measurand; };
  const bool hasTime = std::ranges::any_of(uses, isTime);
  const bool hasMeasured = !std::ranges::all_of(uses, isTime);
  const ColumnUses proposed = proposedColumns(table, measurable);
  if (!hasMeasured)
    checkProposal(table, proposed, measurable);
  for (const ColumnUse& use : proposed) {
    if (!(isTime(use) ? hasTime : hasMeasured) &&
        std::ranges::count(uses, use.column, &ColumnUse::column) == 0)
      uses.push_back(use);
  }
  readEach(options, flag::units, [&](const QString& text) {
    for (const auto& [role, unit] : pairsIn(text)) {
      if (std::ranges::count(uses, roleNamed(role), &ColumnUse::measurand) == 0)
        throw InputError(DataText::tr("No column is read as %1.").arg(role));
      for (ColumnUse& use : uses)
        use.unit = use.id() == role ? unit : use.unit;
    }
  });
  return uses;
}

void calibrate(const Options& options, Measurements& data) {
  Calibration& calibration = data.calibration;
  readEach(options, flag::pixel, [&](const QString& size) {
    calibration.metresPerUnit = readNumber(size, limits::pixelSize, "m");
  });
  readEach(options, flag::flip, [&](const QString& names) {
    for (const QString& name : listIn(names))
      calibration.isFlipped.at(coordinateNamed(name)) = true;
  });
  readEach(options, flag::keep, [&](const QString& text) {
    const QStringList ends = text.split(QRegularExpression(R"([:;]|\.\.)"));
    if (ends.size() != 2)
      throw InputError(
          DataText::tr("Write the first and the last time to keep, like 0.2:1.5. Either may be left out."));
    const auto end = [](const QString& time, double open) {
      return time.trimmed().isEmpty() ? open : readNumber(time, {-1e100, 1e100}, "s");
    };
    calibration.kept = {end(ends[0], -infinity), end(ends[1], infinity)};
    if (data.calibrated().empty())
      throw InputError(DataText::tr("No measurement is left in this stretch of time."));
  });
  readEach(options, flag::origin, [&](const QString& text) {
    if (const qsizetype word = QStringList{"first", "mean"}.indexOf(text.trimmed().toLower()); word >= 0) {
      calibration.origin = originAt(static_cast<Origin>(word), data);
      return;
    }
    for (const auto& [name, value] : pairsIn(text))
      calibration.origin.at(coordinateNamed(name)) = name == "angle"
                                                         ? toRadians(readNumber(value, {-1e6, 1e6}, "°"))
                                                         : readNumber(value, {-1e100, 1e100}, "m");
  });
}

QString adviceFor(const UnclearTable& error, const DataTable& table) {
  switch (error.doubt()) {
    case UnclearTable::Doubt::Columns:
      return DataText::tr("Pass, for example, %1.").arg("--columns " + error.example()) + ' ' +
             columnsListed(table);
    case UnclearTable::Doubt::Unit:
      return DataText::tr("Pass, for example, %1.").arg("--units " + error.example());
    case UnclearTable::Doubt::PixelSize: break;
  }
  return DataText::tr("Pass --pixel with its size in metres, and --flip y if y runs downwards.");
}

}  // namespace

QString measurementsName(const QString& path) {
  const QString name = QFileInfo(path).completeBaseName().simplified().left(40).trimmed();
  return name.isEmpty() ? DataText::tr("Measurements") : name;
}

Measurements readDataOptions(const Options& options, const Scene& scene, const LabSpec& lab) {
  const Measurable measurable = measuringOf(lab).measurands(scene);
  const QString path = options.value(flag::data);
  const DataTable table = readDataTable(readFile(path), path);
  try {
    Measurements data{measurementsName(path), std::make_shared<const Channels>(readChannels(
                                                  table, chosenColumns(options, table, measurable),
                                                  measurable, options.has(flag::pixel)))};
    calibrate(options, data);
    return data;
  } catch (const UnclearTable& error) {
    throw InputError(error.cause() + ' ' + adviceFor(error, table), path);
  }
}

}  // namespace rebond
