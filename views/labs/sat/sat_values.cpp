#include "lessons/text/numbers.h"
#include "model/collision/voronoi.h"
#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_pair.h"

namespace rebond {

std::vector<NamedValue> satValues(const SatPair& pair) {
  const Scene& scene = pair.scene;
  std::vector<NamedValue> values = verdictValues(pair.verdict);
  const auto distance = [&](const char* id, double metres) {
    values.push_back({id, metres, pair.metres(metres)});
  };
  const auto count = [&](const char* id, std::size_t number) { values.push_back(counted(id, number)); };

  const auto plain = [&](const char* id, double number) { values.push_back({id, number, fixed(number, 2)}); };

  values.push_back(verdictValue("hull_contact", pair.hullContact.verdict));
  values.push_back(verdictValue("box_contact", boundingBoxVerdict(pair.a.hull, pair.b.hull)));
  count("axes", pair.axes.size());
  count("tested", pair.axesTested());
  count("separating", std::ranges::count(pair.axes, Verdict::Apart, &AxisReading::verdict));
  count("pieces_a", pair.a.pieces.size());
  count("pieces_b", pair.b.pieces.size());

  const AxisReading free = pair.freeAxis();
  const AxisReading shown =
      scene.get(SatKey::freeAxis) ? free : readAxis(pair.a.hull, pair.b.hull, pair.hullContact.push.normal);
  const bool overlaps = shown.verdict == Verdict::Overlap;
  distance("gap", shown.verdict == Verdict::Apart ? -shown.push.depth : 0);
  distance("depth", overlaps ? shown.push.depth : 0);
  distance("shared", overlaps ? common(shown.shadowA, shown.shadowB).size() : 0);
  plain("normal_x", shown.push.normal.x);
  plain("normal_y", shown.push.normal.y);
  distance("width_a", shown.shadowA.size());
  distance("width_b", shown.shadowB.size());
  distance("centres", std::abs(shown.shadowB.centre() - shown.shadowA.centre()));

  plain("axis_x", free.side.normal.x);
  plain("axis_y", free.side.normal.y);
  distance("a_min", free.shadowA.min);
  distance("a_max", free.shadowA.max);
  distance("b_min", free.shadowB.min);
  distance("b_max", free.shadowB.max);
  distance("dot", dot({scene.get(SatKey::vectorX), scene.get(SatKey::vectorY)}, free.side.normal));

  for (const auto& [id, body] : {std::pair("angle_a", 0), std::pair("angle_b", 1)}) {
    const double degrees = shortestDegrees(scene.bodies[body].angle);
    values.push_back({id, degrees, withUnit(significant(degrees), "°")});
  }

  NamedValue region{"region", notANumber, fixed(notANumber, 0)};
  if (const auto found = circleAndCore(pair)) {
    const auto kind =
        static_cast<std::size_t>(regionOf(found->other->hull, found->circle->hull.vertices[0]).kind);
    region.number = static_cast<double>(kind);
    region.text = std::array{SatText::tr("inside the shape"), SatText::tr("facing a side"),
                             SatText::tr("facing a vertex")}
                      .at(kind);
  }
  values.push_back(region);
  return values;
}

}  // namespace rebond
