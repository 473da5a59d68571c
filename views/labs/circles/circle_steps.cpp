#include "lessons/text/numbers.h"
#include "views/labs/circles/circle_pair.h"
#include "views/labs/shared/shadow_figure.h"
#include "views/labs/shared/verdict.h"

namespace rebond {
namespace {

/// Tells and draws one line.
class CircleTeller {
 public:
  CircleTeller(const CirclePair& pair, Drawing& drawing)
      : pair_(pair),
        readings_(pair.readings),
        drawing_(drawing),
        from_(pair.discs[0].centre),
        to_(pair.discs[1].centre),
        centre_(pair.discs.at(pair.circleIndex).centre) {}

  QString operator()(const Clamped& line) const {
    candidate(line.point, line.axis == 1);
    return line.axis == 0
               ? CircleText::tr(
                     "Along the box’s width: if the centre lies beyond a side, the point is brought back to that side.")
               : CircleText::tr(
                     "The same along its height gives the point of the box that is nearest to the centre: %1.")
                     .arg(place(line.point));
  }
  QString operator()(const ProjectedOnLine& line) const {
    drawing_.add(Path{{pair_.other().outline.vertices[0], line.point}, {Role::Muted, Stroke::Dotted}});
    candidate(line.point, false);
    return CircleText::tr("The centre projects on the line of the core at u = %1. The core runs from 0 to 1.")
        .arg(fixed(line.share, 2));
  }
  QString operator()(const SideSearched& line) const {
    drawing_.add(Path{{line.from, line.to}, {Role::Ink, Stroke::Bold}});
    drawing_.add(Mark{line.best, Role::Muted});
    candidate(line.point, false);
    return CircleText::tr("This side comes within %1 of the centre. The best so far is %2.")
        .arg(distance(line.point), distance(line.best));
  }
  QString operator()(const NearestFound& line) const {
    candidate(line.point, true);
    return CircleText::tr("The nearest point is %1. What is left is a test between two circles.")
        .arg(place(line.point));
  }
  QString operator()(const LegsMeasured& /*line*/) const {
    triangle({});
    return CircleText::tr("The sides of the right triangle are dx = %1 and dy = %2.")
        .arg(readings_.text(pair_.legs().x), readings_.text(pair_.legs().y));
  }
  QString operator()(const DistanceSquared& /*line*/) const {
    triangle("d² = " + squared());
    return CircleText::tr("By Pythagoras, the squared distance is %1.")
        .arg(unbroken(asOperand(readings_.number(pair_.legs().x)) + "² + " +
                      asOperand(readings_.number(pair_.legs().y)) + "² = " + squared()));
  }
  QString operator()(const RadiiAdded& /*line*/) const {
    radii();
    return CircleText::tr("The radii add up to %1.")
        .arg(unbroken(radius(0) + " + " + radius(1) + " = " + readings_.text(pair_.reach())));
  }
  QString operator()(const SquaresCompared& /*line*/) const {
    radii();
    drawing_.add(Label{lerp(from_, to_, 0.5), "d² = " + squared(), Role::Ink, -perpendicular(to_ - from_)});
    const std::array signs{" > ", " = ", " < "};
    return CircleText::tr("Compare the squares, with no root: %1.")
        .arg(unbroken(squared() + signs.at(static_cast<std::size_t>(pair_.contact.verdict)) +
                      readings_.number(pair_.reach()) +
                      "² = " + CirclePair::squareText(pair_.reach() * pair_.reach())));
  }
  QString operator()(const RootTaken& /*line*/) const {
    triangle("d = " + readings_.number(length(pair_.legs())));
    if (pair_.isCentreInside)
      return CircleText::tr(
          "The centre lies on the core of the other shape, or inside: this distance of zero cannot tell how deep.");
    return CircleText::tr("Only now is the root needed. The depth is %1.")
        .arg(unbroken(readings_.number(pair_.reach()) + " − " + readings_.number(length(pair_.legs())) +
                      " = " + depth()));
  }
  QString operator()(const DiscsJudged& /*line*/) const {
    const auto [verdict, push] = pair_.contact;
    drawing_.setBadge({verdictName(verdict), roleOf(verdict)});
    triangle({});
    const Vec2 rim = from_ + pair_.discs[0].radius * push.normal;
    if (verdict == Verdict::Touch) {
      drawing_.add(Mark{rim, Role::Ink, Mark::Kind::Point});
      return CircleText::tr("The distance equals the sum of the radii: the shapes touch.");
    }
    if (verdict == Verdict::Apart) {
      drawing_.add(Path{{rim, rim - push.depth * push.normal}, {Role::Gap, Stroke::Bar}});
      drawing_.add(Label{rim - push.depth / 2 * push.normal, CircleText::tr("gap: %1").arg(depth()),
                         Role::Gap, outwards()});
      return CircleText::tr("The distance is more than the sum of the radii: the shapes are %1 apart.")
          .arg(depth());
    }
    if (pair_.isConcave())
      return CircleText::tr(
          "The shapes overlap. One is concave, so its nearest point may not show the way out.");
    drawPushOut(drawing_, pair_.b.outline, push, depth());
    if (!pair_.isCentreInside)
      drawing_.add(Path{{rim, rim - push.depth * push.normal}, {Role::Overlap, Stroke::Bar}, 1});
    return (pair_.isCentreInside
                ? CircleText::tr("The separating axes take over: %1 must move by %2 along %3.")
                : CircleText::tr("The shapes overlap: %1 must move by %2 along the normal %3."))
        .arg(pair_.b.name.text, depth(), vectorText(readings_.ofDirection(push.normal), 2));
  }

 private:
  QString squared() const { return CirclePair::squareText(squaredLength(pair_.legs())); }
  QString depth() const { return readings_.text(readings_.ofLength(std::abs(pair_.contact.push.depth))); }
  QString radius(std::size_t disc) const {
    return readings_.number(readings_.ofLength(pair_.discs.at(disc).radius));
  }
  QString distance(Vec2 point) const { return readings_.text(readings_.ofLength(length(point - centre_))); }
  QString place(Vec2 point) const {
    return tupleText(
        {readings_.number(readings_.ofPoint(point).x), readings_.number(readings_.ofPoint(point).y)});
  }
  /// From the hypotenuse, away from the right angle.
  Vec2 outwards() const {
    const Vec2 side = perpendicular(to_ - from_);
    return dot(side, Vec2{to_.x, from_.y} - from_) > 0 ? -side : side;
  }

  void candidate(Vec2 point, bool isNearest) const {
    drawing_.add(Path{{centre_, point}, {Role::Ink, Stroke::Dashed}});
    drawing_.add(Mark{centre_, pair_.circle().name.tone});
    drawing_.add(Mark{point, Role::Ink, Mark::Kind::Point});
    drawing_.keepInView(point);
    if (isNearest)
      drawing_.add(Label{point, CircleText::tr("nearest point"), Role::Ink, point - centre_ + Vec2{0, 1e-30},
                         Label::Kind::Plain});
  }

  void ends() const {
    if (const Disc& standIn = pair_.discs.at(1 - pair_.circleIndex);
        pair_.other().outline.vertices.size() == 2)
      drawing_.add(Area{{{standIn.centre}, standIn.radius}, {pair_.other().name.tone, Stroke::Dotted}});
    drawing_.add(Mark{from_, Role::ShapeA});
    drawing_.add(Mark{to_, Role::ShapeB});
  }

  void triangle(const QString& hypotenuse) const {
    const Vec2 corner{to_.x, from_.y};
    const double shorter = std::min(std::abs(to_.x - from_.x), std::abs(to_.y - from_.y));
    drawing_.add(Path{{from_, to_}, {Role::Ink}});
    if (!hypotenuse.isEmpty())
      drawing_.add(Label{lerp(from_, to_, 0.5), hypotenuse, Role::Ink, outwards()});
    if (shorter > 0.01 * pair_.radius) {
      drawing_.add(Path{{from_, corner, to_}, {Role::Ink, Stroke::Hair}});
      drawRightAngle(drawing_, corner, normalized(from_ - corner), normalized(to_ - corner),
                     std::min(shorter / 3, 0.05 * pair_.radius), Role::Ink);
      drawing_.add(Label{lerp(from_, corner, 0.5), "dx = " + readings_.number(pair_.legs().x), Role::Ink,
                         corner - to_, Label::Kind::Plain});
      drawing_.add(Label{lerp(corner, to_, 0.5), "dy = " + readings_.number(pair_.legs().y), Role::Ink,
                         corner - from_, Label::Kind::Plain});
    }
    ends();
  }

  void radii() const {
    drawing_.add(Path{{from_, to_}, {Role::Ink, Stroke::Hair}});
    for (std::size_t i = 0; i < 2; ++i) {
      const auto [centre, size] = pair_.discs.at(i);
      const Vec2 way = (i == 0 ? 1 : -1) * normalized(to_ - from_);
      const Role role = i == 0 ? Role::ShapeA : Role::ShapeB;
      if (size == 0)
        continue;
      drawing_.add(Path{{centre, centre + size * way}, {role, Stroke::Bar}, 0.7});
      drawing_.add(Label{centre + size / 2 * way, 'r' + subscriptDigits(i + 1) + " = " + radius(i), role,
                         perpendicular(way)});
    }
    ends();
  }

  const CirclePair& pair_;
  const Readings& readings_;
  Drawing& drawing_;
  Vec2 from_;
  Vec2 to_;
  Vec2 centre_;
};

}  // namespace

void presentCircleStep(const CirclePair& pair, const Cue& cue, Frame& frame) {
  for (const ShapePair::Member* member : {&pair.a, &pair.b}) {
    if (member->outline.isDisc())
      frame.standIn.add(Mark{member->outline.vertices[0], member->name.tone});
  }
  const AsAnswer answer(frame.drawing);
  frame.caption =
      std::visit(CircleTeller(pair, frame.drawing), pair.lines.select(cue.traceStep, frame).event);
  frame.drawing.keepInView({pair.discs[1].centre.x, pair.discs[0].centre.y});
}

}  // namespace rebond
