#include "lessons/format/numbers.h"
#include "views/labs/tunnelling/shot.h"

namespace rebond {
namespace {

QString shareText(double fraction) {
  return withUnit(significant(100 * fraction, 3), "%");
}

Phrase outcomeOf(const Shot& shot, ShotMethod method) {
  if (const auto fraction = shot.fractionOf(method))
    return {(method < ShotMethod::Swept ? ShotText::tr("seen at %1") : ShotText::tr("hit at %1"))
                .arg(shareText(*fraction)),
            Role::Ink};
  return shot.swept && method < ShotMethod::Swept ? Phrase{ShotText::tr("missed"), Role::Overlap}
                                                  : Phrase{ShotText::tr("no hit"), Role::Gap};
}

/// A copy of the scene, in which one method is drawn.
class ShotLane {
 public:
  ShotLane(const Shot& shot, ShotMethod method, Vec2 offset, Drawing& drawing)
      : shot_(shot), method_(method), offset_(offset), start_(shot.start + offset), drawing_(drawing) {}

  void drawStart() const {
    drawing_.add(Area{moved(shot_.b.outline, offset_), {Role::ShapeB, Stroke::Line, Fill::Tint}});
    drawing_.add(Area{moved(shot_.a.outline, offset_),
                      {Role::ShapeA, method_ == ShotMethod::Ray ? Stroke::Dotted : Stroke::Line,
                       method_ == ShotMethod::Ray ? Fill::None : Fill::Tint}});
    drawing_.add(Arrow{start_, start_ + shot_.move, {Role::Velocity, Stroke::Hair}});
  }

  /// What stays of a line once it has run.
  void drawTrace(const Shot::Lines::Entry& line) const {
    if (const auto* tested = line.as<PlaceTested>())
      ghost(tested->fraction, tested->overlaps ? Style{Role::Overlap, Stroke::Line, Fill::Tint}
                                               : Style{Role::ShapeA, Stroke::Hair, Fill::Wash});
    if (const auto* wall = line.as<WallGrown>())
      drawing_.add(Area{moved(wall->grown, start_), {Role::ShapeB, Stroke::Dashed}});
  }

  void drawOutcome() const {
    const std::optional<Hit>& hit = method_ == ShotMethod::Ray ? shot_.ray : shot_.swept;
    if (method_ < ShotMethod::Swept)
      return;
    const Vec2 end = start_ + hit.value_or(Hit{1}).fraction * shot_.move;
    drawing_.add(Path{{start_, end}, {Role::ShapeA, Stroke::Bold}});
    if (method_ == ShotMethod::Swept)
      ghost(hit.value_or(Hit{1}).fraction, {Role::ShapeA, Stroke::Line, Fill::Tint});
    if (!hit)
      return;
    const Vec2 tip = end + 0.12 * std::max(length(shot_.move), shot_.radius) * hit->normal;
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
    drawing_.add(Path{{start_, start_ + shot_.move}, {Role::ShapeA, Stroke::Bold}});
    return ShotText::tr("The ray is tried against each part of the boundary. The earliest entry wins.");
  }
  QString operator()(const FaceTried& line) const {
    drawing_.add(Path{{line.face.from + origin(), line.face.to + origin()}, {Role::Ink, Stroke::Bold}});
    return entry(line.hit, ShotText::tr("The ray does not enter by this side."));
  }
  QString operator()(const CornerTried& line) const {
    const double radius = shot_.b.hull.radius + (method_ == ShotMethod::Swept ? shot_.a.hull.radius : 0);
    drawing_.add(Area{{{line.centre + origin()}, radius}, {Role::Ink, Stroke::Bold}});
    return entry(line.hit, ShotText::tr("The ray does not enter this circle."));
  }
  QString operator()(const RayEnded& /*line*/) const {
    if (const auto fraction = shot_.fractionOf(method_))
      return ShotText::tr("First contact at %1 of the move, after %2.")
          .arg(shareText(*fraction), milliseconds(*fraction * shot_.h));
    return ShotText::tr("Nothing is met before the move ends.");
  }

 private:
  /// A swept test's ray starts at the origin.
  Vec2 origin() const { return method_ == ShotMethod::Swept ? start_ : offset_; }

  void ghost(double fraction, const Style& style) const {
    drawing_.add(Area{moved(shot_.a.outline, offset_ + fraction * shot_.move), style});
  }

  QString entry(const Hit& hit, const QString& miss) const {
    if (hit.fraction == infinity)
      return miss;
    drawing_.add(Mark{start_ + hit.fraction * shot_.move, Role::Ink, Mark::Kind::Point});
    return ShotText::tr("The ray enters here, at %1 of the move.").arg(shareText(hit.fraction));
  }

  const Shot& shot_;
  ShotMethod method_;
  Vec2 offset_;
  Vec2 start_;
  Drawing& drawing_;
};

QString shotSummary(const Shot& shot, const std::vector<ShotMethod>& methods) {
  if (!shot.swept)
    return ShotText::tr("The body moves %1 in this step, and does not meet the wall.")
        .arg(shot.metres(length(shot.move)));
  QStringList missed;
  for (const ShotMethod method : methods) {
    if (!shot.fractionOf(method))
      missed << nameOf(method).toLower();
  }
  const QString truth = ShotText::tr("The body moves %1 in this step, and meets the wall at %2 of the way.")
                            .arg(shot.metres(length(shot.move)), shareText(shot.swept->fraction));
  return missed.isEmpty() ? truth
                          : truth + ' ' + ShotText::tr("Tests that miss it: %1.").arg(missed.join(", "));
}

}  // namespace

void presentShot(const Shot& shot, const Cue& cue, Frame& frame) {
  std::vector<ShotMethod> methods;
  frame.stepCount = 2;  // before any test, and after them all
  for (std::size_t i = 0; i < shotMethodIds.size(); ++i) {
    if (shot.scene.lists("methods", shotMethodIds.at(i)))
      frame.stepCount +=
          static_cast<int>(shot.linesOf(methods.emplace_back(static_cast<ShotMethod>(i))).entries().size());
  }
  frame.step = std::min(cue.step, frame.stepCount - 1);
  frame.caption =
      ShotText::tr("In one step of %1, at %2, the body moves %3.")
          .arg(withUnit(fractionOrDecimal(shot.h), "s"),
               withUnit(significant(length(shot.move) / shot.h), "m/s"), shot.metres(length(shot.move)));
  frame.source = shot.linesOf(methods.front()).entries().front().source;

  Drawing& drawing = frame.drawing;
  const Bounds body = boundsOf(shot.a.hull);
  const Bounds wall = boundsOf(shot.b.hull);
  const Bounds lane = united(united(body, boundsOf(moved(shot.a.hull, shot.move))),
                             boundsAround(wall.centre(), (wall.size() + body.size()) / 2));
  const double gap = 0.05 * length(lane.size());
  const Vec2 stride =
      lane.x.size() >= lane.y.size() ? Vec2{0, -lane.y.size() - gap} : Vec2{lane.x.size() + 3 * gap, 0};
  frame.tables = {{ShotText::tr("What each test sees"), {"", ShotText::tr("tests"), ""}}};
  int toRun = frame.step;
  for (std::size_t i = 0; i < methods.size(); ++i) {
    const Vec2 offset = static_cast<double>(i) * stride;
    const ShotLane drawn(shot, methods[i], offset, drawing);
    const auto& lines = shot.linesOf(methods[i]).entries();
    const auto run = std::span(lines).first(std::clamp<std::size_t>(std::max(toRun, 0), 0, lines.size()));
    const bool isDone = run.size() == lines.size();
    drawn.drawStart();
    for (const auto& line : run)
      drawn.drawTrace(line);
    if (!run.empty()) {
      frame.source = run.back().source;
      frame.position = nameOf(methods[i]).toLower();
    }
    if (toRun == std::ssize(run) && toRun > 0)
      frame.caption = std::visit(drawn, run.back().event);
    const Phrase outcome = isDone ? outcomeOf(shot, methods[i]) : Phrase{};
    if (isDone)
      drawn.drawOutcome();
    const Vec2 head =
        offset + (stride.x == 0 ? Vec2{lane.x.min, shot.start.y} : Vec2{shot.start.x, lane.y.max});
    drawing.addInView({head, nameOf(methods[i]) + '\n' + outcome.text, outcome.role,
                       stride.x == 0 ? Vec2{-1, 0} : Vec2{0, 1}});
    drawing.margin.push_back(
        {head, ShotText::tr("hit at %1").arg(shareText(0.888)), Role::Ink, drawing.margin.back().towards});
    drawing.frame(widened(boundsOf(moved(rectangleOf(lane), offset)), gap / 2));
    const std::size_t tests =
        methods[i] == ShotMethod::Substeps ? run.size() : std::min<std::size_t>(run.size(), 1);
    frame.tables[0].rows.push_back({{{nameOf(methods[i])}, {QString::number(tests)}, outcome}});
    toRun -= static_cast<int>(lines.size());
  }
  if (frame.step == frame.stepCount - 1) {
    frame.caption = methods == std::vector{ShotMethod::Ray}
                        ? ShotLane(shot, ShotMethod::Ray, {}, drawing)(RayEnded{})
                        : shotSummary(shot, methods);
    frame.position = ShotText::tr("verdict");
  }
  frame.grips = Grips::OnceSelected;
  frame.handles = {{.kind = Handle::Kind::Velocity, .at = shot.start + shot.move, .metresPerUnit = shot.h}};
}

}  // namespace rebond
