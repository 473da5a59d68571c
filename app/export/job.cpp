#include "app/export/job.h"

#include <QCoreApplication>

#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "model/scene/inputs.h"
#include "views/labs/registry.h"
#include "views/run/compose.h"
#include "views/run/parameter_values.h"

namespace rebond {
namespace {

/// The numbers and formulas that bear on the scene, its main choices, and any switch that was changed.
QString parametersLine(const Scene& scene) {
  const LabSpec& lab = specOf(scene);
  QStringList parts;
  const auto add = [&](const ParameterSpec& spec, const Value& value) {
    parts << unbroken(statedValue(spec.label, spec, value));
  };
  for (const ParameterSpec& spec : lab.settableIn(scene)) {
    const Value value = spec.valueIn(scene);
    const bool isForDisplay = std::holds_alternative<Choices>(value) || value == Value(std::string()) ||
                              std::holds_alternative<ConstantsKind>(spec.kind) ||
                              (lab.timeless && std::ranges::count(*lab.timeless, spec.id) > 0);
    const bool tells = std::visit(
        Overloaded{[&](bool) { return spec.rank == Rank::First && value != spec.byDefault; },
                   [&](double number) { return number != 0 || value != spec.byDefault || spec.derivation; },
                   [&](const auto&) { return spec.rank == Rank::First; }},
        value);
    if (tells && !isForDisplay && spec.matters(scene))
      add(spec, value);
  }
  return parts.join(QChar(0xa0) + QString("· "));
}

}  // namespace

Frame ExportJob::frameAt(Moment at, const QString& view) const {
  return compose(timeline, saved, specOf(saved.scene), at, {.view = view}, figure.withholding);
}

std::vector<SeriesName> ExportJob::curves() const {
  std::vector<SeriesName> ofLegend;
  std::vector<SeriesName> ofCharts;
  std::vector<SeriesName> unlisted;
  std::vector<SeriesName> ofBars;
  for (const QString& view : figure.views) {
    const Frame frame = compose(timeline, saved, specOf(saved.scene), moment(), {.view = view});
    if (const auto chart = std::ranges::find(frame.charts, view, &Chart::view); chart != frame.charts.end()) {
      std::ranges::transform(chart->plot.series,
                             std::back_inserter(chart->plot.hasBars() ? ofBars : ofCharts), &Series::name);
    } else if (std::ranges::count(frame.tables, view, &Table::view) == 0) {
      ofLegend = frame.drawing.legend;
      unlisted = frame.drawing.series;
      std::ranges::copy(frame.standIn.series, std::back_inserter(unlisted));
    }
  }
  // A picture's own series, such as shadows, come before bars. Those that it shares with them take their
  // order.
  const auto isBar = [&](const SeriesName& name) { return std::ranges::count(ofBars, name) > 0; };
  if (std::ranges::any_of(unlisted, isBar))
    std::swap(unlisted, ofBars);
  std::vector<SeriesName> all;
  for (const auto* names : {&ofLegend, &ofCharts, &unlisted, &ofBars}) {
    for (const SeriesName& name : *names) {
      if (std::ranges::count(all, name.id, &SeriesName::id) == 0)
        all.push_back(name);
    }
  }
  return all;
}

Subject ExportJob::subjectAt(Moment at) const {
  Subject subject;
  for (const QString& view : figure.views) {
    Frame frame = frameAt(at, view);
    const auto table = std::ranges::find(frame.tables, view, &Table::view);
    if (const auto chart = std::ranges::find(frame.charts, view, &Chart::view); chart != frame.charts.end())
      subject.charts.push_back(std::move(*chart));
    else if (table != frame.tables.end() && !subject.drawing && !subject.table)
      subject.table = std::move(*table);
    else if (!subject.drawing && !subject.table)
      subject.drawing = std::move(frame.drawing);
    else
      throw InputError(QCoreApplication::translate(
                           "ExportText", "A figure holds one picture, and any charts. Export %1 apart.")
                           .arg(quoted(view)));
    subject.arrangement = frame.arrangement;
    subject.caption = frame.caption;
  }
  if (figure.statesParameters)
    subject.parameters = parametersLine(sceneAt(saved.scene, at.tick));
  return subject;
}

Artwork ExportJob::artworkOf(Subject subject, Moment at) const {
  Artwork artwork = rebond::artworkOf(std::move(subject), figure);
  SavedScene carried = saved;
  carried.moment = at;
  artwork.scene = sceneToJson(carried, specOf(saved.scene));
  return artwork;
}

QStringList viewsOnScreen(const Frame& frame) {
  QStringList views{"scene"};
  for (const Chart& chart : frame.charts)
    views << chart.view;
  return views;
}

}  // namespace rebond
