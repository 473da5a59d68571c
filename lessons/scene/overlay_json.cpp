#include "lessons/scene/overlay_json.h"

#include <QCoreApplication>
#include <QJsonArray>

#include "lessons/scene/body_json.h"

namespace rebond {
namespace {

struct OverlayText {
  Q_DECLARE_TR_FUNCTIONS(OverlayText)
};

constexpr double largestOnAnAxis = 1e100;

ViewSpec viewNamed(const QString& name, const JsonNode& node, const LabSpec& lab) {
  const auto found = std::ranges::find(lab.views, name.trimmed().toLower(), &ViewSpec::id);
  if (found == lab.views.end())
    node.fail(OverlayText::tr("Unknown view %1.").arg(quoted(name)) + ' ' + suggestion(name, lab.viewIds()));
  return *found;
}

std::vector<Vec2> readPairs(const JsonNode& node) {
  if (node.json().toArray().size() > limits::overlayPoints)
    node.fail(OverlayText::tr("An overlay has at most %L1 points.").arg(limits::overlayPoints));
  std::vector<Vec2> pairs;
  for (const JsonNode& item : node.items())
    pairs.push_back(readPoint(item, largestOnAnAxis));
  return pairs;
}

Overlay readOverlay(const JsonNode& node, const LabSpec& lab) {
  node.allowOnly({"name", "view", "kind", "points", "errors"});

  const JsonNode view = node.require("view");
  Overlay overlay{readSeriesName(node.require("name")), viewNamed(view.text(), view, lab).id};
  if (const auto kind = node.find("kind")) {
    const QStringList kinds{"points", "line"};
    const qsizetype index = kinds.indexOf(kind->text().trimmed().toLower());
    if (index < 0)
      kind->fail(OverlayText::tr("Unknown kind %1.").arg(quoted(kind->text())) + ' ' +
                 suggestion(kind->text(), kinds));
    overlay.kind = static_cast<Overlay::Kind>(index);
  }
  overlay.points = readPairs(node.require("points"));
  if (const auto errors = node.find("errors")) {
    overlay.errors = readPairs(*errors);
    if (overlay.errors.size() != overlay.points.size() ||
        std::ranges::any_of(overlay.errors, [](Vec2 error) { return std::min(error.x, error.y) < 0; }))
      errors->fail(OverlayText::tr("Give one pair of errors for each point, with no negative number."));
  }
  return overlay;
}

std::optional<Interval> readEnds(const std::optional<JsonNode>& node, const ViewSpec& view) {
  if (!node)
    return std::nullopt;
  const Vec2 ends = readPoint(*node, largestOnAnAxis);
  if (ends.y - ends.x < 1e-12 * std::abs(ends.y) + 1e-15)
    node->fail(OverlayText::tr("Give the two ends of the range, the lower first."));
  if (view.kind == ViewSpec::Kind::LogarithmicChart && ends.x <= 0)
    node->fail(OverlayText::tr("This chart is logarithmic, so its ranges must be positive."));
  return Interval{ends.x, ends.y};
}

QJsonArray pairsToJson(const std::vector<Vec2>& pairs) {
  QJsonArray list;
  for (const Vec2 pair : pairs)
    list.append(pointToJson(pair));
  return list;
}

}  // namespace

QString readSeriesName(const std::optional<JsonNode>& node) {
  const QString name = node ? node->text().simplified() : QString();
  if (node && (name.isEmpty() || name.size() > limits::overlayNameCharacters))
    node->fail(OverlayText::tr("A name has from 1 to %1 characters.").arg(limits::overlayNameCharacters));
  return name;
}

std::vector<Overlay> readOverlays(const JsonNode& node, const LabSpec& lab) {
  if (node.json().toArray().size() > limits::overlays)
    node.fail(OverlayText::tr("A scene has at most %1 overlays.").arg(limits::overlays));
  std::vector<Overlay> overlays;
  for (const JsonNode& item : node.items())
    overlays.push_back(readOverlay(item, lab));
  return overlays;
}

QJsonObject overlayToJson(const Overlay& overlay) {
  QJsonObject json{{"name", overlay.name},
                   {"view", overlay.view},
                   {"kind", overlay.kind == Overlay::Kind::Line ? "line" : "points"},
                   {"points", pairsToJson(overlay.points)}};
  if (!overlay.errors.empty())
    json["errors"] = pairsToJson(overlay.errors);
  return json;
}

std::map<QString, FixedRanges> readRanges(const JsonNode& node, const LabSpec& lab) {
  std::map<QString, FixedRanges> ranges;
  for (const auto& [name, member] : node.members()) {
    const ViewSpec view = viewNamed(name, member, lab);
    if (view.kind >= ViewSpec::Kind::Picture)
      member.fail(OverlayText::tr("Ranges are for charts. A picture is framed by “camera”."));
    member.allowOnly({"x", "y"});
    ranges[view.id] = {readEnds(member.find("x"), view), readEnds(member.find("y"), view)};
  }
  return ranges;
}

QJsonObject rangesToJson(const std::map<QString, FixedRanges>& ranges) {
  QJsonObject json;
  for (const auto& [view, fixed] : ranges) {
    QJsonObject axes;
    for (const auto& [axis, range] : {std::pair("x", fixed.x), std::pair("y", fixed.y)}) {
      if (range)
        axes[axis] = pointToJson({range->min, range->max});
    }
    json[view] = axes;
  }
  return json;
}

}  // namespace rebond
