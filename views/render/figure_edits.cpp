#include "views/render/figure_edits.h"

#include <QCoreApplication>

#include "lessons/text/input_error.h"
#include "model/core/overloaded.h"

namespace rebond {
namespace {

struct EditText {
  Q_DECLARE_TR_FUNCTIONS(EditText)
};

bool isShadow(const Primitive& item) {
  const auto* path = std::get_if<Path>(&item);
  return path && path->style.stroke == Stroke::Bar && path->shift != 0;
}

Role roleOfPrimitive(const Primitive& item) {
  return std::visit(
      Overloaded{[](const Mark& mark) { return mark.role; }, [](const Label& label) { return label.role; },
                 [](const Crowd& crowd) { return crowd.young; }, [](const Sprite&) { return Role::Ink; },
                 [](const auto& styled) { return styled.style.role; }},
      item);
}

/// The shapes and their names stay. What the shadows tell goes with them.
bool tellsOfShadows(const Primitive& item, const std::set<Role>& leftOff) {
  const Role role = roleOfPrimitive(item);
  if (role == Role::Gap || role == Role::Overlap)
    return true;
  if (const auto* area = std::get_if<Area>(&item))
    return area->style.stroke == Stroke::Dashed && role == Role::ShapeB;
  const auto* label = std::get_if<Label>(&item);
  return leftOff.contains(role) &&
         (label ? label->kind != Label::Kind::Name : std::holds_alternative<Path>(item));
}

void leaveOff(const std::set<Role>& roles, Drawing& drawing) {
  if (std::ranges::any_of(drawing.items, isShadow) &&
      (roles.contains(Role::ShapeA) || roles.contains(Role::ShapeB))) {
    std::erase_if(drawing.items, [&](const Primitive& item) { return tellsOfShadows(item, roles); });
    drawing.badge = {};
  }
  std::erase_if(drawing.items, [&](const Primitive& item) {
    const Role role = roleOfPrimitive(item);
    return roles.contains(role) &&
           (role >= Role::Typed || std::ranges::count(drawing.legend, role, &Phrase::role) > 0);
  });
  std::erase_if(drawing.legend, [&](const Phrase& entry) { return roles.contains(entry.role); });
}

void leaveOff(const std::set<Role>& roles, Chart& chart) {
  Plot& plot = chart.plot;
  std::erase_if(plot.series, [&](const Series& series) { return roles.contains(series.name.role); });
  std::erase_if(plot.notes, [&](const Phrase& note) { return roles.contains(note.role); });
  for (Primitives* items : {&chart.overlay, &chart.atCursor})
    std::erase_if(*items, [&](const Primitive& item) {
      return roles.contains(roleOfPrimitive(item)) || (!roles.empty() && plot.series.empty());
    });
  for (Bar& bar : plot.bars)
    bar.value = roles.contains(bar.name.role) ? notANumber : bar.value;
}

std::optional<Interval> onAxis(const std::optional<Interval>& range, const ChartAxis& axis) {
  if (!range || !axis.isLogarithmic)
    return range;
  if (range->min <= 0)
    throw InputError(
        EditText::tr("The axis %1 is logarithmic, so its range must be positive.").arg(quoted(axis.title)));
  return Interval{std::log10(range->min), std::log10(range->max)};
}

void relabel(QString& title, const QString& own) {
  title = own.isEmpty() ? title : own;
}

}  // namespace

std::vector<Phrase> legendOf(const Subject& subject) {
  std::vector<Phrase> entries = subject.drawing ? subject.drawing->legend : std::vector<Phrase>();
  for (const Chart& chart : subject.charts) {
    for (const Series& series : chart.plot.series) {
      if (std::ranges::count(entries, series.name) == 0)
        entries.push_back(series.name);
    }
  }
  return entries;
}

std::vector<Phrase> curvesOf(const Subject& subject) {
  std::vector<Phrase> all = legendOf(subject);
  if (subject.drawing && std::ranges::any_of(subject.drawing->items, isShadow))
    all.insert(all.end(),
               {{EditText::tr("First shadow"), Role::ShapeA}, {EditText::tr("Second shadow"), Role::ShapeB}});
  for (const Chart& chart : subject.charts) {
    std::ranges::copy(chart.plot.legend, std::back_inserter(all));
    std::ranges::transform(chart.plot.bars, std::back_inserter(all), &Bar::name);
  }
  std::set<Role> seen;
  std::erase_if(all, [&](const Phrase& entry) { return !seen.insert(entry.role).second; });
  return all;
}

Subject edited(Subject subject, Figure& figure) {
  const auto yRange = [&](std::size_t i) {
    return i < figure.yRanges.size() ? figure.yRanges[i] : std::nullopt;
  };
  Interval time;
  for (const Chart& chart : subject.charts)
    time = chart.cursor ? united(time, chart.plot.x.range) : time;
  for (std::size_t i = 0; i < subject.charts.size(); ++i) {
    Chart& chart = subject.charts[i];
    Plot& plot = chart.plot;
    plot.x.range = chart.cursor ? time : plot.x.range;
    plot = reframed(plot, onAxis(figure.xRange, plot.x), onAxis(yRange(i), plot.y));
    if (figure.xRange || yRange(i))
      plot.notes.clear();  // they say when a curve leaves the lab's own ranges
    relabel(plot.x.title, figure.xLabel);
    relabel(plot.y.title, figure.yLabels.value(static_cast<qsizetype>(i)));
    leaveOff(figure.leftOff, chart);
  }
  if (!subject.drawing)
    return subject;
  Drawing& drawing = *subject.drawing;
  leaveOff(figure.leftOff, drawing);
  if (!subject.charts.empty())
    return subject;
  // One label turns a plain grid into graduated axes, which need both.
  if (drawing.xTitle.isEmpty() && drawing.yTitle.isEmpty() &&
      !(figure.xLabel + figure.yLabels.value(0)).isEmpty()) {
    drawing.xTitle = "x (m)";
    drawing.yTitle = "y (m)";
  }
  relabel(drawing.xTitle, figure.xLabel);
  relabel(drawing.yTitle, figure.yLabels.value(0));
  if (figure.xRange || yRange(0)) {
    Bounds focus;
    for (const Vec2 point : drawing.focus)
      focus.include(point);
    const Bounds chosen{figure.xRange.value_or(focus.x), yRange(0).value_or(focus.y)};
    figure.framing = Framing{chosen.centre(), chosen.size()};
  }
  return subject;
}

}  // namespace rebond
