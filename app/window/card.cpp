#include "app/window/card.h"

#include "lessons/text/input_error.h"
#include "views/labs/registry.h"
#include "views/render/primitive_painter.h"
#include "views/render/scene_painter.h"
#include "views/render/stroking.h"
#include "views/run/compose.h"

namespace rebond {
namespace {

constexpr Tick mostThumbnailTicks = 20'000;
constexpr Tick openEndedThumbnailTick = 150;
constexpr std::chrono::milliseconds longestWait{300};  // a heavier scene gets the icon

/// A frame with no word in it, since none could be read at this size: its first curves, or else its scene.
Drawing wordless(const Frame& frame) {
  Drawing drawing;
  if (frame.arrangement != Arrangement::LargeSceneAbove && !frame.charts.empty() &&
      !frame.charts.front().plot.series.empty() && !frame.charts.front().plot.hasBars()) {
    const Plot& plot = frame.charts.front().plot;
    for (const Series& series : plot.series) {
      if (series.isLine())
        drawing.add(Path{*series.points, {series.name.tone, Stroke::Curve}});
      for (const Vec2 point : series.isMarked() ? *series.points : std::vector<Vec2>())
        drawing.add(Mark{point, series.name.tone});
    }
    drawing.frame({plot.x.range, plot.y.range});
    drawing.toScale = false;
    return drawing;
  }
  std::ranges::copy_if(frame.drawing.items, std::back_inserter(drawing.items),
                       [](const Item& item) { return !std::holds_alternative<Label>(item.content); });
  drawing.focus = frame.drawing.focus;
  drawing.turn = frame.drawing.turn;
  return drawing;
}

Drawing thumbnailDrawing(const SavedScene& saved) {
  Timeline timeline(startLab(saved.scene), saved.scene.inputs);
  if (timeline.run().value_or(Run{}).isOpenEnded)
    timeline.aimAt(openEndedThumbnailTick);
  timeline.record(mostThumbnailTicks);
  return wordless(compose(timeline, saved, specOf(saved.scene), finalMoment));
}

}  // namespace

Card::Card(const Appearance& appearance, Content content)
    : appearance_(appearance), content_(std::move(content)) {
  const Theme& theme = appearance.panelTheme();
  setFixedSize(theme.em(19.5), theme.em(17.6));
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
  setAccessibleName(content_.title);
  setAccessibleDescription(content_.detail);
}

QPixmap Card::thumbnail(QSize size) const {
  const Theme theme = appearance_.panelTheme().scaled(0.7);
  QPixmap picture(size * devicePixelRatio());
  picture.setDevicePixelRatio(devicePixelRatio());
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  const QRect page({}, size);
  QRect sign(0, 0, theme.em(4), theme.em(4));
  sign.moveCenter(page.center());
  try {
    if (content_.scene) {
      Drawing drawing;
      Task drawingIt([&](const Progress& /*progress*/) { drawing = thumbnailDrawing(content_.scene()); });
      if (!drawingIt.endsBy(QDeadlineTimer(longestWait)))
        drawingIt.askToStop();
      if (!drawingIt.wait())
        throw InputError({});
      PrimitivePainter(painter, cameraFor(drawing, page, theme), theme,
                       isHeavy(drawing.items) ? Medium::Screen : Medium::File)
          .paint(drawing.items);
    } else {
      appearance_.icon("add", theme.accent).paint(&painter, sign);
    }
  } catch (const InputError&) {
    appearance_.icon("rebond").paint(&painter, sign);  // the lesson tells its fault when it opens
  }
  painter.end();
  return picture;
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = appearance_.panelTheme();
  const int pictureHeight = theme.em(10.2);
  if (thumbnail_.isNull())
    thumbnail_ = thumbnail({width() - 4, pictureHeight - 2});
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(hasFocus() || underMouse() ? QPen(theme.accent, 2) : QPen(theme.border));
  painter.setBrush(theme.page);
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
  painter.drawPixmap(2, 2, thumbnail_);
  painter.fillRect(QRectF(2, pictureHeight, width() - 4, 1), theme.border);
  painter.fillRect(QRectF(2, pictureHeight - 1, (width() - 4) * std::min(content_.progress, 1.0), 4),
                   theme.accent);

  QRect room = rect().adjusted(theme.em(0.9), pictureHeight + theme.em(0.65), -theme.em(0.9), -theme.em(0.3));
  QRect used;
  painter.setFont(theme.font(TextSize::Normal, QFont::DemiBold));
  painter.setPen(theme.textColour());
  painter.drawText(room, Qt::TextWordWrap,
                   painter.fontMetrics().elidedText(content_.title, Qt::ElideRight, 17 * room.width() / 10),
                   &used);
  room.setTop(used.bottom() + theme.em(0.3));
  painter.setFont(theme.font(TextSize::Small));
  painter.setPen(theme.textColour(Role::Muted));
  painter.drawText(room, Qt::TextWordWrap, content_.detail);
}

}  // namespace rebond
