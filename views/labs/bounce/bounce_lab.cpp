#include "views/labs/bounce/bounce_lab.h"

#include <QJsonArray>

#include "lessons/text/numbers.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/bounce/bounce_setup.h"

namespace rebond {
namespace {

class BounceLab final : public CopyableLab<BounceLab> {
 public:
  explicit BounceLab(const Scene& scene)
      : setup_(std::make_shared<const BounceSetup>(scene)),
        balls_{{setup_->start, ImpactBall::Air::Exact},
               SnappingBall(setup_->start),
               {setup_->start, ImpactBall::Air::FrozenForTheStep}} {}

  std::optional<Run> run() const override {
    Run run{setup_->h, setup_->ticks, {}};
    for (const BallMethod method : ballMethods) {
      for (const BallReading reading : ballReadings)
        run.columns.push_back(BounceText::tr("%1: %2").arg(nameOf(method).text, titleOf(reading)));
    }
    return run;
  }

  void advance() override {
    const double t = static_cast<double>(balls_.tick++) * setup_->h;
    balls_.exact.step(setup_->court, t, setup_->h);
    balls_.naive.step(setup_->court, t, setup_->h);
    balls_.timeOfImpact.step(setup_->court, t, setup_->h);
  }

  void measure(std::span<double> row) const override {
    for (const BallMethod method : ballMethods) {
      for (const BallReading reading : ballReadings)
        row[columnOf(method, reading)] = setup_->read(balls_[method], reading);
    }
  }

  Frame present(const Cue& cue, const History& history) const override {
    const BounceView view{*setup_, balls_, history};
    Frame frame;
    drawCourt(view, frame);
    frame.charts = bounceCharts(view, cue.view);
    frame.addTable(table());
    frame.values = values(view);
    narrateBounce(view, cue, frame);
    frame.showTime();
    return frame;
  }

  QJsonObject results() const override {
    QJsonObject methods;
    for (const BallMethod method : ballMethods) {
      const Ball& ball = balls_[method];
      QJsonArray peaks;
      for (const double peak : ball.peaks)
        peaks << peak;
      methods[idOf(method)] = QJsonObject{
          {"peaks", peaks}, {"rest_time", ball.restTime ? QJsonValue(*ball.restTime) : QJsonValue()}};
    }
    return {{"t", static_cast<double>(balls_.tick) * setup_->h}, {"methods", methods}};
  }

 private:
  Table table() const {
    const bool inPixels = setup_->usesPixels();
    const QString unit = inPixels ? "px" : "m";
    Table table{BounceText::tr("At this step"),
                {"", "y (" + unit + ')', QString("v") + subscriptMark + "y (" + unit + "/s)",
                 BounceText::tr("bounces")}};
    for (const BallMethod method : setup_->shown) {
      const Ball& ball = balls_[method];
      const double y = inPixels ? setup_->pixelOf(ball.position).y : ball.position.y;
      const double v = ball.velocity.y * (inPixels ? -setup_->scene.get(BounceKey::pixelsPerMetre) : 1);
      // Without a threshold, an exact ball that has stopped has bounced without end.
      const bool isEndless = method != BallMethod::Naive && ball.restTime &&
                             ball.peaks.size() == Ball::mostPeaks && setup_->court.restSpeed == 0;
      table.rows.push_back({{nameOf(method),
                             {fixed(y, inPixels ? 1 : 3)},
                             {fixed(v, inPixels ? 1 : 3)},
                             {isEndless ? "∞" : QString::number(ball.bounces)}}});
    }
    return table;
  }

  std::vector<NamedValue> values(const BounceView& view) const {
    std::vector<NamedValue> values{
        {"t", view.time(),
         withUnit(fixed(view.time(), setup_->h < 0.1 && setup_->duration() < 10 ? 3 : 2), "s")}};
    const auto add = [&](const QString& id, double number, const char* unit) {
      values.push_back(measured(id, number, unit));
    };
    for (const BallMethod method : ballMethods) {
      const Ball& ball = balls_[method];
      const QString id = idOf(method).replace('-', '_');
      add(id + "_height", ball.position.y, "m");
      add(id + "_energy", setup_->read(ball, BallReading::Energy), "J/kg");
      add(id + "_bounces", ball.bounces, "");
      add(id + "_first_peak", ball.peaks.empty() ? notANumber : ball.peaks.front(), "m");
      add(id + "_last_peak", ball.peaks.empty() ? notANumber : ball.peaks.back(), "m");
      add(id + "_rest_time", ball.restTime.value_or(notANumber), "s");
      add(id + "_final_x", view.history.latest(columnOf(method, BallReading::X)), "m");
    }
    add("pixel_g", setup_->court.g * setup_->scene.get(BounceKey::pixelsPerMetre), "px/s²");
    add("pixel_y", setup_->pixelOf(balls_[setup_->subject()].position).y, "px");
    return values;
  }

  std::shared_ptr<const BounceSetup> setup_;
  Balls balls_;
};

}  // namespace

std::unique_ptr<Lab> startBounce(const Scene& scene) {
  return std::make_unique<BounceLab>(scene);
}

}  // namespace rebond
