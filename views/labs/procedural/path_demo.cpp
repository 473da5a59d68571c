#include "lessons/text/numbers.h"
#include "model/animation/route.h"
#include "views/labs/procedural/demo.h"
#include "views/labs/procedural/procedural_keys.h"

namespace rebond {
namespace {

std::vector<Vec2> loopOf(const Scene& scene) {
  const Body& body = scene.bodies.front();
  const Outline outline = body.outline();
  if (outline.radius > 0)
    return boundaryOf(outline, 180);
  // A polygon's vertices as given: one in line with its neighbours still shapes a smooth curve.
  std::vector<Vec2> corners = outline.vertices;
  if (const auto* polygon = std::get_if<Polygon>(&body.shape)) {
    corners.resize(polygon->vertices.size());
    std::ranges::transform(polygon->vertices, corners.begin(),
                           [&](Vec2 vertex) { return body.placement().toWorld(vertex); });
  }
  return scene.get(ProceduralKey::smooth) ? smoothLoop(corners) : boundaryOf({corners}, 1);
}

class PathDemo final : public Demo {
 public:
  explicit PathDemo(const Scene& scene)
      : outline_(scene.bodies.front().outline()),
        route_(loopOf(scene)),
        speed_(scene.get(ProceduralKey::pace)),
        isEven_(scene.get(ProceduralKey::even) || outline_.radius > 0) {}

  std::vector<SeriesName> movers() const override {
    return {{"rocket", DemoText::tr("Rocket"), Role::ShapeA}};
  }
  Pose poseAt(double t, std::size_t /*mover*/) const override { return travelled(t, NoTrace{}); }

  Telling show(double t, Frame& frame) const override {
    Telling told;
    const Pose pose = travelled(t, told.lines);
    const double lap = isCircle() ? 2 * pi * outline_.radius : route_.lap();
    const Bounds bounds = boundsOf(Outline{route_.points});
    const double size = 0.14 * length(bounds.size());
    Drawing& drawing = frame.drawing;
    drawing.add(Area{outline_, {Role::Muted, Stroke::Dotted}});
    drawing.add(Path{route_.points, {Role::ShapeA}});
    drawDots(*this, lap / speed_, 40, false, drawing);
    if (isCircle()) {
      const Vec2 centre = outline_.vertices.front();
      drawing.add(
          Path{{centre + Vec2{outline_.radius, 0}, centre, pose.position}, {Role::Ink, Stroke::Hair}});
      drawArc(drawing, centre, 0.3 * outline_.radius, 0, std::fmod(told.number(1), 2 * pi),
              {Role::Ink, Stroke::Hair});
    }
    drawRocket(drawing, pose, size);
    drawing.frame(widened(bounds, 0.6 * size));
    frame.bodyTones = {Role::ShapeB};
    frame.values.push_back(measured("lap", lap, "m"));
    frame.values.push_back(measured("lap_time", lap / speed_, "s"));
    tell(pose, told);
    return told;
  }

 private:
  bool isCircle() const { return outline_.isDisc(); }

  template <class Trace>
  Pose travelled(double t, Trace&& trace) const {
    if (isCircle())
      return onCircle(outline_.vertices.front(), outline_.radius, speed_, t, trace);
    return isEven_ ? atEvenSpeed(route_, speed_, t, trace) : atEvenTimes(route_, speed_, t, trace);
  }

  void tell(const Pose& pose, Telling& told) const {
    told.resting =
        isEven_
            ? DemoText::tr("Equal distances in equal times: the speed is %1 all the way.")
                  .arg(withUnit(significant(speed_), "m/s"))
            : DemoText::tr(
                  "Each stretch between two vertices takes the same time, so the long ones go by faster.");
    told.captions = {
        isEven_ ? DemoText::tr("The distance along the path is %1.").arg(metresText(told.number(0)))
                : DemoText::tr("The time is counted in straight pieces, whatever their lengths: %1.")
                      .arg(fixed(told.number(0), 2)),
        isCircle() ? DemoText::tr("Divided by the radius, it is the angle: %1, or %2.")
                         .arg(fixed(told.number(1), 2, "rad"), degreesText(told.number(1)))
                   : DemoText::tr("That is %1 of the way along one straight piece of the path.")
                         .arg(percentText(told.number(1))),
        DemoText::tr("The rocket is put at %1, facing along the path.").arg(placeText(pose.position))};
  }

  Outline outline_;
  Route route_;
  double speed_;
  bool isEven_;
};

}  // namespace

SharedDemo pathDemo(const Scene& scene) {
  return std::make_shared<PathDemo>(scene);
}

}  // namespace rebond
