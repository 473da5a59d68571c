#include "views/figure/comparison.h"

#include <set>

#include <QCoreApplication>

#include "model/core/ordering.h"
#include "model/core/overloaded.h"
#include "views/figure/overlays.h"

namespace rebond {
namespace {

struct ComparisonText {
  Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

bool isShared(const KeptFrame& kept, const SeriesName& name) {
  return kept.shared.contains(name.id) || kept.shared.contains(name.id.section('/', 0, 0));
}

/// A run's only curve, if it is the true one, needs no other name than the run's.
QString textInRun(const SeriesName& name, const QString& run, bool isAlone) {
  return isAlone && name.id == "exact" ? run : name.text + ", " + run;
}

Bounds focusOf(const Drawing& drawing) {
  Bounds bounds;
  for (const auto& [point, tag] : drawing.focus)
    bounds.include(point);
  return bounds;
}

/// Changes a primitive's places and tones.
void restyle(Primitive& primitive, Vec2 shift, const std::function<Tone(Tone)>& toned) {
  const auto move = [&](std::vector<Vec2>& points, Style& style) {
    for (Vec2& point : points)
      point = point + shift;
    style.tone = toned(style.tone);
  };
  std::visit(Overloaded{[&](Area& area) { move(area.outline.vertices, area.style); },
                        [&](Path& path) { move(path.points, path.style); },
                        [&](Arrow& arrow) {
                          arrow = {arrow.from + shift,
                                   arrow.to + shift,
                                   {toned(arrow.style.tone), arrow.style.stroke}};
                        },
                        [&](Crowd& crowd) { crowd.young = crowd.old = toned(crowd.young); },
                        [](Sprite& sprite) { sprite.opacity /= 3; },
                        [&](auto& placed) {
                          placed.at = placed.at + shift;
                          placed.tone = toned(placed.tone);
                        }},
             primitive);
}

/// Lays one kept run. Its series all take its colour, and each has dashes and a marker of its own.
class RunLayer {
 public:
  RunLayer(const KeptFrame& kept, std::size_t place, std::size_t count, Tone colour)
      : kept_(kept), place_(place), count_(count), colour_(colour) {
    for (const SeriesName& name : kept.frame.drawing.series) {
      if (!isShared(kept, name))
        pictured_ << name.id;
    }
    for (const SeriesName& name : kept.frame.drawing.series)
      adopt(name, pictured_.indexOf(name.id), pictured_.size() == 1);
  }

  void layOn(Drawing& drawing) const {
    const Drawing& own = kept_.frame.drawing;
    if (own.toScale != drawing.toScale || own.xTitle != drawing.xTitle || own.yTitle != drawing.yTitle ||
        own.isProjection || own.turn != drawing.turn)
      return;
    if (own.series.empty() || (own.legend.empty() && own.toScale)) {
      layGhosts(drawing);
      return;
    }
    const Vec2 shift = laneShift(drawing);
    for (Item& item : renamed(own.items, shift)) {
      if (const auto* label = std::get_if<Label>(&item.content);
          label && std::ranges::count(own.margin, label->at - shift,
                                      [](const auto& one) { return one.content.at; }) > 0)
        drawing.margin.emplace_back(*label, item.tag);
      drawing.items.push_back(std::move(item));
    }
    for (const auto& [point, tag] : own.focus)
      drawing.focus.emplace_back(point + shift, Tag{tag.isAnswer});
    for (const auto& [names, into] :
         {std::pair(&own.series, &drawing.series), std::pair(&own.legend, &drawing.legend)}) {
      for (const SeriesName& name : *names) {
        if (names_.contains(name.id))
          into->push_back(names_.at(name.id).second);
      }
    }
  }

  void layOn(Chart& chart) {
    const auto own = std::ranges::find(kept_.frame.charts, chart.view, &Chart::view);
    Plot& plot = chart.plot;
    if (own == kept_.frame.charts.end() || own->plot.hasBars() != plot.hasBars() ||
        unitOf(own->plot.x) != unitOf(plot.x) ||
        (own->plot.y.title != plot.y.title && (chart.cursor || unitOf(own->plot.y) != unitOf(plot.y)))) {
      plot.notes.push_back(
          {ComparisonText::tr("The run “%1” has other quantities, and is not drawn here.").arg(kept_.name),
           Role::Muted});
      return;
    }
    if (plot.hasBars()) {
      layBars(own->plot, plot);
      return;
    }
    for (Series series : own->plot.series) {
      if (!pictured_.contains(series.name.id))
        adopt(series.name,
              std::ssize(pictured_) + (std::ranges::find(own->plot.series, series.name, &Series::name) -
                                       own->plot.series.begin()),
              own->plot.series.size() == 1 && pictured_.size() <= 1);
      if (!names_.contains(series.name.id))
        continue;
      const SeriesName& name = names_.at(series.name.id).second;
      series.name = {name.id, textInRun(series.name, kept_.name, name.text == kept_.name), name.tone};
      series.run = kept_.run;
      plot.series.push_back(std::move(series));
    }
    plot.x.range = united(plot.x.range, own->plot.x.range);
    plot.y.range = united(plot.y.range, own->plot.y.range);
    plot.drawnUntil = std::max(plot.drawnUntil, own->plot.drawnUntil);
    std::ranges::move(renamed(own->atCursor), std::back_inserter(chart.atCursor));
    std::ranges::copy_if(renamed(own->construction), std::back_inserter(chart.construction),
                         [](const Item& item) { return !std::holds_alternative<Label>(item.content); });
    for (const Phrase& note : own->plot.notes) {
      if (const std::optional<Tag> tag = renamed(note.tag))
        plot.notes.push_back(
            {note.text + " (" + kept_.name + ')', names_.at(note.tag.series.first()).second.tone, *tag});
    }
  }

 private:
  static QString unitOf(const ChartAxis& axis) { return axis.title.section('(', 1); }
  SeriesName wholeRun() const {
    return {QString("kept/%1").arg(kept_.run), kept_.name, colour_.inVariant(place_ + 1)};
  }

  void adopt(const SeriesName& name, qsizetype index, bool isAlone) {
    if (isShared(kept_, name))
      return;
    const Tone tone = colour_.inVariant(1 + (index * count_ + place_) % 200);
    names_.try_emplace(
        name.id, name,
        SeriesName{name.id + QString("/kept-%1").arg(kept_.run),
                   textInRun(name, kept_.name, isAlone && kept_.shared.isEmpty()), tone, name.isGiven});
  }

  /// Nothing unless it belongs to series that are drawn.
  std::optional<Tag> renamed(Tag tag) const {
    for (QString& id : tag.series) {
      if (!names_.contains(id))
        return std::nullopt;
      id = names_.at(id).second.id;
    }
    return tag.series.isEmpty() ? std::nullopt : std::optional(tag);
  }

  Items renamed(const Items& items, Vec2 shift = {}) const {
    Items taken;
    for (const auto& [primitive, tag] : items) {
      const std::optional<Tag> fresh = renamed(tag);
      if (!fresh)
        continue;
      const auto& [before, after] = names_.at(tag.series.first());
      Item& item = taken.emplace_back(primitive, *fresh);
      restyle(item.content, shift,
              [&, &was = before, &is = after](Tone tone) { return tone == was.tone ? is.tone : tone; });
      if (auto* label = std::get_if<Label>(&item.content); label && label->text == before.text)
        label->text = after.text;
    }
    return taken;
  }

  /// Where only one direction is a length, its lanes come after those that are there.
  Vec2 laneShift(const Drawing& drawing) const {
    const Drawing& own = kept_.frame.drawing;
    if (own.toScale || own.xTitle.isEmpty() == own.yTitle.isEmpty() || pictured_.isEmpty())
      return {};
    const double skipped = own.series.front().id == pictured_.first() ? 0 : 1;
    return own.xTitle.isEmpty() ? Vec2{focusOf(drawing).x.max - focusOf(own).x.min - skipped, 0}
                                : Vec2{0, focusOf(drawing).y.min - focusOf(own).y.max - 0.2 + skipped};
  }

  /// For a picture of bodies rather than of curves: the outlines of those that lie elsewhere.
  void layGhosts(Drawing& drawing) const {
    const auto keyOf = [](const Outline& outline) {
      return std::tuple(outline.vertices.front().x, outline.vertices.front().y, outline.vertices.back().x,
                        outline.radius);
    };
    std::set<std::tuple<double, double, double, double>> standing;
    for (const Item& item : drawing.items) {
      if (const auto* area = std::get_if<Area>(&item.content); area && !area->outline.vertices.empty())
        standing.insert(keyOf(area->outline));
    }
    const SeriesName name = wholeRun();
    const InSeries own(drawing, name);
    const std::size_t before = drawing.items.size();
    for (const Item& item : kept_.frame.drawing.items) {
      const auto* area = std::get_if<Area>(&item.content);
      const auto* crowd = std::get_if<Crowd>(&item.content);
      const auto* path = std::get_if<Path>(&item.content);
      if (area && !area->outline.vertices.empty() && area->style.fill > Fill::Wash &&
          !standing.contains(keyOf(area->outline)))
        drawing.add(Area{area->outline, {name.tone, Stroke::Curve}});
      else if (crowd)
        drawing.add(Crowd{crowd->specks, name.tone, name.tone, crowd->opacity / 3, crowd->isSoft});
      else if (path && path->style.stroke == Stroke::Curve)
        drawing.add(Path{path->points, {name.tone, Stroke::Curve}});
    }
    if (drawing.items.size() == before)
      return;
    drawing.legend.push_back(name);
    if (!drawing.followsSubject)
      drawing.frame(focusOf(kept_.frame.drawing));
  }

  /// Each of its bars joins the group of the same name, before those of the scene's own run.
  void layBars(const Plot& own, Plot& plot) const {
    std::vector<std::tuple<QString, SeriesName, double>> bars;
    for (const Bar& bar : plot.bars()) {
      if (bar.series)
        bars.emplace_back(bar.category, bar.series->name, bar.value);
    }
    for (const Bar& bar : own.bars()) {
      if (!bar.series)
        continue;
      SeriesName name = wholeRun();
      if (own.groupsBars)
        name = {bar.series->name.id + '/' + name.id, textInRun(bar.series->name, kept_.name, false),
                colour_.inVariant(1 + (&*bar.series - own.series.data()))};
      const auto place = std::ranges::find_if(bars, [&](const auto& one) {
        return std::get<0>(one) == bar.category && std::get<1>(one).tone.variant() == 0;
      });
      bars.emplace(place, bar.category, name, bar.value);
    }
    std::erase_if(plot.series, [](const Series& series) { return series.kind == SeriesKind::Bars; });
    plot.categories.clear();
    for (const auto& [category, name, value] : bars)
      plot.addBar(category, name, value);
  }

  const KeptFrame& kept_;
  std::size_t place_;
  std::size_t count_;
  Tone colour_;
  QStringList pictured_;
  std::map<QString, std::pair<SeriesName, SeriesName>>
      names_;  ///< By id: as the lab has it, and as it is drawn.
};

/// Adds the run's name to each of its series that some kept run does not share.
void nameOwnRun(const std::vector<KeptFrame>& kept, const QString& run, Frame& frame) {
  Drawing& drawing = frame.drawing;
  const bool isAlone = std::ranges::count_if(drawing.series, std::not_fn(isOverlay)) == 1;
  const auto rename = [&](SeriesName& name) {
    if (!isOverlay(name) &&
        !std::ranges::all_of(kept, [&](const KeptFrame& one) { return isShared(one, name); }))
      name.text = textInRun(name, run, isAlone);
  };
  for (SeriesName& name : drawing.series) {
    const QString before = name.text;
    rename(name);
    const auto relabel = [&](Label* label) {
      if (label && label->text == before)
        label->text = name.text;
    };
    for (Item& item : drawing.items)
      relabel(std::get_if<Label>(&item.content));
    for (Tagged<Label>& label : drawing.margin)
      relabel(&label.content);
  }
  std::ranges::for_each(drawing.legend, rename);
  for (Chart& chart : frame.charts) {
    // Bars were told apart by their colours, which must now tell the runs.
    const bool becomesGrouped = chart.plot.hasBars() && !std::exchange(chart.plot.groupsBars, true);
    for (Series& series : chart.plot.series) {
      if (becomesGrouped && series.kind == SeriesKind::Bars)
        series.name = {"run", run, Look::Thin};
      else
        rename(series.name);
    }
  }
}

std::vector<Tone> freeColours(const Drawing& drawing) {
  std::vector<Tone> colours{Look::Blue,      Look::Green, Look::Purple, Look::Orange,
                            Look::Vermilion, Look::Brown, Look::Grey,   Look::Sand};
  putFirst(colours,
           [&](Tone tone) { return std::ranges::count(drawing.series, tone, &SeriesName::tone) == 0; });
  if (drawing.legend.empty() && drawing.toScale)  // it does not say which colours its bodies and charts have
    std::ranges::rotate(colours, std::ranges::find(colours, Tone(Look::Brown)));
  return colours;
}

}  // namespace

void layKeptRuns(const std::vector<KeptFrame>& kept, const QString& ownName, Frame& frame) {
  if (kept.empty())
    return;
  nameOwnRun(kept, ownName, frame);
  const std::vector<Tone> colours = freeColours(frame.drawing);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    RunLayer layer(kept[i], i, kept.size(), colours[i % colours.size()]);
    layer.layOn(frame.drawing);
    for (Chart& chart : frame.charts)
      layer.layOn(chart);
  }
  // In a legend, the scene's own run follows those that were kept before it.
  const auto comesFirst = [&](const SeriesName& name) {
    return !name.text.endsWith(ownName) && !isOverlay(name);
  };
  putFirst(frame.drawing.legend, comesFirst);
  for (Chart& chart : frame.charts)
    putFirst(chart.plot.series, comesFirst, &Series::name);
}

void tabulateFindings(const std::vector<KeptFrame>& kept, const QString& ownName, Frame& frame) {
  if (frame.findings.empty())
    return;
  Table table{ComparisonText::tr("Results"), {{}}};
  const auto addRun = [&](const QString& name, const std::vector<Finding>& findings) {
    Table::Row& row = table.rows.emplace_back(Table::Row{{{name}}});
    for (const Finding& own : frame.findings) {
      const auto same = std::ranges::find(findings, own.label, &Finding::label);
      row.cells.push_back({same == findings.end() ? QString("–") : same->text});
    }
  };
  for (const KeptFrame& one : kept) {
    if (one.shared.isEmpty())
      addRun(one.name, one.frame.findings);
  }
  if (table.rows.empty()) {
    table.headers.emplace_back();
    for (const auto& [label, text] : frame.findings)
      table.rows.push_back({{{label}, {text}}});
  } else {
    addRun(ownName, frame.findings);
    std::ranges::transform(frame.findings, std::back_inserter(table.headers), &Finding::label);
  }
  frame.addTable(std::move(table));
  std::ranges::rotate(frame.tables, frame.tables.end() - 1);
}

}  // namespace rebond
