#include "app/export/figure_options.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "lessons/text/typed_number.h"
#include "views/render/figure_title.h"

namespace rebond {
namespace {

struct OptionText {
  Q_DECLARE_TR_FUNCTIONS(OptionText)
};

constexpr int gifDpi = 120;

/// Among the choices that the option declares.
int indexAmong(const QString& word, const Flag& option) {
  const QStringList known = QString(option.value).split('|');
  const qsizetype index = known.indexOf(word.trimmed().toLower());
  if (index < 0)
    throw InputError(OptionText::tr("Unknown choice %1.").arg(quoted(word)) + ' ' + suggestion(word, known));
  return static_cast<int>(index);
}

QStringList readViews(const LabSpec& lab, const QString& text) {
  const QStringList ids = lab.viewIds();
  QStringList views;
  for (const QString& name : listIn(text).isEmpty() ? QStringList{text} : listIn(text)) {
    if (!ids.contains(name.trimmed().toLower()))
      throw InputError(OptionText::tr("Unknown view %1.").arg(quoted(name)) + ' ' + suggestion(name, ids));
    views << name.trimmed().toLower();
  }
  views.removeDuplicates();
  return views;
}

/// Such as 16x10cm, 16,5 x 10 or 160x100mm.
QSizeF readSize(const QString& text) {
  static const QRegularExpression size(R"(^(.+?)(cm|mm|in)?\h*[x×*](.+?)(cm|mm|in)?$)");
  const QRegularExpressionMatch match = size.match(text.trimmed().toLower());
  const auto width = parseNumber(match.captured(1));
  const auto height = parseNumber(match.captured(3));
  if (!width || !height)
    throw InputError(OptionText::tr("%1 is not a size. Write it like 16x10cm.").arg(quoted(text)));
  const auto inCentimetres = [&](double value, int own, int other) {
    const QString unit = match.hasCaptured(own) ? match.captured(own) : match.captured(other);
    if (unit == "mm")
      return value / 10;
    return unit == "in" ? value * centimetresPerInch : value;
  };
  return {inCentimetres(*width, 2, 4), inCentimetres(*height, 4, 2)};
}

std::optional<Interval> readRange(const QString& text) {
  if (text.trimmed().isEmpty())
    return std::nullopt;
  const QStringList ends = text.split(QRegularExpression(R"([:;]|\.\.)"));
  const auto min = parseNumber(ends.value(0));
  const auto max = parseNumber(ends.value(1));
  if (ends.size() != 2 || !min || !max ||
      !Interval{1e-12 * std::abs(*max) + 1e-15, 1e100}.contains(*max - *min))
    throw InputError(OptionText::tr("%1 is not a range. Write its two ends, the lower first, like 0:2.5.")
                         .arg(quoted(text)));
  return Interval{*min, *max};
}

QString plainLine(QString text) {
  constexpr int longest = 500;
  if (text.size() > longest)
    throw InputError(OptionText::tr("A title or a label has at most %1 characters.").arg(longest));
  return text
      .removeIf([](QChar c) {
        return (c.category() == QChar::Other_Control && !c.isSpace()) || c.isNonCharacter() ||
               c == subscriptMark;
      })
      .replace(QRegularExpression(R"([\n\r\t\v\f]+)"), " ")
      .trimmed();
}

/// The ids of the series that a word names: by their id, their name in the legend or their place there.
QStringList findCurves(const QString& word, const std::vector<SeriesName>& curves) {
  const QString wanted = word.trimmed().toLower() == "reference" ? "exact" : word.trimmed();
  QStringList found;
  QStringList names;
  for (const SeriesName& curve : curves) {
    names << curve.text;
    const QStringList spellings{curve.id, curve.id.section('/', 0, 0), curve.text};
    if (spellings.contains(wanted, Qt::CaseInsensitive) ||
        spellings.contains(word.trimmed(), Qt::CaseInsensitive))
      found << curve.id;
  }
  if (const int place = word.toInt(); place >= 1 && place <= names.size())
    return {curves[place - 1].id};
  if (found.isEmpty())
    throw InputError(
        OptionText::tr("This figure has no curve %1.").arg(quoted(word)) + ' ' +
        (names.isEmpty() ? OptionText::tr("Choose a chart with --view.") : suggestion(word, names)));
  return found;
}

}  // namespace

void readFigureOptions(const Options& options, Format format, const LabSpec& lab, Figure& figure,
                       Sequencing& steps) {
  const auto option = [&](const Flag& which, const auto& read) { readEach(options, which, read); };
  figure.dpi = format == Format::Gif ? gifDpi : figure.dpi;
  option(flag::preset, [&](const QString& id) {
    figure.centimetres = sizePresets.at(indexAmong(id, flag::preset)).centimetres;
  });
  option(flag::view, [&](const QString& names) { figure.views = readViews(lab, names); });
  option(flag::size, [&](const QString& size) { figure.centimetres = readSize(size); });
  option(flag::dpi, [&](const QString& dpi) { figure.dpi = readWholeNumber(dpi, {10, 100'000}); });
  option(flag::theme, [&](const QString& name) { figure.theme = themeNamed(name).id; });
  option(flag::title, [&](const QString& text) { figure.title = plainLine(text); });
  option(flag::xLabel, [&](const QString& text) { figure.xLabel = plainLine(text); });
  option(flag::yLabel, [&](const QString& text) { figure.yLabels << plainLine(text); });
  option(flag::xRange, [&](const QString& text) { figure.xRange = readRange(text); });
  option(flag::yRange, [&](const QString& text) { figure.yRanges.push_back(readRange(text)); });
  option(flag::legend, [&](const QString& place) {
    figure.legend = static_cast<LegendPlace>(indexAmong(place, flag::legend));
  });
  option(flag::scale,
         [&](const QString& metres) { figure.metresPerCentimetre = readNumber(metres, {1e-12, 1e15}, "m"); });
  option(flag::steps,
         [&](const QString& kind) { steps = static_cast<Sequencing>(1 + indexAmong(kind, flag::steps)); });
  if (steps == Sequencing::Overlays && format != Format::Tex)
    throw InputError(
        OptionText::tr(
            "Overlays are for Beamer. Choose LaTeX as the format, with a name that ends with .tex."),
        flag::steps.spelt());
  figure.readsFormulas = options.has(flag::formulas);
  if (figure.readsFormulas) {
    figure.xLabel = withPlainFormulas(figure.xLabel);
    std::ranges::transform(figure.yLabels, figure.yLabels.begin(), withPlainFormulas);
  }
  figure.mayGrow = !options.has(flag::size) && !options.has(flag::preset);
  figure.statesParameters = options.has(flag::parameters);
  figure.isTransparent = options.has(flag::transparent);
  figure.withholding.answers = (options.has(flag::student) || options.has(flag::solution)) &&
                               (!isData(format) || lab.isTable(figure.views.first()));
  if (!isData(format))
    checkPageSize(figure.centimetres,
                  format == Format::Png || format == Format::Gif ? std::optional(figure.dpi) : std::nullopt);
}

void chooseCurves(const Options& options, ExportJob& job) {
  if (!options.has(flag::curves))
    return;
  const std::vector<SeriesName> curves = job.curves();
  QStringList& kept = job.figure.withholding.curves.emplace();
  readEach(options, flag::curves, [&](const QString& list) {
    for (const QString& word : listIn(list))
      kept << findCurves(word, curves);
  });
}

}  // namespace rebond
