#include "app/export/sequence.h"

#include <set>

#include <QCoreApplication>

#include "app/export/figure_options.h"
#include "lessons/text/input_error.h"
#include "lessons/text/numbers.h"
#include "views/render/figure_title.h"
#include "views/render/gif_writer.h"
#include "views/render/plain_text.h"

namespace rebond {
namespace {

struct SequenceText {
  Q_DECLARE_TR_FUNCTIONS(SequenceText)
};

constexpr int mostSteps = 500;
constexpr double gifRate = 25;         // frames a second
constexpr Interval gifSeconds{2, 20};  // a shorter run is slowed down, and a longer one sped up
constexpr int stepDelay = 150;         // hundredths of a second
constexpr int lastDelay = 100;         // more, before it starts again

/// Gives each moment's subject the camera and the room for a caption that all of them need.
class Sequence {
 public:
  Sequence(const ExportJob& job, std::vector<Moment> moments, bool areSteps)
      : job_(job), moments_(std::move(moments)), areSteps_(areSteps) {
    const Theme theme = themeFor(job.figure);
    std::set<std::pair<double, double>> points;
    std::set<std::tuple<double, double, double, double, QString, Label::Kind>> labels;
    for (std::size_t i = 0; i < moments_.size(); i += areSteps ? 1 : 1 + moments_.size() / 40) {
      const Subject subject = subjectOf(i);
      captionLines_ = std::max(
          captionLines_,
          captionLinesOf(subject.caption, job.figure.centimetres.width() * pixelsPerCentimetre, theme));
      if (const std::optional<Drawing>& drawing = subject.drawing) {
        // Each once: every figure gets them all, and steps repeat most of them.
        std::ranges::copy_if(
            drawing->focus, std::back_inserter(all_.focus),
            [&](Vec2 at) { return points.emplace(at.x, at.y).second; }, &Tagged<Vec2>::content);
        std::ranges::copy_if(
            drawing->margin, std::back_inserter(all_.margin),
            [&](const Label& label) {
              return labels
                  .emplace(label.at.x, label.at.y, label.towards.x, label.towards.y, label.text, label.kind)
                  .second;
            },
            &Tagged<Label>::content);
        all_.badge = drawing->badge.text.size() > all_.badge.text.size() ? drawing->badge : all_.badge;
        holdsStill_ = holdsStill_ && drawing->turn == 0 && drawing->toScale && !drawing->followsSubject;
      }
    }
  }

  std::size_t size() const { return moments_.size(); }
  Moment momentOf(std::size_t i) const { return moments_[i]; }
  Subject operator[](std::size_t i) const {
    Subject subject = subjectOf(i);
    subject.captionLines = captionLines_;
    if (subject.drawing && holdsStill_) {
      subject.drawing->focus = all_.focus;
      subject.drawing->margin = all_.margin;
      subject.drawing->roomForBadge = all_.badge.text;
    }
    return subject;
  }

 private:
  Subject subjectOf(std::size_t i) const {
    Subject subject = job_.subjectAt(moments_[i]);
    const double seconds = static_cast<double>(moments_[i].tick) * job_.timeline.run().value_or(Run{}).h;
    subject.caption =
        areSteps_
            ? QString("%1. %2").arg(i + 1).arg(job_.figure.withholding.answers ? QString() : subject.caption)
            : clockText(seconds);
    subject.caption.replace(" = ", unbroken(" = "));
    subject.showsCaption = subject.showsCursor = true;
    return subject;
  }

  const ExportJob& job_;
  std::vector<Moment> moments_;
  bool areSteps_;
  Drawing all_;
  int captionLines_ = 1;
  bool holdsStill_ = true;
};

std::vector<Artwork> stepPanels(ExportJob job, QSizeF centimetres) {
  job.figure.centimetres = centimetres;
  job.figure.title.clear();
  return stepFigures(job);
}

/// Framed, in rows, under the job's title.
Artwork sheetOf(const ExportJob& job, std::span<const Artwork> panels, int columns) {
  const int count = static_cast<int>(panels.size());
  const int rows = (count + columns - 1) / columns;
  const QSizeF panel = panels.front().page().size();
  Figure figure = job.figure;
  figure.centimetres = panels.front().centimetres;
  const Theme theme = themeFor(figure);
  const QFont font = theme.font(TextSize::Title, QFont::DemiBold);
  const QRectF room(0, 0, columns * panel.width(), 8 * font.pixelSize());
  const double top =
      paintTitle(nullptr, room, figure, font, theme) + (figure.title.isEmpty() ? 0 : theme.em(0.7));

  Artwork sheet = job.artworkOf({}, job.moment());
  sheet.centimetres = QSizeF(room.width(), top + rows * panel.height()) / pixelsPerCentimetre;
  sheet.paint = [=, figures = std::vector(panels.begin(), panels.end()),
                 progress = job.progress](Canvas& canvas) {
    QPainter& painter = canvas.painter();
    paintTitle(&painter, room, figure, font, theme);
    for (int i = 0; i < count; ++i) {
      const int row = i / columns;
      progress(1.0 * i / count);
      painter.save();
      const QScopeGuard restoring([&] { painter.restore(); });
      painter.translate(i % columns * panel.width(), top + row * panel.height());
      figures[i].paint(canvas);
      painter.setPen(QPen(theme.border, 0.5 * theme.linePixels));
      painter.setBrush(Qt::NoBrush);
      painter.drawRect(QRectF({}, panel).adjusted(0.5, 0.5, -0.5, -0.5));
    }
  };
  return sheet;
}

std::vector<Moment> runMoments(const ExportJob& job, double h) {
  const Tick asked = job.saved.until.value_or(job.moment()).tick;
  job.timeline.aimAt(asked > 0 ? asked : Moment::last);  // from the start, the whole run is meant
  const Tick last = job.timeline.goal();
  job.timeline.complete(job.progress);
  const int frames = static_cast<int>(std::lround(gifRate * gifSeconds.clamp(static_cast<double>(last) * h)));
  std::vector<Moment> moments(frames + 1);
  for (int i = 0; i <= frames; ++i)
    moments[i] = {std::llround(static_cast<double>(last) * i / frames), 0};
  return moments;
}

}  // namespace

// A run with no saved moment is stepped through at its first tick.
auto stepMoments(const ExportJob& job) -> std::vector<Moment> {
  const Tick tick = job.moment().tick >= Moment::last ? 0 : job.moment().tick;
  if (job.timeline.run() && job.timeline.frameAt({tick, 0}).traceStepCount == 1)
    throw InputError(SequenceText::tr(
        "This moment has no steps. Turn on “Step line by line”, or write --set inside=true."));
  const int count = job.frameAt({tick, 0}).traceStepCount;
  if (count > mostSteps)
    throw InputError(
        SequenceText::tr("The algorithm has %L1 steps here, and the limit for a sequence is %L2.")
            .arg(count)
            .arg(mostSteps));
  std::vector<Moment> moments(count);
  for (int step = 0; step < count; ++step)
    moments[step] = {tick, job.figure.withholding.answers ? Moment::last : step};
  return moments;
}

auto heldStill(const ExportJob& job, std::vector<Moment> moments, bool areSteps) -> std::vector<Subject> {
  const Sequence sequence(job, std::move(moments), areSteps);
  std::vector<Subject> subjects;
  subjects.reserve(sequence.size());
  for (std::size_t i = 0; i < sequence.size(); ++i)
    subjects.push_back(sequence[i]);
  return subjects;
}

std::vector<Artwork> stepFigures(const ExportJob& job) {
  const Sequence sequence(job, stepMoments(job), true);
  std::vector<Artwork> figures;
  figures.reserve(sequence.size());
  for (std::size_t i = 0; i < sequence.size(); ++i)
    figures.push_back(job.artworkOf(sequence[i], sequence.momentOf(i)));
  return figures;
}

Artwork stepSheet(const ExportJob& job) {
  const std::vector<Artwork> panels =
      stepPanels(job, {std::max(8.0, job.figure.centimetres.width() / 2),
                       std::max(7.5, 0.75 * job.figure.centimetres.height())});
  const int count = static_cast<int>(panels.size());
  return sheetOf(job, panels,
                 std::min(count, std::max(2, static_cast<int>(std::lround(std::sqrt(count / 1.5))))));
}

auto stepPages(const ExportJob& job) -> std::vector<Artwork> {
  constexpr double margin = 1.5;                    // centimetres
  const bool isWide = job.figure.views.size() > 1;  // with charts, a step takes the width of the page
  const std::size_t each = isWide ? 2 : 6;
  const std::vector<Artwork> panels = stepPanels(job, isWide ? QSizeF(18, 12) : QSizeF(9, 8));
  const std::size_t count = (panels.size() + each - 1) / each;
  std::vector<Artwork> pages;
  pages.reserve(count);
  for (std::size_t first = 0; first < panels.size(); first += each) {
    Artwork page =
        sheetOf(job, std::span(panels).subspan(first, std::min(each, panels.size() - first)), isWide ? 1 : 2);
    page.centimetres = a4Centimetres;
    page.paint = [sheet = page.paint, foot = page.page().adjusted(0, page.page().height() - 60, 0, -20),
                  theme = themeNamed(job.figure.theme).forFiles(),
                  number = QString("%1 / %2").arg(pages.size() + 1).arg(count)](Canvas& canvas) {
      paintText(canvas.painter(), foot, Qt::AlignHCenter, number, theme.font(TextSize::Small),
                theme.textColour(Role::Muted));
      canvas.painter().save();
      const QScopeGuard restoring([&] { canvas.painter().restore(); });
      canvas.painter().translate(margin * pixelsPerCentimetre, margin * pixelsPerCentimetre);
      sheet(canvas);
    };
    pages.push_back(std::move(page));
  }
  return pages;
}

void writeGif(const ExportJob& job, const ByteSink& sink) {
  const std::optional<Run>& run = job.timeline.run();
  const bool bySteps = !run || job.steps != Sequencing::One;
  const Sequence sequence(job, bySteps ? stepMoments(job) : runMoments(job, run.value_or(Run{}).h), bySteps);
  Figure opaque = job.figure;
  opaque.isTransparent = false;
  const auto imageOf = [&](std::size_t i) { return toImage(artworkOf(sequence[i], opaque), opaque.dpi); };
  QList<QImage> samples;
  for (std::size_t i = 0; i <= 4; ++i) {
    job.progress(0);
    samples << imageOf(i * (sequence.size() - 1) / 4);
  }
  GifWriter gif(std::exchange(samples, {}), sink);
  for (std::size_t i = 0; i < sequence.size(); ++i) {
    job.progress(static_cast<double>(i) / static_cast<double>(sequence.size()));
    gif.add(imageOf(i), (bySteps ? stepDelay : static_cast<int>(100 / gifRate)) +
                            (i + 1 == sequence.size() ? lastDelay : 0));
  }
  gif.finish();
}

}  // namespace rebond
