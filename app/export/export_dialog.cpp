#include "app/export/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollArea>

#include "app/export/output_dialogs.h"
#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "lessons/text/input_error.h"
#include "model/core/pulse.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

/// Thrown through an export to stop it.
struct Enough : std::exception {};
struct TooSlow : std::exception {};

constexpr qsizetype mostClipboardBytes = 20'000'000;

ExportJob completed(ExportJob job, const Progress& progress) {
  job.progress = progress;
  job.timeline.complete(progress);
  return job;
}

}  // namespace

ExportDialog::ExportDialog(Session& session, const Stage& stage, QWidget* parent, Recall recall)
    : QDialog(parent),
      session_(session),
      stage_(stage),
      timeline_(session.document.lendTimeline()),
      saved_(session.document.saved()),
      form_(new ExportForm(session, *session.document.frame(), recall)) {
  session.player.pause();
  saved_.moment = session.document.moment();
  setWindowTitle(tr("Export"));
  connect(form_, &ExportForm::changed, this, &ExportDialog::showPreview);
  connect(form_, &ExportForm::refused, status_, &QLabel::setText);
  auto* scroller = new QScrollArea;
  scroller->setWidget(form_);
  scroller->setWidgetResizable(true);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller->setFixedWidth(
      std::max(form_->minimumSizeHint().width() + 14, session.appearance.panelTheme().em(26)));

  preview_->setObjectName("preview");
  preview_->setAccessibleName(tr("Preview"));
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  preview_->setMinimumSize(360, 260);
  status_->setObjectName("status");
  status_->setWordWrap(true);

  auto* buttons = new QHBoxLayout;
  buttons->addWidget(status_, 1);
  addOutputButtons(*this, *buttons, session.appearance,
                   {[this] { sendToPrinter(); }, [this] { save(); }, [this] { copy(); }});

  auto* grid = new QGridLayout(this);
  grid->setSpacing(14);
  grid->addWidget(scroller, 0, 0);
  grid->addWidget(preview_, 0, 1);
  grid->addLayout(buttons, 1, 0, 1, 2);
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(0, 1);
  resize(QSize(1200, 760).boundedTo(parent->size()));
}

void ExportDialog::patiently(const std::function<void()>& work) {
  try {
    const PulseListener impatience([deadline = QDeadlineTimer(200)] {
      if (deadline.hasExpired())
        throw TooSlow();
    });
    work();
  } catch (const TooSlow&) {
    const QScopedValueRollback exporting(isExporting_, true);
    Task task([&](const Progress& /*progress*/) { work(); });
    awaitTask(isVisible() ? this : parentWidget(), task);
    if (!task.wait())
      throw InputError(tr("Stopped. This scene is slow to draw."));
  }
}

ExportJob ExportDialog::job(Format format) {
  ExportJob made{*timeline_, saved_, {}};
  Figure& figure = made.figure;
  const Options options = form_->options();
  if (format == Format::Gif && made.moment().tick > 0)
    made.saved.until.reset();  // it ends at this moment, not where a lesson's walk does
  figure.framing = made.saved.camera = stage_.scene().chosenFraming();
  figure.language = form_->language();
  readFigureOptions(options, format, specOf(made.saved.scene), figure, made.steps);
  made.addsSolution = options.has(flag::solution) && figure.withholding.answers;
  if (!figure.views.contains("scene"))
    figure.framing.reset();

  // A chart that was zoomed on screen keeps its ranges.
  Subject subject;
  std::vector<SeriesName> curves;
  patiently([&] {
    subject = made.subjectAt(made.moment());
    curves = made.curves();
  });
  figure.yRanges.resize(std::max(figure.yRanges.size(), subject.charts.size()));
  for (std::size_t i = 0; i < subject.charts.size(); ++i) {
    const Plot& plot = subject.charts[i].plot;
    if (const auto zoom = stage_.charts().chosenFraming(subject.charts[i].view)) {
      const Bounds seen = boundsAround(zoom->centre, zoom->size / 2);
      figure.xRange = figure.xRange.value_or(plot.x.valuesIn(seen.x));
      figure.yRanges[i] = figure.yRanges[i].value_or(plot.y.valuesIn(seen.y));
    }
  }
  form_->offerCurves(curves);
  chooseCurves(form_->options(), made);
  return made;
}

QByteArray ExportDialog::bytesOf(Format format, qsizetype most) {
  QByteArray bytes;
  try {
    const ExportJob made = job(format);
    const LanguageScope language(made.figure.language);
    patiently([&] {
      bytes.clear();
      exportTo(made, format, [&](const QByteArray& more) {
        bytes += more;
        if (bytes.size() > most)
          throw Enough();
      });
    });
  } catch (const Enough&) {
    bytes.truncate(most);
  }
  return bytes;
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
  showPreview();
}

void ExportDialog::previewPicture() {
  const ExportJob shown = job(form_->format());
  const QSize pixels = pixelsOf(shown.figure.centimetres, shown.figure.dpi);
  QImage image;
  {
    const LanguageScope language(shown.figure.language);
    patiently([&, room = preview_->size() * devicePixelRatio()] {
      const Artwork page = pagesOf(shown).front();
      const double fit =
          std::min(room.width() / page.centimetres.width(), room.height() / page.centimetres.height());
      image = toImage(page, std::max(1, qFloor(centimetresPerInch * fit)));
    });
  }
  image.setDevicePixelRatio(devicePixelRatio());
  preview_->setPixmap(QPixmap::fromImage(image));
  if (form_->format() == Format::Png && shown.steps <= Sequencing::Files)
    status_->setText(tr("%L1 × %L2 pixels").arg(pixels.width()).arg(pixels.height()));
  else if (form_->format() == Format::Gif)
    status_->setText(
        tr("The animation goes from the start to this moment, or through the algorithm's steps."));
}

void ExportDialog::showPreview() {
  if (isExporting_)
    return;
  const Format format = form_->format();
  preview_->setAlignment(isData(format) ? Qt::AlignTop | Qt::AlignLeft : Qt::AlignCenter);
  status_->clear();
  try {
    if (isData(format))
      preview_->setText(QString::fromUtf8(bytesOf(format, 30'000)).section('\n', 0, 45));
    else
      previewPicture();
    setStyleFlag(status_, "warning", false);
  } catch (const InputError& error) {
    status_->setText(error.cause());
    setStyleFlag(status_, "warning", true);
  }
}

void ExportDialog::copy() {
  attempt(parentWidget(), [this] {
    auto content = std::make_unique<QMimeData>();
    const Format format = form_->format();
    if ((isData(format) || format == Format::Tex) && isVisible()) {
      const QByteArray text = bytesOf(format, mostClipboardBytes);
      if (text.size() == mostClipboardBytes)
        throw InputError(tr("There is too much data for the clipboard. Save it as a file."));
      content->setText(QString::fromUtf8(text));
      if (format == Format::Csv)
        content->setData("text/csv", text);
    } else {
      const QByteArray png = bytesOf(Format::Png);
      content->setImageData(QImage::fromData(png));
      content->setData("image/png", png);  // as it is, with its size in centimetres
      if (format == Format::Svg)
        content->setData("image/svg+xml", bytesOf(Format::Svg));
    }
    QApplication::clipboard()->setMimeData(content.release());
    status_->setText(tr("Copied to the clipboard."));
  });
}

void ExportDialog::save() {
  const QString extension = formatNames().at(static_cast<qsizetype>(form_->format()));
  const QString name = QString::fromStdString(saved_.scene.lab) + '-' +
                       form_->options().value(flag::view).section(',', 0, 0) + '.' + extension;
  const QString path =
      askFileToWrite(this, windowTitle(), QDir(session_.preferences.exportFolder()).filePath(name),
                     form_->formatTitle() + " (*." + extension + ')', extension);
  std::optional<ExportJob> made;
  QStringList files;
  if (path.isEmpty() ||
      !attempt(this, [&] { files = filesOf(made.emplace(job(formatOfFile(path))), path); }) || !made)
    return;
  files.removeIf([&](const QString& file) { return file == path || !QFileInfo::exists(file); });
  if (!files.isEmpty() && !confirm(this, tr("%1 already exists. Replace the files that go with this one?")
                                             .arg(QFileInfo(files.first()).fileName())))
    return;

  const QScopedValueRollback exporting(isExporting_, true);
  const Outcome outcome = withProgress(
      this, [&](const Progress& progress) { exportFile(completed(*made, progress), path); },
      form_->language());
  if (outcome == Outcome::Cancelled)
    status_->setText(tr("Cancelled. No file was changed."));
  if (outcome == Outcome::Done) {
    session_.preferences.setExportFolder(QFileInfo(path).path());
    accept();
  }
}

void ExportDialog::sendToPrinter() {
  attempt(this, [this] {
    const ExportJob made = job(Format::Pdf);
    const QScopedValueRollback exporting(isExporting_, true);
    askAndPrint(this, false, form_->language(), [&](QPagedPaintDevice& printer, const Progress& progress) {
      print(pagesOf(completed(made, progress)), printer);
    });
  });
}

}  // namespace rebond
