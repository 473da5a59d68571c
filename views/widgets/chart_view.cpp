#include "views/widgets/chart_view.h"

#include <QMouseEvent>

#include "lessons/text/numbers.h"
#include "views/render/chart_stack.h"
#include "views/render/plain_text.h"
#include "views/render/primitive_painter.h"
#include "views/render/stroking.h"

namespace rebond {
namespace {

/// The measured point of a series that is nearest in time.
Vec2 nearestTick(const Series& series, double time) {
  const std::vector<Vec2>& points = *series.atTicks;
  const auto after = std::ranges::lower_bound(points, time, {}, &Vec2::x);
  if (after == points.begin() || after == points.end())
    return after == points.begin() ? points.front() : points.back();
  return after->x - time < time - (after - 1)->x ? *after : *(after - 1);
}

/// Those of the run, which have a value at each tick.
std::vector<Series> measuredSeries(const Plot& plot) {
  std::vector<Series> measured;
  std::ranges::copy_if(plot.series, std::back_inserter(measured),
                       [](const Series& series) { return series.atTicks != nullptr; });
  return measured;
}

/// The nearest time at which any of them has a step.
double timeNear(const std::vector<Series>& measured, double time) {
  return nearestTick(std::ranges::min(
                         measured, {},
                         [&](const Series& series) { return std::abs(nearestTick(series, time).x - time); }),
                     time)
      .x;
}

std::optional<Interval> chosenIn(const std::map<QString, Interval>& ranges, const QString& key) {
  return ranges.contains(key) ? std::optional(ranges.at(key)) : std::nullopt;
}

}  // namespace

ChartView::ChartView(const Appearance& appearance) : appearance_(appearance) {
  setMouseTracking(true);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(200, 120);
  appearance.follow(this, [this] {
    setAccessibleName(tr("Charts"));
    panes_.clear();
    arrange();
  });
}

void ChartView::showFrame(std::shared_ptr<const Frame> frame) {
  frame_ = std::move(frame);
  arrange();
}

void ChartView::fit() {
  chosenX_.clear();
  chosenY_.clear();
  gesture_.reset();
  arrange();
}

std::optional<Framing> ChartView::chosenFraming(const QString& view) const {
  for (std::size_t i = 0; i < panes_.size(); ++i) {
    if (frame_->charts[i].view == view && chosenX_.contains(panes_[i].plot.x.title))
      return panes_[i].camera.framing();
  }
  return std::nullopt;
}

void ChartView::arrange() {
  const Theme& theme = appearance_.theme();
  std::vector<Chart> charts;
  for (const Chart& chart : frame_ ? std::span(frame_->charts) : std::span<const Chart>())
    charts.push_back(
        {chart.view,
         reframed(chart.plot, chosenIn(chosenX_, chart.plot.x.title), chosenIn(chosenY_, chart.view)),
         chart.cursor});
  const std::vector<ChartPlacement> placements = stackCharts(charts, rect(), theme);
  std::vector<Pane> wanted(charts.size());
  for (std::size_t i = 0; i < charts.size(); ++i) {
    Pane& pane =
        wanted[i] = {charts[i].plot, placements[i], chartCamera(charts[i].plot, placements[i], theme), {}};
    if (i < panes_.size() && pane.plot == panes_[i].plot && pane.placement == panes_[i].placement)
      pane.picture = panes_[i].picture;
  }
  panes_ = std::move(wanted);
  update();
  emit arranged();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = appearance_.theme();
  QPainter painter(this);
  if (panes_.empty())
    painter.fillRect(rect(), theme.page);
  for (std::size_t i = 0; i < panes_.size(); ++i) {
    Pane& pane = panes_[i];
    const QRectF& page = pane.placement.page;
    if (pane.picture.isNull() || pane.picture.devicePixelRatio() != devicePixelRatio()) {
      pane.picture =
          QPixmap(qCeil(page.width() * devicePixelRatio()), qCeil(page.height() * devicePixelRatio()));
      pane.picture.setDevicePixelRatio(devicePixelRatio());
      pane.picture.fill(theme.page);
      Canvas canvas(&pane.picture);
      canvas.painter().translate(-page.topLeft());
      paintPlot(canvas, pane.plot, pane.placement, theme, Medium::Screen);
    }
    painter.drawPixmap(page.topLeft(), pane.picture);

    paintCursor(painter, frame_->charts[i], pane.camera, theme, Medium::Screen);
  }
  if (pointer_ && !gesture_)
    paintReadOut(painter, *pointer_);
}

std::optional<std::size_t> ChartView::paneAt(QPointF pixel) const {
  for (std::size_t i = 0; i < panes_.size(); ++i) {
    if (panes_[i].camera.area.adjusted(-6, 0, 6, 0).contains(pixel) && !panes_[i].plot.series.empty() &&
        !panes_[i].plot.hasBars())
      return i;
  }
  return std::nullopt;
}

std::vector<Phrase> ChartView::readOutAt(QPointF pixel) const {
  const auto index = paneAt(pixel);
  if (!index || !frame_->charts[*index].cursor)
    return {};
  const Pane& pane = panes_[*index];
  const std::vector<Series> measured = measuredSeries(pane.plot);
  if (measured.empty())
    return {};
  const double time = timeNear(measured, std::min(pane.camera.toWorld(pixel).x, pane.plot.drawnUntil));
  const auto clock = [&](double t) {
    return "t = " + withUnit(significant(t, 5), pane.plot.x.title.endsWith("(s)") ? "s" : "");
  };
  std::vector<Phrase> lines{{clock(time), Role::Muted}};
  for (const Series& series : measured) {
    const Vec2 point = nearestTick(series, time);
    // A run with another h has its steps at other times.
    const QString when = std::abs(point.x - time) > 1e-9 * time ? " (" + clock(point.x) + ')' : QString();
    if (time <= series.atTicks->back().x * (1 + 1e-9))
      lines.push_back({tr("%1: %2").arg(series.name.text, significant(point.y, 5)) + when, series.name.tone});
  }
  return lines;
}

void ChartView::paintReadOut(QPainter& painter, QPointF pointer) const {
  const std::vector<Phrase> lines = readOutAt(pointer);
  if (lines.empty())
    return;
  const Theme& theme = appearance_.theme();
  const QFont font = theme.font(TextSize::Small, QFont::Medium);
  const Pane& pane = panes_[paneAt(pointer).value_or(0)];
  const std::vector<Series> measured = measuredSeries(pane.plot);
  const double time = timeNear(measured, std::min(pane.camera.toWorld(pointer).x, pane.plot.drawnUntil));
  Items marks;
  for (const Series& series : measured)
    marks.emplace_back(Mark{nearestTick(series, time), series.name.tone, Mark::Kind::Point});
  PrimitivePainter(painter, pane.camera, theme, Medium::Screen).paint(marks);

  const double lineHeight = theme.em(1.3);
  const double padding = theme.em(0.5);
  double widest = 0;
  for (const Phrase& line : lines)
    widest = std::max(widest, textSize(line.text, font).width());
  QRectF box(pointer + QPointF(2 * padding, 2 * padding),
             QSizeF(widest + 2 * padding, static_cast<double>(lines.size()) * lineHeight + 2 * padding));
  if (box.right() > width())
    box.moveRight(pointer.x() - 2 * padding);
  box.moveTo(std::max(box.left(), 1.0), std::min(box.top(), height() - box.height() - 1));
  painter.setPen(theme.border);
  painter.setBrush(theme.page);
  painter.drawRoundedRect(box, 6, 6);
  QRectF row(box.topLeft() + QPointF(padding, padding), QSizeF(widest, lineHeight));
  for (const Phrase& line : lines) {
    paintText(painter, row, Qt::AlignLeft, line.text, font, theme.textColour(line.tone));
    row.translate(0, lineHeight);
  }
}

bool ChartView::isOnCursor(std::size_t pane, QPointF pixel) const {
  const std::optional<double> cursor = frame_->charts[pane].cursor;
  return cursor && std::abs(panes_[pane].camera.toPixels({*cursor, 0}).x() - pixel.x()) < 8;
}

void ChartView::look(std::size_t pane, const Camera& camera) {
  chosenX_[panes_[pane].plot.x.title] = camera.visible().x;
  chosenY_[frame_->charts[pane].view] = camera.visible().y;
  arrange();
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
  if (const auto pane = paneAt(event->position()))
    gesture_ = Gesture{*pane, event->position(), panes_[*pane].camera, isOnCursor(*pane, event->position())};
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = event->position();
  update();
  if (!gesture_ || gesture_->pane >= panes_.size()) {
    const auto pane = paneAt(event->position());
    setCursor(pane && isOnCursor(*pane, event->position()) ? Qt::SizeHorCursor : Qt::CrossCursor);
    return;
  }
  const QPointF travel = event->position() - gesture_->pressedAt;
  gesture_->hasMoved = gesture_->hasMoved || travel.manhattanLength() > 3;
  if (gesture_->scrubs)
    emit timeChosen(gesture_->camera.toWorld(event->position()).x);
  else if (gesture_->hasMoved)
    look(gesture_->pane, gesture_->camera.panned(travel));
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
  if (gesture && !gesture->hasMoved && gesture->pane < panes_.size() && frame_->charts[gesture->pane].cursor)
    emit timeChosen(gesture->camera.toWorld(event->position()).x);
  update();
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
  fit();
}

void ChartView::wheelEvent(QWheelEvent* event) {
  const double factor = std::pow(1.2, event->angleDelta().y() / 120.0);
  const Vec2 factors{event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : factor,
                     event->modifiers().testFlag(Qt::ControlModifier) ? 1 : factor};
  if (const auto pane = paneAt(event->position()))
    look(*pane, panes_[*pane].camera.zoomed(event->position(), factors));
}

void ChartView::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  update();
}

}  // namespace rebond
