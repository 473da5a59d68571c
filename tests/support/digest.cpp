#include "tests/support/digest.h"

namespace rebond {
namespace {

class Digester {
 public:
  void operator()(const Area& area) {
    style("area", area.style);
    points(area.outline.vertices);
    digest.numbers.push_back(area.outline.radius);
  }
  void operator()(const Path& path) {
    style("path", path.style);
    points(path.points);
  }
  void operator()(const Arrow& arrow) {
    style("arrow", arrow.style);
    points({arrow.from, arrow.to});
  }
  void operator()(const Mark& mark) {
    form("mark", mark.tone, static_cast<int>(mark.kind));
    points({mark.at});
  }
  void operator()(const Label& label) {
    form("label", label.tone, static_cast<int>(label.kind));
    digest.texts << label.text;
    points({label.at});
  }
  void operator()(const Crowd& crowd) {
    form("crowd", crowd.young, static_cast<int>(crowd.specks.size()));
    for (const Speck& speck : crowd.specks)
      points({speck.at});
  }
  void operator()(const Sprite& sprite) {
    form("sprite", Role::Ink, sprite.picture->width);
    points({sprite.topLeft, sprite.across, sprite.down});
  }

  void phrase(const Phrase& said) {
    form("phrase", said.tone);
    digest.texts << said.text;
  }
  void items(const Items& all) {
    for (const Item& item : all)
      std::visit(*this, item.content);
  }

  void drawing(const Drawing& picture) {
    items(picture.items);
    phrase(picture.badge);
    for (const SeriesName& name : picture.legend)
      phrase(name);
    digest.texts << picture.xTitle << picture.yTitle;
    digest.numbers.push_back(picture.turn);
    for (const auto& [point, tag] : picture.focus)
      digest.ranges.insert(digest.ranges.end(), {point.x, point.y});
    for (const auto& [label, tag] : picture.margin)
      digest.texts << label.text;
  }

  void chart(const Chart& shown) {
    const Plot& plot = shown.plot;
    for (const ChartAxis* axis : {&plot.x, &plot.y}) {
      digest.texts << axis->title;
      digest.ranges.insert(digest.ranges.end(), {axis->range.min, axis->range.max});
    }
    for (const Series& series : plot.series) {
      phrase(series.name);
      form("series", series.name.tone, static_cast<int>(series.kind));
      points(*series.points);
    }
    std::ranges::copy(plot.categories, std::back_inserter(digest.texts));
    for (const Phrase& note : plot.notes)
      phrase(note);
    items(shown.atCursor);
    items(shown.construction);
  }

  void table(const Table& shown) {
    digest.texts << shown.title;
    std::ranges::copy(shown.headers, std::back_inserter(digest.texts));
    for (const Table::Row& row : shown.rows) {
      form("row", row.highlight.value_or(Role::Ink));
      for (const Phrase& cell : row.cells)
        phrase(cell);
    }
  }

  Digest digest;

 private:
  void form(const char* kind, Tone tone, int variety = 0) {
    digest.forms << QString("%1 %2 %3").arg(kind).arg(tone.index()).arg(variety);
  }
  void style(const char* kind, const Style& used) {
    form(kind, used.tone, 10 * static_cast<int>(used.stroke) + static_cast<int>(used.fill));
  }
  void points(const std::vector<Vec2>& all) {
    for (const Vec2 point : all)
      digest.numbers.insert(digest.numbers.end(), {point.x, point.y});
  }
};

}  // namespace

QString Digest::whole() const {
  const auto bitsOf = [](const std::vector<double>& all) {
    return QString::number(qHashBits(all.data(), all.size() * sizeof(double)));
  };
  return (forms + texts + QStringList{bitsOf(numbers), bitsOf(ranges)}).join('\n');
}

Digest digestOf(const Frame& frame) {
  Digester digester;
  digester.drawing(frame.drawing);
  for (const Chart& chart : frame.charts)
    digester.chart(chart);
  for (const Table& table : frame.tables)
    digester.table(table);
  digester.digest.texts << frame.caption << frame.position;
  digester.digest.forms << QString("%1 steps").arg(frame.traceStepCount);
  return digester.digest;
}

}  // namespace rebond
