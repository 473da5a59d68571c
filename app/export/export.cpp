#include "app/export/export.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include "lessons/format/input_error.h"
#include "lessons/format/numbers.h"

namespace rebond {
namespace {

struct ExportText {
  Q_DECLARE_TR_FUNCTIONS(ExportText)
};

}  // namespace

QStringList formatNames() {
  return {"pdf", "svg", "png", "csv"};
}

Format formatOfFile(const QString& path) {
  const QString extension = QFileInfo(path).suffix().toLower();
  if (!formatNames().contains(extension))
    throw InputError(ExportText::tr("The extension %1 names no format that Rebond writes. Use one of: %2.")
                         .arg(quoted('.' + extension), formatNames().join(", ")),
                     path);
  return static_cast<Format>(formatNames().indexOf(extension));
}

QString findView(const LabSpec& lab, const QString& name) {
  QStringList ids;
  for (const ViewSpec& view : lab.views)
    ids << view.id;
  if (!ids.contains(name.toLower()))
    throw InputError(ExportText::tr("Unknown view %1.").arg(quoted(name)) + ' ' + suggestion(name, ids));
  return name.toLower();
}

QSizeF parseFigureSize(const QString& text) {
  static const QRegularExpression size(R"(^(.+?)(cm|mm|in)?\h*[x×*](.+?)(cm|mm|in)?$)");
  const QRegularExpressionMatch match = size.match(text.trimmed().toLower());
  const auto width = parseNumber(match.captured(1));
  const auto height = parseNumber(match.captured(3));
  if (!width || !height)
    throw InputError(ExportText::tr("%1 is not a size. Write it like 16x10cm.").arg(quoted(text)));
  const auto inCentimetres = [&](double value, int own, int other) {
    const QString unit = match.hasCaptured(own) ? match.captured(own) : match.captured(other);
    if (unit == "mm")
      return value / 10;
    return unit == "in" ? value * 2.54 : value;
  };
  return {inCentimetres(*width, 2, 4), inCentimetres(*height, 4, 2)};
}

void exportTo(Timeline& timeline, Moment moment, const Figure& figure, Format format, const ByteSink& sink,
              const Progress& progress) {
  const Frame frame = timeline.frameAt(moment, 1, figure.view);
  const auto chart = std::ranges::find(frame.charts, figure.view, &Chart::view);
  switch (format) {
    case Format::Pdf: sink(figurePdf(frame, figure)); break;
    case Format::Svg: sink(figureSvg(frame, figure)); break;
    case Format::Png: sink(figurePng(frame, figure)); break;
    case Format::Csv:
      writeCsv(timeline, chart == frame.charts.end() ? nullptr : &*chart, sink, progress);
      break;
  }
}

void exportFile(Timeline& timeline, Moment moment, const Figure& figure, const QString& path,
                const Progress& progress) {
  const Format format = formatOfFile(path);
  writeFile(path, [&](const ByteSink& sink) { exportTo(timeline, moment, figure, format, sink, progress); });
}

}  // namespace rebond
