#include "lessons/text/numbers.h"
#include "model/core/rounding.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {
namespace {

constexpr std::size_t mostFlashes = 60;

/// A position, and the vectors that a student would work out from its neighbours.
struct Flash {
  double time;
  Vec2 position;
  std::optional<Vec2> velocity = {};
  std::optional<Vec2> change = {};
};

/// Forward differences take this flash and the next. Centred ones take the one before and the next.
std::vector<Flash> withDifferences(std::vector<Flash> flashes, std::size_t back) {
  for (std::size_t i = back; i + 1 < flashes.size(); ++i)
    flashes[i].velocity = (flashes[i + 1].position - flashes[i - back].position) /
                          (flashes[i + 1].time - flashes[i - back].time);
  for (std::size_t i = back; i + 1 < flashes.size(); ++i) {
    const std::optional<Vec2> earlier = flashes[i - back].velocity;
    const std::optional<Vec2> later = flashes[i + 1].velocity;
    if (earlier && later)
      flashes[i].change = *later - *earlier;
  }
  return flashes;
}

/// The measured points if there are any, or else the true motion's, for as long as it flies.
std::vector<Flash> flashesOf(const MotionView& view) {
  std::vector<Flash> flashes;
  if (view.hasMeasuredPlaces()) {
    const std::vector<MeasuredMotion::Place>& places = view.measured->places;
    for (std::size_t i = 0; i < places.size(); i += (places.size() + mostFlashes - 1) / mostFlashes)
      flashes.push_back({places[i].time, places[i].at});
    return flashes;
  }
  const IntegratorsSetup& setup = view.setup;
  const double interval = setup.scene.get(IntegratorsKey::interval);
  const double count =
      std::min<double>(std::min(setup.duration(), setup.landsAt[0]) / interval + 1e-9 + 1, mostFlashes);
  TrueMotion motion(setup.start);
  for (const State& state : setup.sampleTruth(motion, interval, static_cast<int>(count))) {
    const Vec2 position = onPlane(inSpace(setup.system, state).position);
    if (!(length(position) < 1e100))
      break;
    flashes.push_back({interval * static_cast<double>(flashes.size()), position});
  }
  return flashes;
}

Table tableOf(std::span<const Flash> flashes) {
  Table table{MotionText::tr("Chronophotography"), {"", "t (s)", "v (m/s)", "Δv (m/s)"}};
  const auto text = [](const std::optional<Vec2>& vector) {
    return vector ? vectorText(*vector, 2) : QString();
  };
  for (const Flash& flash : flashes)
    table.rows.push_back({{{'M' + subscriptDigits(table.rows.size())},
                           {significant(flash.time)},
                           {text(flash.velocity), Role::Velocity},
                           {text(flash.change), Role::Acceleration}}});
  return table;
}

Sheet pointsOf(std::span<const Flash> flashes) {
  Sheet sheet{
      {MotionText::tr("Point"), "t (s)", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)", "Δvx (m/s)", "Δvy (m/s)"}};
  for (const auto& [time, position, velocity, change] : flashes) {
    const Vec2 v = velocity.value_or(Vec2{notANumber, notANumber});
    const Vec2 dv = change.value_or(Vec2{notANumber, notANumber});
    sheet.rows.push_back(
        {QString("M%1").arg(sheet.rows.size()), {time, position.x, position.y, v.x, v.y, dv.x, dv.y}});
  }
  return sheet;
}

/// A round number of m/s for a metre of arrow, such that each arrow stops short of the next flash.
double speedPerMetreFor(double interval) {
  const double least = 1.1 / interval;
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  constexpr std::array factors{1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0};
  return power * *std::ranges::lower_bound(factors, least / power);
}

class FlashPainter {
 public:
  FlashPainter(const MotionView& view, const std::vector<Flash>& all, Drawing& drawing)
      : scene_(view.setup.scene), drawing_(drawing) {
    for (const Flash& flash : all)
      bounds_.include(flash.position);
    size_ = length(bounds_.size()) > 0 ? length(bounds_.size()) : 1;
    const double interval = view.hasMeasuredPlaces() && all.size() > 1
                                ? (all.back().time - all.front().time) / static_cast<double>(all.size() - 1)
                                : scene_.get(IntegratorsKey::interval);
    seconds_ = 1 / drawing.speedPerMetre.emplace(speedPerMetreFor(interval));
    // Changes are small, so they are enlarged by a round factor.
    double largest = 0;
    for (const Flash& flash : all)
      largest = std::max(largest, seconds_ * length(flash.change.value_or(Vec2{})));
    enlargement_ = largest > 1e-9 * size_ ? std::max(1.0, roundStep(0.05 * size_ / largest)) : 1;
    aside_ = 0.06 * size_ *
             Vec2{bounds_.x.size() < 1e-6 * size_ ? 1.0 : 0.0, bounds_.y.size() < 1e-6 * size_ ? -1.0 : 0.0};
    places_ =
        view.hasMeasuredPlaces()
            ? view.measured->name()
            : SeriesName{"exact",
                         MotionText::tr("one flash every %1").arg(withUnit(fractionOrDecimal(interval), "s")),
                         Look::Thin, true};
    changes_.text =
        enlargement_ == 1 ? "Δv" : MotionText::tr("Δv, enlarged %1 times").arg(significant(enlargement_));
  }

  void draw(const std::vector<Flash>& flashes, std::size_t back) {
    const bool showsVelocity = scene_.lists(IntegratorsKey::vectors, "velocity");
    const bool showsChange = scene_.lists(IntegratorsKey::vectors, "change");
    for (const Flash& flash : flashes) {
      if (flash.velocity && showsVelocity)
        drawVector(velocities_, flash.position, seconds_ * *flash.velocity);
      if (flash.change && showsChange)
        drawVector(changes_, flash.position + aside_, enlargement_ * seconds_ * *flash.change);
      const InSeries own(drawing_, places_);
      drawing_.add(Mark{flash.position, places_.tone});
      const Vec2 away = aside_ == Vec2{} ? flash.position - bounds_.centre() + Vec2{0, 0.3 * size_} : -aside_;
      drawing_.add(Label{flash.position, 'M' + subscriptDigits(&flash - flashes.data()), Role::Ink, away,
                         Label::Kind::Optional});
    }
    drawing_.legend.push_back(places_);
    if (showsVelocity)
      drawing_.legend.push_back(velocities_);
    if (showsChange)
      drawing_.legend.push_back(changes_);
    if (const auto i = static_cast<std::size_t>(scene_.get(IntegratorsKey::flash));
        showsVelocity && showsChange && i < flashes.size() && flashes[i].change)
      drawDifference(flashes, i, back);
    drawing_.frame(widened(bounds_, 0.08 * size_));
    if (showsVelocity || showsChange)
      drawScale();
  }

 private:
  void drawVector(const SeriesName& name, Vec2 from, Vec2 vector) {
    const InSeries own(drawing_, name);
    drawing_.add(Arrow{from, from + vector, {name.tone}});
  }

  /// The later velocity, the opposite of the earlier one at its tip, and the arrow that closes the triangle.
  /// It stands clear of the flashes, enlarged like the changes if there is room.
  void drawDifference(const std::vector<Flash>& flashes, std::size_t at, std::size_t back) {
    Vec2 before = seconds_ * flashes[at - back].velocity.value_or(Vec2{});
    Vec2 after = seconds_ * flashes[at + 1].velocity.value_or(Vec2{});
    const double longest = std::max(length(before), length(after));
    if (longest == 0)
      return;
    const double factor = Interval{0.15, 0.5}.contains(enlargement_ * longest / size_)
                              ? enlargement_
                              : std::max(1.0, roundStep(0.18 * size_ / longest));
    before = factor * before;
    after = factor * after;
    const Vec2 gap = aside_;  // on a straight path, the three would lie on one another
    Bounds own;
    for (const Vec2 corner : {Vec2{}, after, after + gap, after - before + 2 * gap})
      own.include(corner);
    const Vec2 start =
        bounds_.x.size() < 1.2 * bounds_.y.size()
            ? Vec2{bounds_.x.max + 0.3 * size_ - own.x.min, bounds_.y.centre() - own.y.centre()}
            : Vec2{bounds_.x.at(0.7) - own.x.centre(), bounds_.y.min - 0.04 * size_ - own.y.max};
    const Vec2 tip = start + after;
    const Vec2 end = tip - before;
    const bool isStraight = gap != Vec2{};
    const Vec2 inside =
        isStraight ? gap : (cross(after, end - start) < 0 ? -1.0 : 1.0) * perpendicular(after);
    const QString earlier = 'v' + subscriptDigits(at - back);
    const QString later = 'v' + subscriptDigits(at + 1);
    QString difference = "Δv" + subscriptDigits(at) + " = " + later + " − " + earlier;
    if (factor != 1)
      difference += '\n' + MotionText::tr("(enlarged %1 times)").arg(significant(factor));
    const InSeries ofVelocities(drawing_, velocities_);
    const InSeries ofChanges(drawing_, changes_);
    drawing_.add(Arrow{start, tip, {Role::Velocity}});
    drawing_.add(Arrow{tip + gap, end + gap, {Role::Velocity, Stroke::Hair}});
    drawing_.add(Arrow{start + 2 * gap, end + 2 * gap, {Role::Acceleration}});
    drawing_.addInView({lerp(start, tip, 0.6), later, Role::Velocity, -inside, Label::Kind::Plain});
    drawing_.addInView(
        {lerp(tip, end, 0.25) + gap, "−" + earlier, Role::Velocity, inside, Label::Kind::Plain});
    drawing_.addInView({lerp(start, end, 0.5) + 2 * gap, difference, Role::Acceleration,
                        isStraight ? inside : -after, Label::Kind::Plain});
    drawing_.frame({{start.x + own.x.min, start.x + own.x.max}, {start.y + own.y.min, start.y + own.y.max}});
  }

  void drawScale() {
    const double speed = roundStep(0.08 * size_ / seconds_);
    const Vec2 from{bounds_.x.min, bounds_.y.min - 0.14 * size_};
    const Vec2 to = from + Vec2{speed * seconds_, 0};
    drawing_.add(Arrow{from, to, {Role::Velocity}});
    drawing_.addInView({to,
                        MotionText::tr("scale: %1").arg(withUnit(significant(speed), "m/s")),
                        Role::Velocity,
                        {1, 0},
                        Label::Kind::Plain});
  }

  const Scene& scene_;
  Drawing& drawing_;
  Bounds bounds_;
  double size_ = 1;
  double seconds_ = 1;  ///< A velocity's arrow is the distance covered in this time.
  double enlargement_ = 1;
  Vec2 aside_;  ///< On a straight path, the changes stand beside it.
  SeriesName places_;
  SeriesName velocities_{"velocity", "v", Role::Velocity};
  SeriesName changes_{"change", {}, Role::Acceleration};
};

}  // namespace

void drawChronophotography(const MotionView& view, Frame& frame) {
  const std::size_t back = view.setup.scene.get(IntegratorsKey::differences) == "centred" ? 1 : 0;
  Drawing& drawing = frame.drawing;
  std::vector<Flash> flashes = flashesOf(view);
  FlashPainter painter(view, withDifferences(flashes, back), drawing);
  if (view.hasMeasuredPlaces()) {  // they all show at once, over the model
    const SeriesName model = view.setup.nameOf(0);
    const InSeries own(drawing, model);
    Path path{{}, {model.tone, Stroke::Curve}};
    for (const State& state :
         view.measured->hasBothCoordinates ? view.visibleTruth() : std::span<const State>())
      path.points.push_back(onPlane(inSpace(view.setup.system, state).position));
    if (!path.points.empty()) {
      drawing.add(std::move(path));
      drawing.legend.push_back(model);
    }
  } else {
    std::erase_if(flashes, [&](const Flash& flash) { return flash.time > view.now.time() * (1 + 1e-9); });
  }
  flashes = withDifferences(std::move(flashes), back);
  painter.draw(flashes, back);
  drawing.isForRuler = true;
  drawing.xTitle = "x (m)";
  drawing.yTitle = "y (m)";
  frame.arrangement = Arrangement::ByShape;
  frame.addTable(tableOf(flashes), 2);
  frame.sheet = pointsOf(flashes);
}

}  // namespace rebond
