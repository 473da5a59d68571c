#pragma once

#include <QCoreApplication>

#include "model/animation/pose.h"
#include "views/run/lab.h"
#include "views/run/recorder.h"

namespace rebond {

struct DemoText {
  Q_DECLARE_TR_FUNCTIONS(DemoText)
};

/// What is told of one time: a sentence for the picture, and one for each traced line.
struct Telling {
  Recorder<NumberFound, PointFound> lines;
  QString resting;
  std::size_t restingLine = 0;
  std::vector<QString> captions;

  double number(std::size_t line) const {
    return std::get<NumberFound>(lines.entries().at(line).event).value;
  }
  Vec2 point(std::size_t line) const { return std::get<PointFound>(lines.entries().at(line).event).point; }
};

/// One way of moving something, as a function of the time.
class Demo {
 public:
  virtual ~Demo() = default;

  /// The names of what is measured: the subject, and perhaps a twin to compare it with.
  virtual std::vector<SeriesName> movers() const = 0;
  virtual Pose poseAt(double t, std::size_t mover) const = 0;
  /// Draws the time t, and adds its own named values.
  virtual Telling show(double t, Frame& frame) const = 0;
};

using SharedDemo = std::shared_ptr<const Demo>;
SharedDemo spinDemo(const Scene& scene);
SharedDemo framesDemo(const Scene& scene);
SharedDemo orderDemo(const Scene& scene);
SharedDemo pathDemo(const Scene& scene);
SharedDemo keyframesDemo(const Scene& scene);
SharedDemo turnDemo(const Scene& scene);
SharedDemo spritesDemo(const Scene& scene);
SharedDemo jumpsDemo(const Scene& scene);

// What the demos draw and write alike.
QString metresText(double metres);
QString placeText(Vec2 point);
QString degreesText(double radians);
void drawRocket(Drawing& drawing, const Pose& pose, double length, double opacity = 1);
void drawAxes(Drawing& drawing, const Pose& frame, double size, Role role, const QString& suffix = {});
/// From an angle, through a signed turn.
void drawArc(Drawing& drawing, Vec2 centre, double radius, double from, double turn, const Style& style);
/// The subject's places at equal intervals of a duration, with their legend. A loop needs no last one.
void drawDots(const Demo& demo, double seconds, int intervals, bool withLast, Drawing& drawing);
/// The subject's path over a stretch of time.
std::vector<Vec2> trailOf(const Demo& demo, Interval seconds, std::size_t mover = 0);

}  // namespace rebond
