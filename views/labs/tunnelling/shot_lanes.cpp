#include "lessons/text/numbers.h"
#include "views/labs/tunnelling/tunnelling_keys.h"
#include "views/labs/tunnelling/tunnelling_setup.h"

namespace rebond {
namespace {

QString shareText(double fraction) {
  return withUnit(significant(100 * fraction, 3), "%");
}

Phrase outcomeOf(const TunnellingSetup& setup, ShotMethod method) {
  if (const auto fraction = setup.fractionOf(method))
    return {(method < ShotMethod::Swept ? ShotText::tr("seen at %1") : ShotText::tr("hit at %1"))
                .arg(shareText(*fraction)),
            Role::Ink};
  return setup.swept && method < ShotMethod::Swept ? Phrase{ShotText::tr("missed"), Role::Overlap}
                                                   : Phrase{ShotText::tr("no hit"), Role::Gap};
}

/// A copy of the scene, in which one method is drawn.
class ShotLane {
 public:
  ShotLane(const TunnellingSetup& setup, ShotMethod method, Vec2 offset, Drawing& drawing)
      : setup_(setup), method_(method), offset_(offset), start_(setup.start + offset), drawing_(drawing) {}

  void drawStart() const {
    drawing_.add(Area{moved(setup_.b.outline, offset_), {Role::ShapeB, Stroke::Line, Fill::Tint}});
    drawing_.add(Area{moved(setup_.a.outline, offset_),
                      {Role::ShapeA, method_ == ShotMethod::Ray ? Stroke::Dotted : Stroke::Line,
                       method_ == ShotMethod::Ray ? Fill::None : Fill::Tint}});
    drawing_.add(Arrow{start_, start_ + setup_.move, {Role::Velocity, Stroke::Hair}});
  }

  /// What stays of a line once it has run.
  void drawTrace(const TunnellingSetup::Lines::Entry& line) const {
    const AsAnswer answer(drawing_);
    if (const auto* tested = line.as<PlaceTested>())
      ghost(tested->fraction, tested->overlaps ? Style{Role::Overlap, Stroke::Line, Fill::Tint}
                                               : Style{Role::ShapeA, Stroke::Hair, Fill::Wash});
    if (const auto* wall = line.as<WallGrown>())
      drawing_.add(Area{moved(wall->grown, start_), {Role::ShapeB, Stroke::Dashed}});
  }

  void drawOutcome() const {
    const std::optional<Hit>& hit = method_ == ShotMethod::Ray ? setup_.ray : setup_.swept;
    if (method_ < ShotMethod::Swept)
      return;
    const Vec2 end = start_ + hit.value_or(Hit{1}).fraction * setup_.move;
    drawing_.add(Path{{start_, end}, {Role::ShapeA, Stroke::Bold}});
    if (method_ == ShotMethod::Swept)
      ghost(hit.value_or(Hit{1}).fraction, {Role::ShapeA, Stroke::Line, Fill::Tint});
    if (!hit)
      return;
    const Vec2 tip = end + 0.12 * std::max(length(setup_.move), setup_.radius) * hit->normal;
    drawing_.add(Arrow{end, tip, {Role::Ink}});
    drawing_.add(Label{tip, "n", Role::Ink, -perpendicular(hit->normal)});
    drawing_.add(Mark{end, Role::Ink});
  }

  QString operator()(const PlaceTested& line) const {
    if (method_ == ShotMethod::Discrete)
      return line.overlaps
                 ? ShotText::tr("The body jumps to the end of its move, where it overlaps the wall.")
                 : ShotText::tr("The body jumps to the end of its move, where it overlaps nothing.");
    return (line.overlaps ? ShotText::tr("Sub-step %1, at %2 of the move: the body overlaps the wall.")
                          : ShotText::tr("Sub-step %1, at %2 of the move: no overlap."))
        .arg(QString::number(line.number), shareText(line.fraction));
  }
  QString operator()(const StartsInContact& line) const {
    return line.hit ? ShotText::tr("The body is already at the wall: it hits at once.")
                    : ShotText::tr("The body touches the wall, and does not move into it.");
  }
  QString operator()(const WallGrown& /*line*/) const {
    return ShotText::tr("Grow the wall by the body’s shape. The body is then a point, and its move a ray.");
  }
  QString operator()(const RayBegun& /*line*/) const {
    drawing_.add(Path{{start_, start_ + setup_.move}, {Role::ShapeA, Stroke::Bold}});
    return ShotText::tr("The ray is tried against each part of the boundary. The earliest entry wins.");
  }
  QString operator()(const FaceTried& line) const {
    drawing_.add(Path{{line.face.from + origin(), line.face.to + origin()}, {Role::Ink, Stroke::Bold}});
    return entry(line.hit, ShotText::tr("The ray does not enter by this side."));
  }
  QString operator()(const CornerTried& line) const {
    const double radius = setup_.b.hull.radius + (method_ == ShotMethod::Swept ? setup_.a.hull.radius : 0);
    drawing_.add(Area{{{line.centre + origin()}, radius}, {Role::Ink, Stroke::Bold}});
    return entry(line.hit, ShotText::tr("The ray does not enter this circle."));
  }
  QString operator()(const RayEnded& /*line*/) const {
    if (const auto fraction = setup_.fractionOf(method_))
      return ShotText::tr("First contact at %1 of the move, after %2.")
          .arg(shareText(*fraction), milliseconds(*fraction * setup_.h));
    return ShotText::tr("Nothing is met before the move ends.");
  }

 private:
  /// A swept test's ray starts at the origin.
  Vec2 origin() const { return method_ == ShotMethod::Swept ? start_ : offset_; }

  void ghost(double fraction, const Style& style) const {
    drawing_.add(Area{moved(setup_.a.outline, offset_ + fraction * setup_.move), style});
  }

  QString entry(const Hit& hit, const QString& miss) const {
    if (hit.fraction == infinity)
      return miss;
    drawing_.add(Mark{start_ + hit.fraction * setup_.move, Role::Ink, Mark::Kind::Point});
    return ShotText::tr("The ray enters here, at %1 of the move.").arg(shareText(hit.fraction));
  }

  const TunnellingSetup& setup_;
  ShotMethod method_;
  Vec2 offset_;
  Vec2 start_;
  Drawing& drawing_;
};

QString shotSummary(const TunnellingSetup& setup, const std::vector<ShotMethod>& methods) {
  if (!setup.swept)
    return ShotText::tr("The body moves %1 in this step, and does not meet the wall.")
        .arg(setup.metres(length(setup.move)));
  QStringList missed;
  for (const ShotMethod method : methods) {
    if (!setup.fractionOf(method))
      missed << nameOf(method).toLower();
  }
  const QString truth = ShotText::tr("The body moves %1 in this step, and meets the wall at %2 of the way.")
                            .arg(setup.metres(length(setup.move)), shareText(setup.swept->fraction));
  return missed.isEmpty() ? truth
                          : truth + ' ' + ShotText::tr("Tests that miss it: %1.").arg(missed.join(", "));
}

}  // namespace

void presentShot(const TunnellingSetup& setup, const Cue& cue, Frame& frame) {
  std::vector<ShotMethod> methods;
  frame.traceStepCount = 2;  // before any test, and after them all
  for (std::size_t i = 0; i < shotMethodIds.size(); ++i) {
    if (setup.scene.lists(TunnellingKey::methods, shotMethodIds.at(i)))
      frame.traceStepCount +=
          static_cast<int>(setup.linesOf(methods.emplace_back(static_cast<ShotMethod>(i))).entries().size());
  }
  frame.traceStep = std::min(cue.traceStep, frame.traceStepCount - 1);
  frame.caption =
      ShotText::tr("In one step of %1, at %2, the body moves %3.")
          .arg(withUnit(fractionOrDecimal(setup.h), "s"),
               withUnit(significant(length(setup.move) / setup.h), "m/s"), setup.metres(length(setup.move)));
  frame.source = setup.linesOf(methods.front()).entries().front().source;

  Drawing& drawing = frame.drawing;
  const Bounds body = boundsOf(setup.a.hull);
  const Bounds wall = boundsOf(setup.b.hull);
  const Bounds lane = united(united(body, boundsOf(moved(setup.a.hull, setup.move))),
                             boundsAround(wall.centre(), (wall.size() + body.size()) / 2));
  const double gap = 0.05 * length(lane.size());
  const Vec2 stride =
      lane.x.size() >= lane.y.size() ? Vec2{0, -lane.y.size() - gap} : Vec2{lane.x.size() + 3 * gap, 0};
  Table table{ShotText::tr("What each test sees"), {"", ShotText::tr("tests"), ""}};
  int toRun = frame.traceStep;
  for (std::size_t i = 0; i < methods.size(); ++i) {
    const Vec2 offset = static_cast<double>(i) * stride;
    const ShotLane drawn(setup, methods[i], offset, drawing);
    const auto& lines = setup.linesOf(methods[i]).entries();
    const auto run = std::span(lines).first(std::clamp<std::size_t>(std::max(toRun, 0), 0, lines.size()));
    const bool isDone = run.size() == lines.size();
    drawn.drawStart();
    drawing.frame(widened(boundsOf(moved(rectangleOf(lane), offset)), gap / 2));
    const AsAnswer answer(drawing);

    for (const auto& line : run)
      drawn.drawTrace(line);
    if (!run.empty()) {
      frame.source = run.back().source;
      frame.position = nameOf(methods[i]).toLower();
    }
    if (toRun == std::ssize(run) && toRun > 0)
      frame.caption = std::visit(drawn, run.back().event);
    const Phrase outcome = isDone ? outcomeOf(setup, methods[i]) : Phrase{};
    if (isDone)
      drawn.drawOutcome();
    const Vec2 head =
        offset + (stride.x == 0 ? Vec2{lane.x.min, setup.start.y} : Vec2{setup.start.x, lane.y.max});
    const Vec2 outwards = stride.x == 0 ? Vec2{-1, 0} : Vec2{0, 1};
    drawing.addInView({head, nameOf(methods[i]) + '\n' + outcome.text, outcome.tone, outwards});
    drawing.makeRoomFor({head, ShotText::tr("hit at %1").arg(shareText(0.888)), Role::Ink, outwards});
    frame.standIn.addInView({head, nameOf(methods[i]), Role::Ink, outwards});
    const std::size_t tests =
        methods[i] == ShotMethod::Substeps ? run.size() : std::min<std::size_t>(run.size(), 1);
    table.rows.push_back({{{nameOf(methods[i])}, {QString::number(tests)}, outcome}});
    toRun -= static_cast<int>(lines.size());
  }
  frame.addTable(std::move(table));
  frame.isCaptionGiven = frame.traceStep == 0;
  if (frame.traceStep == frame.traceStepCount - 1) {
    frame.caption = methods == std::vector{ShotMethod::Ray}
                        ? ShotLane(setup, ShotMethod::Ray, {}, drawing)(RayEnded{})
                        : shotSummary(setup, methods);
    frame.position = ShotText::tr("verdict");
  }
  frame.grips = Grips::OnceSelected;
  frame.handles = {
      {.kind = Handle::Kind::Velocity, .at = setup.start + setup.move, .metresPerUnit = setup.h}};
}

}  // namespace rebond
