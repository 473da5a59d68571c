#include "app/export/export_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QProgressDialog>

#include "app/window/prompts.h"
#include "lessons/format/input_error.h"
#include "lessons/format/numbers.h"
#include "views/labs/registry.h"

namespace rebond {
namespace {

/// Thrown through an export to stop it.
struct Stopped : std::exception {};

constexpr qsizetype mostClipboardBytes = 20'000'000;

}  // namespace

ExportDialog::ExportDialog(Session& session, const Stage& stage, QWidget* parent)
    : QDialog(parent), session_(session), stage_(stage) {
  session.player.pause();
  setWindowTitle(tr("Export"));
  std::vector<ViewSpec> themes;
  for (const QString& id : themeIds())
    themes.push_back({id, themeTitle(id)});
  view_ = addChoice("view", tr("Figure"), specOf(session.document.scene()).views);
  format_ = addChoice("format", tr("Format"),
                      {{"pdf", tr("PDF (vector)")},
                       {"svg", tr("SVG (vector)")},
                       {"png", tr("PNG (pixels)")},
                       {"csv", tr("CSV (data)")}});
  theme_ = addChoice("theme", tr("Theme"), themes);
  pictureOnly_ = {theme_, addNumber("width", tr("Width"), "cm", {2, 500}, width_),
                  addNumber("height", tr("Height"), "cm", {2, 500}, height_)};
  dpiField_ = addNumber("dpi", tr("Resolution"), tr("dpi"), {10, 4800}, dpi_);

  preview_->setObjectName("preview");
  preview_->setAccessibleName(tr("Preview"));
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  preview_->setMinimumSize(360, 260);
  status_->setObjectName("status");
  status_->setWordWrap(true);
  QPushButton* copyButton = makeButton(session.appearance, "copy", [] { return tr("Copy"); });
  QPushButton* saveButton = makeButton(session.appearance, "save", [] { return tr("Save…"); });
  QPushButton* closeButton = makeButton(session.appearance, "close", [] { return tr("Close"); });
  saveButton->setProperty("primary", true);
  saveButton->setDefault(true);
  connect(copyButton, &QPushButton::clicked, this, &ExportDialog::copy);
  connect(saveButton, &QPushButton::clicked, this, &ExportDialog::save);
  connect(closeButton, &QPushButton::clicked, this, &QDialog::reject);

  auto* grid = new QGridLayout(this);
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(status_, 1);
  for (QPushButton* button : {closeButton, copyButton, saveButton})
    buttons->addWidget(button);
  grid->setSpacing(14);
  grid->addLayout(form_, 0, 0);
  grid->addWidget(preview_, 0, 1);
  grid->addLayout(buttons, 1, 0, 1, 2);
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(0, 1);
  resize(QSize(1020, 560).boundedTo(parent->size()));
}

QComboBox* ExportDialog::addChoice(const char* name, const QString& label,
                                   const std::vector<ViewSpec>& options) {
  auto* combo = new QComboBox;
  combo->setObjectName(name);
  for (const auto& [id, title] : options)
    combo->addItem(title, id);
  const QString key = QString("export/") + name;
  combo->setCurrentIndex(std::max(0, combo->findData(session_.preferences.layout(key))));
  connect(combo, &QComboBox::currentIndexChanged, this, [=, this] {
    session_.preferences.setLayout(key, combo->currentData());
    showPreview();
  });
  form_->addRow(label, combo);
  return combo;
}

NumberField* ExportDialog::addNumber(const char* name, const QString& label, const QString& unit,
                                     Interval allowed, double& value) {
  const QString key = QString("export/") + name;
  if (const double remembered = session_.preferences.layout(key).toDouble(); allowed.contains(remembered))
    value = remembered;
  auto* field = new NumberField(allowed, unit);
  field->setObjectName(name);
  field->showValue(withUnit(significant(value), unit));
  connect(field, &NumberField::refused, status_, &QLabel::setText);
  connect(field, &NumberField::entered, this, [=, &value, this](double entered) {
    value = entered;
    field->showValue(withUnit(significant(value), unit));
    session_.preferences.setLayout(key, value);
    showPreview();
  });
  form_->addRow(label, field);
  return field;
}

Figure ExportDialog::figure() const {
  const QString view = view_->currentData().toString();
  return {view,
          {width_, height_},
          qRound(dpi_),
          theme_->currentData().toString(),
          view == "scene" ? stage_.scene().chosenFraming() : stage_.charts().chosenFraming(view)};
}

QByteArray ExportDialog::bytesOf(Format format, qsizetype most) {
  QByteArray bytes;
  try {
    exportTo(session_.document.timeline(), moment(), figure(), format, [&](const QByteArray& more) {
      bytes += more;
      if (bytes.size() > most)
        throw Stopped();
    });
  } catch (const Stopped&) {
    bytes.truncate(most);
  }
  return bytes;
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) {
  showPreview();
}

void ExportDialog::showPreview() {
  const bool isData = format() == Format::Csv;
  for (QWidget* control : pictureOnly_)
    control->setEnabled(!isData);
  dpiField_->setEnabled(format() == Format::Png);
  preview_->setAlignment(isData ? Qt::AlignTop | Qt::AlignLeft : Qt::AlignCenter);
  if (isData) {
    preview_->setText(QString::fromUtf8(bytesOf(Format::Csv, 30'000)).section('\n', 0, 30));
    status_->setText(view_->currentIndex() == 0 ? tr("All the measurements, in full precision.")
                                                : tr("The chart's data, in full precision."));
    return;
  }
  Figure small = figure();
  const QSize pixels = small.pixels();
  status_->setText(format() == Format::Png ? tr("%L1 × %L2 pixels").arg(pixels.width()).arg(pixels.height())
                                           : QString());
  small.dpi = std::max(1, qFloor(2.54 * devicePixelRatio() *
                                 std::min(preview_->width() / width_, preview_->height() / height_)));
  QPixmap picture =
      QPixmap::fromImage(figureImage(session_.document.timeline().frameAt(moment(), 1, small.view), small));
  picture.setDevicePixelRatio(devicePixelRatio());
  preview_->setPixmap(picture);
}

void ExportDialog::copy() {
  attempt(parentWidget(), [this] {
    auto content = std::make_unique<QMimeData>();
    if (format() == Format::Csv && isVisible()) {
      const QByteArray csv = bytesOf(Format::Csv, mostClipboardBytes);
      if (csv.size() == mostClipboardBytes)
        throw InputError(tr("There is too much data for the clipboard. Save it as a file."));
      content->setText(QString::fromUtf8(csv));
      content->setData("text/csv", csv);
    } else {
      const QByteArray png = bytesOf(Format::Png, std::numeric_limits<qsizetype>::max());
      content->setImageData(QImage::fromData(png));
      content->setData("image/png", png);  // as it is, with its size in centimetres
      if (format() == Format::Svg)
        content->setData("image/svg+xml", bytesOf(Format::Svg, std::numeric_limits<qsizetype>::max()));
    }
    QApplication::clipboard()->setMimeData(content.release());
    status_->setText(tr("Copied to the clipboard."));
  });
}

void ExportDialog::save() {
  const QString extension = format_->currentData().toString();
  const QString folder = session_.preferences.layout("export/folder").toString();
  const QString name =
      QString::fromStdString(session_.document.scene().lab) + '-' + figure().view + '.' + extension;
  const QString path =
      askFileToWrite(this, windowTitle(), QDir(folder.isEmpty() ? QDir::homePath() : folder).filePath(name),
                     format_->currentText() + " (*." + extension + ')', extension);
  if (path.isEmpty())
    return;
  QProgressDialog progress(tr("Writing the file…"), tr("Cancel"), 0, 100, this);
  progress.setWindowModality(Qt::WindowModal);
  progress.setMinimumDuration(400);
  progress.setValue(0);
  const auto report = [&](double fraction) {
    progress.setValue(qFloor(99 * fraction));
    QApplication::processEvents();
    if (progress.wasCanceled())
      throw Stopped();
  };
  try {
    const bool written = attempt(this, [&] {
      const QScopeGuard done([&] { progress.reset(); });
      exportFile(session_.document.timeline(), moment(), figure(), path, report);
    });
    if (written) {
      session_.preferences.setLayout("export/folder", QFileInfo(path).path());
      accept();
    }
  } catch (const Stopped&) {
    status_->setText(tr("Cancelled. No file was changed."));
  }
}

}  // namespace rebond
