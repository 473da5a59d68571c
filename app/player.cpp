#include "app/player.h"

namespace rebond {
namespace {

constexpr double secondsPerLine = 1;
constexpr double longestFrame = 0.25;  // seconds; after a stall, play goes on rather than catches up

}  // namespace

Player::Player(Document& document, const Appearance& appearance)
    : document_(document), appearance_(appearance) {
  timer_.setTimerType(Qt::PreciseTimer);
  timer_.setInterval(16);
  connect(&timer_, &QTimer::timeout, this, &Player::onTimer);
  transition_.setStartValue(0.0);
  transition_.setEndValue(1.0);
  transition_.setDuration(transitionMilliseconds);
  transition_.setEasingCurve(QEasingCurve::OutQuad);
  constexpr int easingMilliseconds = 450;
  easing_.setStartValue(0.0);
  easing_.setEndValue(1.0);
  easing_.setDuration(easingMilliseconds);
  easing_.setEasingCurve(QEasingCurve::InOutQuad);
  connect(&easing_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
    if (easing_.state() == QAbstractAnimation::Running)
      ease(progress.toDouble());
  });
  connect(&easing_, &QVariantAnimation::finished, this, [this] { document_.showPassing({}); });
  connect(&document, &Document::sceneChanged, &easing_, &QVariantAnimation::stop);
  connect(&transition_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
    if (transition_.state() == QAbstractAnimation::Running)
      document_.seek(document_.saved().moment.value_or(Moment{}), progress.toDouble());
  });
  connect(&document, &Document::stalled, this, [this] {
    transition_.stop();
    pause();
  });
  connect(&document, &Document::opened, this, [this] {
    transition_.stop();
    pause();
  });
}

void Player::play(Moment until) {
  until_ = until;
  owed_ = goesByLines() ? secondsPerLine / 2 : 0;
  clock_.start();
  timer_.start();
  emit playingChanged(true);
}

void Player::pause() {
  if (!isPlaying())
    return;
  timer_.stop();
  emit playingChanged(false);
}

void Player::toggle() {
  if (isPlaying()) {
    pause();
    return;
  }
  if (document_.isAtEnd())
    jumpTo({});
  play();
}

bool Player::easeFrom(const Scene& before) {
  const Scene& after = document_.saved().scene;
  if (!appearance_.animates() || document_.run() || !document_.fault().isEmpty() || before.lab != after.lab ||
      before.bodies == after.bodies ||
      !std::ranges::equal(before.bodies, after.bodies, {}, &Body::shape, &Body::shape))
    return false;
  easedFrom_ = before.bodies;
  easing_.start();
  ease(0);
  return true;
}

void Player::ease(double progress) {
  std::vector<Body> bodies = document_.saved().scene.bodies;
  for (std::size_t i = 0; i < std::min(bodies.size(), easedFrom_.size()); ++i) {
    bodies[i].position = bodies[i].position + (1 - progress) * (easedFrom_[i].position - bodies[i].position);
    bodies[i].angle += (1 - progress) * std::remainder(easedFrom_[i].angle - bodies[i].angle, 2 * pi);
  }
  document_.showPassing(std::move(bodies));
}

void Player::setSpeed(double factor) {
  speed_ = factor;
}

void Player::jumpTo(Moment moment) {
  pause();
  transition_.stop();
  document_.seek(moment);
}

void Player::stepForward() {
  pause();
  advanceOneStep();
}

void Player::stepBack() {
  const Moment now = document_.moment();
  jumpTo(now.traceStep > 0 || now.tick == 0 ? Moment{now.tick, std::max(0, now.traceStep - 1)}
                                            : Moment{now.tick - 1, Moment::last});
}

void Player::advanceOneStep() {
  if (document_.isAtEnd())
    return;
  const Moment now = document_.moment();
  const bool staysInTick = now.traceStep + 1 < document_.frame()->traceStepCount;
  const bool slides = staysInTick && appearance_.animates();
  transition_.stop();
  document_.seek(staysInTick ? Moment{now.tick, now.traceStep + 1} : Moment{now.tick + 1, 0}, slides ? 0 : 1);
  if (slides)
    transition_.start();
}

void Player::onTimer() {
  if (document_.isBusy())
    return;
  owed_ += speed_ * std::min(static_cast<double>(clock_.restart()) / 1000, longestFrame);
  const auto& run = document_.run();
  const double period = run && !goesByLines() ? run->h / run->pace : secondsPerLine;
  const double due = std::floor(owed_ / period);
  owed_ -= due * period;
  if (due > 0 && goesByLines())
    advanceOneStep();
  else if (due > 0)
    document_.seek({std::min({document_.moment().tick + static_cast<Tick>(due), until_.tick,
                              document_.isOpenEnded() ? until_.tick : document_.recorded()}),
                    0});
  if (document_.isAtEnd() || document_.moment() >= until_)
    pause();
}

}  // namespace rebond
