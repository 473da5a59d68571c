#include "app/export/figure_options.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "views/labs/registry.h"
#include "views/render/figure_edits.h"

namespace rebond {
namespace {

struct OptionText {
  Q_DECLARE_TR_FUNCTIONS(OptionText)
};

constexpr int gifDpi = 120;

template <class Read>
void readEach(const Options& options, const QString& name, const Read& read) {
  try {
    for (const QString& value : options.value(name))
      read(value);
  } catch (const InputError& error) {
    throw InputError(error.cause(), "--" + name);
  }
}

int indexAmong(const QString& word, const QStringList& known) {
  const qsizetype index = known.indexOf(word.trimmed().toLower());
  if (index < 0)
    throw InputError(OptionText::tr("Unknown choice %1.").arg(quoted(word)) + ' ' + suggestion(word, known));
  return static_cast<int>(index);
}

QStringList listIn(const QString& text) {
  return text.split(QRegularExpression(R"(\s*[,;]\s*)"), Qt::SkipEmptyParts);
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

/// A curve goes by its number in the legend, its name there, or the id of the option that it is named after.
Role findCurve(const QString& word, const std::vector<Phrase>& curves, const LabSpec& lab) {
  QStringList meanings{word.trimmed()};
  for (const ParameterSpec& spec : lab.parameters) {
    const auto* choice = std::get_if<ChoiceKind>(&spec.kind);
    for (const Option& option : choice ? choice->options : std::vector<Option>()) {
      if (word.trimmed().compare(QString::fromStdString(option.id), Qt::CaseInsensitive) == 0)
        meanings << option.label;
    }
  }
  QStringList names;
  for (const Phrase& curve : curves) {
    names << curve.text;
    const bool isTruth = curve.role == Role::Exact &&
                         QStringList{"exact", "reference"}.contains(meanings.first(), Qt::CaseInsensitive);
    if (isTruth || meanings.contains(curve.text, Qt::CaseInsensitive) || word.toInt() == names.size())
      return curve.role;
  }
  throw InputError(
      OptionText::tr("This figure has no curve %1.").arg(quoted(word)) + ' ' +
      (names.isEmpty() ? OptionText::tr("Choose a chart with --view.") : suggestion(word, names)));
}

}  // namespace

QStringList figureSwitches() {
  return {"parameters", "transparent", "student"};
}

QStringList figureValueOptions() {
  return {"view",    "size",    "dpi",     "theme",  "preset", "title", "x-label",
          "y-label", "x-range", "y-range", "curves", "legend", "scale", "steps"};
}

void readFigureOptions(const Options& options, Format format, const LabSpec& lab, Figure& figure,
                       Sequencing& steps) {
  const auto option = [&](const QString& name, const auto& read) { readEach(options, name, read); };
  figure.dpi = format == Format::Gif ? gifDpi : figure.dpi;
  option("preset", [&](const QString& id) {
    figure.centimetres = sizePresets.at(indexAmong(id, {"full", "half", "slide"})).centimetres;
  });
  option("view", [&](const QString& names) { figure.views = readViews(lab, names); });
  option("size", [&](const QString& size) { figure.centimetres = readSize(size); });
  option("dpi", [&](const QString& dpi) { figure.dpi = readWholeNumber(dpi, {10, 100'000}); });
  option("theme", [&](const QString& name) { figure.theme = themeNamed(name).id; });
  option("title", [&](const QString& text) { figure.title = plainLine(text); });
  option("x-label", [&](const QString& text) { figure.xLabel = plainLine(text); });
  option("y-label", [&](const QString& text) { figure.yLabels << plainLine(text); });
  option("x-range", [&](const QString& text) { figure.xRange = readRange(text); });
  option("y-range", [&](const QString& text) { figure.yRanges.push_back(readRange(text)); });
  option("legend", [&](const QString& place) {
    figure.legend = static_cast<LegendPlace>(indexAmong(place, {"above", "below", "none"}));
  });
  option("scale",
         [&](const QString& metres) { figure.metresPerCentimetre = readNumber(metres, {1e-12, 1e15}, "m"); });
  option("steps", [&](const QString& kind) {
    steps = static_cast<Sequencing>(1 + indexAmong(kind, {"files", "sheet"}));
  });
  figure.statesParameters = options.contains("parameters");
  figure.isTransparent = options.contains("transparent");
  figure.isForStudents = options.contains("student") && !isData(format);
  if (!isData(format))
    checkPageSize(figure.centimetres,
                  format == Format::Png || format == Format::Gif ? std::optional(figure.dpi) : std::nullopt);
}

void chooseCurves(const Options& options, ExportJob& job) {
  if (!options.contains("curves") && !job.figure.isForStudents)
    return;
  const Subject subject = job.subjectAt(job.moment());
  const std::vector<Phrase> curves = curvesOf(subject);
  for (const Phrase& curve : curves)
    job.figure.leftOff.insert(curve.role);
  if (!options.contains("curves") && subject.drawing && subject.drawing->isForRuler)
    job.figure.leftOff.erase(Role::Exact);  // the places that the student is to measure
  readEach(options, "curves", [&](const QString& list) {
    for (const QString& word : listIn(list))
      job.figure.leftOff.erase(findCurve(word, curves, specOf(job.saved.scene)));
  });
}

}  // namespace rebond
