#include "lessons/text/numbers.h"
#include "views/labs/gjk/difference.h"

namespace rebond {
namespace {

/// Follows the lines one by one, and keeps what is known so far.
class GjkTeller {
 public:
  explicit GjkTeller(const Difference& pair) : pair_(pair) {}

  QString operator()(const SimplexBegun& line) {
    corners_ = line.simplex.corners;
    way_ = line.direction;
    found_ = corners_[0];
    return GjkText::tr("Start from the support point in any direction: here, to the right.");
  }
  QString operator()(const SimplexShrunk& line) {
    const bool hasDropped = line.simplex.corners.size() < corners_.size();
    corners_ = line.simplex.corners;
    nearest_ = line.nearest;
    way_.reset();
    found_.reset();
    table_.rows.push_back(
        {{{QString::number(table_.rows.size() + 1)}, {"GJK"}, {pair_.number(length(line.nearest))}, {}}});
    if (corners_.size() == 3)
      return GjkText::tr("The triangle surrounds the origin: its nearest point v is the origin itself.");
    const QString told = GjkText::tr("The point v of the simplex that is nearest to the origin is %1 away.")
                             .arg(pair_.metres(length(line.nearest)));
    return hasDropped ? told + ' ' + GjkText::tr("Vertices that it does not need are dropped.") : told;
  }
  QString operator()(const DirectionChosen& line) {
    way_ = line.direction;
    return GjkText::tr("Search from v towards the origin: d = %1.").arg(vectorText(line.direction, 2));
  }
  QString operator()(const SupportFound& line) {
    found_ = line.corner;
    table_.rows.back().cells.back() = {pair_.number(line.gain)};
    return GjkText::
        tr("The farthest point of %1 that way, less the farthest of %2 the other way, gives w. It gains %3.")
            .arg(pair_.a.name.text, pair_.b.name.text, pair_.metres(line.gain));
  }
  QString operator()(const SimplexGrown& line) {
    corners_ = line.simplex.corners;
    forget();
    return corners_.size() == 2 ? GjkText::tr("With w, the simplex becomes a segment.")
                                : GjkText::tr("With w, the simplex becomes a triangle.");
  }
  QString operator()(const OriginReached& /*line*/) {
    forget();
    return GjkText::tr("The difference holds the origin, so the shapes meet. EPA will find how deep.");
  }
  QString operator()(const NoNearerPoint& /*line*/) {
    way_.reset();
    found_.reset();
    return pair_.whole.radius > 0
               ? GjkText::tr(
                     "Nothing is gained: the cores are %1 apart. The radii, %2 together, are still to be taken off.")
                     .arg(pair_.metres(length(nearest_.value_or(Vec2{}))), pair_.metres(pair_.whole.radius))
               : GjkText::tr("Nothing is gained: no point of the difference is nearer than v.");
  }
  QString operator()(const EdgeChosen& line) {
    corners_ = line.corners;
    edge_ = line.edge;
    way_ = line.edge.normal;
    nearest_ = line.edge.distance * line.edge.normal;
    table_.rows.push_back(
        {{{QString::number(table_.rows.size() + 1)}, {"EPA"}, {pair_.number(line.edge.distance)}, {}}});
    return GjkText::tr(
               "The side of the polygon that is nearest to the origin is %1 away. Search along its normal.")
        .arg(pair_.metres(line.edge.distance));
  }
  QString operator()(const PolytopeGrown& line) {
    corners_ = line.corners;
    forget();
    return GjkText::tr("That side was not the edge of the difference: the polygon grows out to w.");
  }
  QString operator()(const BoundaryReached& /*line*/) {
    way_.reset();
    found_.reset();
    return pair_.whole.radius > 0
               ? GjkText::tr(
                     "Nothing is gained: this side is on the edge. The radii, %1 together, are still to be added.")
                     .arg(pair_.metres(pair_.whole.radius))
               : GjkText::tr("Nothing is gained: this side is on the edge of the difference.");
  }

  void forget() {
    way_.reset();
    found_.reset();
    nearest_.reset();
    edge_.reset();
  }

  void draw(Drawing& drawing) const {
    const AsAnswer answer(drawing);
    Outline simplex;
    for (const Witness& corner : corners_)
      simplex.vertices.push_back(corner.point());
    drawing.add(Area{simplex, {Look::Purple, Stroke::Line, Fill::Tint}});
    if (edge_)
      drawing.add(
          Path{{simplex.vertices[edge_->index], simplex.vertices[(edge_->index + 1) % corners_.size()]},
               {Look::Purple, Stroke::Bar}});
    for (const Vec2 corner : simplex.vertices)
      drawing.add(Mark{corner, Look::Purple, Mark::Kind::Point});
    if (nearest_ && *nearest_ != Vec2{}) {
      drawing.add(Path{{{}, *nearest_}, {Role::Ink, Stroke::Dotted}});
      drawing.add(Mark{*nearest_});
      if (!edge_)
        drawing.add(Label{*nearest_, "v", Role::Ink, *nearest_});
    }
    if (way_) {
      const Vec2 from = nearest_.value_or(Vec2{});
      drawing.add(Arrow{from, from + pair_.arrowLength * *way_, {Role::Ink, Stroke::Bold}});
      drawing.add(
          Label{from + 0.6 * pair_.arrowLength * *way_, edge_ ? "n" : "d", Role::Ink, perpendicular(*way_)});
    }
    if (way_ && found_)
      drawSupport(pair_, *way_, *found_, drawing);
  }

  Table table() const {
    Table table = table_;
    if (!table.rows.empty())
      table.rows.back().highlight = Look::Purple;
    return table;
  }

 private:
  const Difference& pair_;
  std::vector<Witness> corners_;
  std::optional<Vec2> nearest_;
  std::optional<Vec2> way_;
  std::optional<Witness> found_;
  std::optional<Polytope::Edge> edge_;
  Table table_{GjkText::tr("Iterations"), {"", "", GjkText::tr("distance (m)"), GjkText::tr("gain (m)")}};
};

}  // namespace

void presentGjkStep(const Difference& pair, const Cue& cue, Frame& frame) {
  pair.lines.select(cue.traceStep, frame);
  GjkTeller teller(pair);
  for (const auto& line : std::span(pair.lines.entries()).first(frame.traceStep + 1))
    frame.caption = std::visit(teller, line.event);
  // The verdict is one more step, on the last line.
  const bool isVerdict = cue.traceStep >= frame.traceStepCount++;
  frame.traceStep += isVerdict ? 1 : 0;
  if (isVerdict)
    teller.forget();
  teller.draw(frame.drawing);
  frame.addTable(teller.table());
  frame.position =
      isVerdict ? GjkText::tr("verdict")
                : GjkText::tr("iteration %1").arg(std::max<std::size_t>(1, frame.tables[0].rows.size()));
  if (isVerdict)
    frame.caption = drawProximity(pair, frame.drawing);
}

}  // namespace rebond
