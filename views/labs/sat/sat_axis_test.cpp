#include "lessons/text/numbers.h"
#include "model/collision/voronoi.h"
#include "views/labs/sat/sat_keys.h"
#include "views/labs/sat/sat_pair.h"
#include "views/labs/shared/verdict.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

using SatRecorder =
    Recorder<TestBegun, SidePicked, NormalTaken, ProjectedA, ProjectedB, ShadowsCompared, NoGapHere, Decided>;

/// In the order of the recorder's events.
enum class Stage : std::uint8_t { Begun, Side, Normal, ShadowA, ShadowB, Compared, NoGap, Decided };

constexpr std::size_t mostAxesDrawn = 16;

/// One moment of the test.
class AxisTestView {
 public:
  AxisTestView(const SatPair& pair, const Cue& cue, Frame& frame)
      : pair_(pair), scene_(pair.scene), frame_(frame), progress_(cue.progress), pointed_(cue.pointedPart) {
    SatRecorder recorder;
    separatingAxisTest(pair.a.hull, pair.b.hull, recorder);
    const bool byAxis = scene_.get(SatKey::byAxis);
    if (byAxis)
      recorder.keepOnly<TestBegun, ShadowsCompared, Decided>();
    stage_ = static_cast<Stage>(recorder.select(cue.traceStep, frame).event.index());
    for (const auto& entry : std::span(recorder.entries()).first(frame.traceStep + 1))
      reached_ +=
          (byAxis ? entry.as<ShadowsCompared>() != nullptr : entry.as<SidePicked>() != nullptr) ? 1 : 0;

    const std::span tested = std::span(pair.axes).first(std::max<std::size_t>(reached_, 1));
    shortest_ =
        std::ranges::min_element(tested, {}, [](const AxisReading& axis) { return axis.push.depth; }) -
        tested.begin();
    active_ = stage_ == Stage::Decided ? shortest_ : tested.size() - 1;
    firstDrawn_ = active_ - active_ % mostAxesDrawn;
    rails_ = layRails(
        pair,
        std::span(pair.axes).subspan(firstDrawn_, std::min(mostAxesDrawn, pair.axes.size() - firstDrawn_)),
        pair.showsPushOut() ? pair.hullContact.push : Push{});
  }

  void present() {
    Drawing& drawing = frame_.drawing;
    for (const SatPair::Member* member : {&pair_.a, &pair_.b}) {
      if (member->pieces.size() > 1)
        drawing.add(Area{member->hull, {member->name.tone, Stroke::Dashed, Fill::Wash}});
    }
    const AsAnswer answer(drawing);
    if (pair_.hasManyAxes())
      drawOtherNormals();
    else
      drawOtherAxes();
    if (stage_ != Stage::Begun)
      drawActiveAxis();
    if (stage_ == Stage::Decided)
      drawOutcome();
    lightPointedAxis();
    if (scene_.get(SatKey::sight) && stage_ != Stage::Begun)
      drawing.turn = sightingTurn(reading().side.normal);
    frame_.addTable(table());
    frame_.caption = caption();
    frame_.isCaptionGiven = stage_ == Stage::Begun;
    frame_.blankStepCount = static_cast<int>(std::min(pair_.axes.size(), mostAxesDrawn));
    frame_.position = stage_ == Stage::Begun
                          ? SatText::tr("start")
                          : SatText::tr("axis %1 of %2").arg(reached_).arg(pair_.axes.size());
  }

 private:
  const AxisReading& reading() const { return pair_.axes[active_]; }
  bool showsAll() const { return scene_.get(SatKey::allAxes); }
  bool hasPassed(Stage stage) const { return stage_ >= stage || showsAll(); }

  const Rail& railOf(std::size_t index) const { return rails_[index - firstDrawn_]; }

  void frameAxis(const Rail& rail, std::size_t index) const {
    Drawing& drawing = frame_.drawing;
    frameRail(drawing, rail);
    drawing.makeRoomFor(railLabel(rail, axisName(index), Emphasis::Active));
    if (index == active_ || !pair_.hasManyAxes())
      drawing.makeRoomFor({rail.at(depthSpan(pair_.axes[index]).centre()), pair_.depthText(pair_.axes[index]),
                           Role::Ink, rail.outwards()});
  }

  /// The side that gave the axis. At the verdict, its parallel twin if that is the one facing the other
  /// shape.
  Side sideToShow() const {
    const AxisReading& axis = reading();
    const bool ofA = axis.source == SideSource::ShapeA;
    const Vec2 facing = (ofA ? 1 : -1) * axis.push.normal;
    const std::vector<Vec2>& vertices = (ofA ? pair_.a : pair_.b).hull.vertices;
    for (std::size_t i = 0;
         stage_ == Stage::Decided && axis.source != SideSource::RoundEnd && i < vertices.size(); ++i) {
      if (dot(outwardNormal((ofA ? pair_.a : pair_.b).hull, i), facing) > 1 - 1e-12)
        return {facing, vertices[i], vertices[(i + 1) % vertices.size()]};
    }
    return axis.side;
  }

  void drawSide() const {
    Drawing& drawing = frame_.drawing;
    const Side side = sideToShow();
    const bool isRound = reading().source == SideSource::RoundEnd;
    const SatPair::Member& owner = reading().source == SideSource::ShapeA ? pair_.a : pair_.b;
    const Vec2 swell = (isRound ? 0 : owner.hull.radius) * side.normal;
    drawing.add(
        Path{{side.from + swell, side.to + swell}, {Role::Ink, isRound ? Stroke::Line : Stroke::Bold}});
    if (isRound) {
      drawing.add(Mark{side.from});
      drawing.add(Mark{side.to});
    } else if (stage_ >= Stage::Normal && stage_ < Stage::Decided) {
      const Vec2 foot = lerp(side.from, side.to, 0.5) + swell;
      drawing.add(Arrow{foot, foot + 0.22 * pair_.radius * side.normal, {Role::Ink}});
      drawRightAngle(drawing, foot, side.normal, perpendicular(side.normal), 0.05 * pair_.radius, Role::Ink);
    }
  }

  /// With its axis, since another rail may pass nearby.
  Phrase shadowName(const SatPair::Member& member) const {
    return {SatText::tr("%1 on %2").arg(member.name.text, axisName(active_)), member.name.tone};
  }

  void drawActiveAxis() const {
    Drawing& drawing = frame_.drawing;
    const Rail& rail = railOf(active_);
    frameAxis(rail, active_);
    const auto slide = [&](Stage stage) {
      const bool arrivesNow = scene_.get(SatKey::byAxis) ? stage_ == Stage::Compared : stage_ == stage;
      return arrivesNow && !showsAll() ? progress_ : 1;
    };
    if (hasPassed(Stage::Normal)) {
      drawRail(drawing, rail, axisName(active_), Emphasis::Active);
      offerRail(active_);
    }
    if (hasPassed(Stage::ShadowA))
      drawShadow(drawing, rail, pair_.a.hull, shadowName(pair_.a), Emphasis::Active, slide(Stage::ShadowA));
    if (hasPassed(Stage::ShadowB))
      drawShadow(drawing, rail, pair_.b.hull, shadowName(pair_.b), Emphasis::Active, slide(Stage::ShadowB));
    if (hasPassed(Stage::Compared))
      drawDepth(drawing, rail, reading(), pair_.depthText(reading()), Emphasis::Active);
    drawSide();
  }

  void drawOtherAxes() const {
    const bool sighting = scene_.get(SatKey::sight) && stage_ != Stage::Begun;
    for (std::size_t i = firstDrawn_; i < firstDrawn_ + rails_.size() && !sighting; ++i) {
      const Rail& rail = railOf(i);
      // Axes still to come are framed too, so that the camera rests from step to step.
      if (showsAll() || i < pair_.axesTested())
        frameAxis(rail, i);
      else
        frame_.drawing.keepInView(rail.at(rail.span.centre()));
      if ((i == active_ && stage_ != Stage::Begun) || (i >= reached_ && !showsAll()))
        continue;
      drawQuietAxis(i);
    }
  }

  /// Its bars go unnamed: beside another rail, a name could be read as that one's.
  void drawQuietAxis(std::size_t index) const {
    const Rail& rail = railOf(index);
    const AxisReading& axis = pair_.axes[index];
    drawRail(frame_.drawing, rail, axisName(index), Emphasis::Quiet);
    offerRail(index);
    if (index >= reached_ && !showsAll())
      return;
    drawShadow(frame_.drawing, rail, pair_.a.hull, {{}, pair_.a.name.tone}, Emphasis::Quiet);
    drawShadow(frame_.drawing, rail, pair_.b.hull, {{}, pair_.b.name.tone}, Emphasis::Quiet);
    const bool isTold = showsAll() && axis.verdict == Verdict::Apart && !pair_.hasManyAxes();
    drawDepth(frame_.drawing, rail, axis, isTold ? axisName(index) + ", " + pair_.depthText(axis) : QString(),
              Emphasis::Quiet);
  }

  /// Only the axis in hand has a rail, so that the shapes stay large.
  void drawOtherNormals() const {
    const bool isSighting = scene_.get(SatKey::sight) && stage_ != Stage::Begun;
    for (std::size_t i = firstDrawn_; i < firstDrawn_ + rails_.size() && !isSighting; ++i) {
      frame_.drawing.keepInView(railOf(i).at(railOf(i).span.centre()));
      if (i != active_ || stage_ == Stage::Begun)
        drawNormal(pair_, i, i < reached_ || showsAll() ? Role::Ink : Role::Muted, Label::Kind::Plain,
                   frame_.drawing);
    }
    if (showsAll() && !isSighting)
      std::ranges::copy(drawLadder(pair_, firstDrawn_, rails_.size(), frame_.drawing),
                        std::back_inserter(frame_.pointables));
  }

  void offerRail(std::size_t index) const {
    const Rail& rail = railOf(index);
    frame_.pointables.push_back({rail.at(rail.span.min), rail.at(rail.span.max), static_cast<int>(index)});
  }

  /// An axis that has no rail yet gets one for as long as it is pointed at.
  void lightPointedAxis() const {
    const auto isPointed = [&](const Pointable& line) { return line.part == pointed_; };
    const auto index = static_cast<std::size_t>(pointed_.value_or(-1));
    if (pointed_ && index - firstDrawn_ < rails_.size() &&
        std::ranges::none_of(frame_.pointables, isPointed)) {
      drawQuietAxis(index);
      const Rail& rail = railOf(index);  // its end may be out of view
      frame_.drawing.add(Label{rail.at(rail.span.centre()), axisName(index), Role::Ink, -rail.outwards(),
                               Label::Kind::Optional});
    }
    for (std::size_t i = firstDrawn_; i < firstDrawn_ + rails_.size(); ++i) {
      for (const auto& [from, to] : pair_.sidesOf(pair_.axes[i]))
        frame_.pointables.push_back({from, to, static_cast<int>(i)});
    }
    Items& items = frame_.drawing.items;
    for (const Pointable& line : frame_.pointables) {
      if (isPointed(line))
        items.emplace(
            items.begin(),
            Area{{{line.from, line.to}, 0.045 * pair_.radius}, {Role::Glow, Stroke::None, Fill::Solid, 0.6}},
            Tag{.isAnswer = true});
    }
  }

  void drawOutcome() const {
    Drawing& drawing = frame_.drawing;
    const FromShadows derived(drawing);
    const auto [verdict, push] = pair_.hullContact;
    drawing.setBadge({verdictName(verdict), roleOf(verdict)});
    if (verdict != pair_.verdict)
      drawing.setBadge({SatText::tr("Wrong answer: %1").arg(verdictName(verdict).toLower()), Role::Overlap});
    if (verdict == Verdict::Apart && scene_.get(SatKey::separatingLine))
      drawSeparatingLine(drawing, railOf(active_), reading(),
                         pair_.extent(perpendicular(reading().side.normal)));
    if (!pair_.showsPushOut())
      return;
    const Vec2 move = push.depth * push.normal;
    const Vec2 start = pushOutStart(push.normal);
    drawing.add(Area{moved(pair_.b.outline, progress_ * move), {Role::ShapeB, Stroke::Dashed, Fill::Wash}});
    drawing.add(Arrow{start, start + move, {Role::Overlap, Stroke::Bold}});
    drawing.add(Label{start + 0.5 * move, SatText::tr("push-out"), Role::Overlap, perpendicular(push.normal),
                      Label::Kind::Plain});
    drawing.frame(boundsOf(moved(pair_.b.outline, move)));
  }

  /// The point of B that ends up against A.
  Vec2 pushOutStart(Vec2 normal) const {
    const Vec2 across = perpendicular(normal);
    const auto face = [&](const Convex& shape, Vec2 towards) {
      const double top = project(shape, towards).max - shape.radius - 1e-9 * pair_.radius;
      Interval width;
      for (const Vec2 vertex : shape.vertices) {
        if (dot(vertex, towards) >= top)
          width.include(dot(vertex, across));
      }
      return width;
    };
    const Interval faceB = face(pair_.b.hull, -normal);
    const Interval shared = common(face(pair_.a.hull, normal), faceB);
    return project(pair_.b.hull, normal).min * normal +
           (std::isfinite(shared.centre()) ? shared.centre() : dot(pair_.centre, across)) * across;
  }

  Table table() const {
    Table table{pair_.isConcave() ? SatText::tr("Axes of the hulls") : SatText::tr("Axes"),
                {"", SatText::tr("projection of %1").arg(pair_.a.name.text),
                 SatText::tr("projection of %1").arg(pair_.b.name.text), SatText::tr("depth")}};
    for (std::size_t i = 0; i < pair_.axes.size(); ++i) {
      const AxisReading& axis = pair_.axes[i];
      const bool isActive = i == active_ && stage_ != Stage::Begun;
      const auto known = [&](Stage stage) {
        return isActive ? hasPassed(stage) : i < reached_ || showsAll();
      };
      Table::Row row{{{axisName(i), i < reached_ ? Role::Ink : Role::Muted}, {}, {}, {}}};
      if (known(Stage::ShadowA))
        row.cells[1] = {intervalText(axis.shadowA, pair_.decimals), Role::ShapeA};
      if (known(Stage::ShadowB))
        row.cells[2] = {intervalText(axis.shadowB, pair_.decimals), Role::ShapeB};
      if (known(Stage::Compared))
        row.cells[3] = {pair_.number(axis.push.depth),
                        axis.verdict == Verdict::Apart ? Role::Gap : Role::Ink};
      else if (stage_ == Stage::Decided)
        row.cells[2] = {SatText::tr("not tested"), Role::Muted};
      if (isActive)
        row.highlight = stage_ == Stage::Decided ? roleOf(axis.verdict) : Role::Muted;
      row.part = static_cast<int>(i);
      if (row.part == pointed_)
        row.highlight = Role::Glow;
      table.rows.push_back(row);
    }
    return table;
  }

  QString sideCaption() const {
    if (reading().source != SideSource::RoundEnd)
      return SatText::tr("Pick a side of %1.")
          .arg((reading().source == SideSource::ShapeA ? pair_.a : pair_.b).name.text);
    if (pair_.a.hull.radius == 0 || pair_.b.hull.radius == 0)
      return SatText::tr("A curve has no side: join its centre to the nearest vertex of the other shape.");
    return reading().side.from == reading().side.to
               ? SatText::tr("The two centres coincide: any direction will do.")
               : SatText::tr(
                     "A curve has no side: join its centre to the nearest centre of the other shape.");
  }

  QString comparisonCaption() const {
    const QString axis = axisName(active_);
    const QString size = pair_.metres(std::abs(reading().push.depth));
    if (reading().verdict == Verdict::Apart)
      return SatText::tr("On %1, the projections leave a gap of %2.").arg(axis, size);
    if (reading().verdict == Verdict::Touch)
      return SatText::tr("On %1, the projections just touch.").arg(axis);
    if (oneShadowContainsTheOther(reading()))
      return SatText::tr("On %1, one projection contains the other: it takes %2 to slide them clear.")
          .arg(axis, size);
    return SatText::tr("On %1, the projections overlap by %2.").arg(axis, size);
  }

  QString verdictCaption() const {
    const QString axis = axisName(active_);
    const Verdict verdict = pair_.hullContact.verdict;
    if (verdict != pair_.verdict)
      return SatText::tr(
          "No axis shows a gap, yet the shapes do not overlap: projections cannot see the hollow of a concave shape.");
    if (verdict == Verdict::Apart) {
      return reached_ == pair_.axes.size()
                 ? SatText::tr("The last axis, %1, shows a gap: the shapes are apart.").arg(axis)
                 : SatText::tr("%1 shows a gap: the shapes are apart, and no further axis is needed.")
                       .arg(axis);
    }
    if (pair_.isConcave())
      return SatText::tr(
          "No axis shows a gap. The answer is right this time, but it is only about the hulls.");
    if (verdict == Verdict::Touch)
      return SatText::tr("No axis shows a gap, and the projections just meet on %1: the shapes touch.")
          .arg(axis);
    if (!scene_.get(SatKey::pushOut))
      return SatText::tr("No axis shows a gap: the shapes overlap.");
    return SatText::tr("No axis shows a gap. The shortest way out moves %1 by %2, parallel to %3.")
        .arg(pair_.b.name.text, pair_.metres(reading().push.depth), axis);
  }

  QString caption() const {
    const QString axis = axisName(active_);
    const auto projected = [&](const SatPair::Member& member, Interval shadow) {
      return SatText::tr("The projection of %1 on %2 is %3.")
          .arg(member.name.text, axis, intervalText(shadow, pair_.decimals));
    };
    switch (stage_) {
      case Stage::Begun:
        return SatText::tr("The test will compare the projections of %1 and %2 on each axis in turn.")
            .arg(pair_.a.name.text, pair_.b.name.text);
      case Stage::Side: return sideCaption();
      case Stage::Normal:
        return (reading().source == SideSource::RoundEnd
                    ? SatText::tr("That direction gives the axis %1 = %2.")
                    : SatText::tr("Its normal gives the axis %1 = %2, perpendicular to the side."))
            .arg(axis, vectorText(reading().side.normal, 2));
      case Stage::ShadowA: return projected(pair_.a, reading().shadowA);
      case Stage::ShadowB: return projected(pair_.b, reading().shadowB);
      case Stage::Compared: return comparisonCaption();
      case Stage::NoGap:
        return SatText::tr("No gap on %1, so go on. The smallest depth so far is %2, on %3.")
            .arg(axis, pair_.metres(pair_.axes[shortest_].push.depth), axisName(shortest_));
      case Stage::Decided: break;
    }
    return verdictCaption();
  }

  const SatPair& pair_;
  const Scene& scene_;
  Frame& frame_;
  double progress_;
  std::optional<int> pointed_;
  Stage stage_ = Stage::Begun;
  std::size_t reached_ = 0;   ///< How many axes the test has come to.
  std::size_t shortest_ = 0;  ///< Among those, the one of least depth.
  std::size_t active_ = 0;
  std::size_t firstDrawn_ = 0;
  std::vector<Rail> rails_;  ///< From that axis on.
};

/// Every axis, whichever the test would stop at, and with no room left for a push-out.
void drawBlankAxes(const SatPair& pair, Drawing& drawing) {
  if (pair.hasManyAxes()) {
    const std::size_t count = std::min(mostAxesDrawn, pair.axes.size());
    for (std::size_t i = 0; i < count; ++i)
      drawNormal(pair, i, Role::Ink, Label::Kind::Plain, drawing);
    const InSeries own(drawing, shadowSeries(Role::ShapeA));  // with no shadow on it, it would say nothing
    drawLadder(pair, 0, count, drawing);
    return;
  }
  const std::vector<Rail> rails =
      layRails(pair, std::span(pair.axes).first(std::min(mostAxesDrawn, pair.axes.size())), {});
  for (std::size_t i = 0; i < rails.size(); ++i) {
    drawRail(drawing, rails[i], axisName(i), Emphasis::Active);
    frameRail(drawing, rails[i]);
    drawing.makeRoomFor(railLabel(rails[i], axisName(i), Emphasis::Active));
    for (const SatPair::Member* member : {&pair.a, &pair.b})
      drawShadow(drawing, rails[i], member->hull, member->name, Emphasis::Active);
  }
}

}  // namespace

void presentAxisTest(const SatPair& pair, const Cue& cue, Frame& frame) {
  AxisTestView(pair, cue, frame).present();
  drawBlankAxes(pair, frame.standIn);
}

}  // namespace rebond
