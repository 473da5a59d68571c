#include "app/export/output_dialogs.h"

#include <QApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>

#include "app/window/prompts.h"
#include "views/widgets/controls.h"

namespace rebond {
namespace {

struct OutputText {
  Q_DECLARE_TR_FUNCTIONS(OutputText)
};

/// Thrown through the work to stop it.
struct Stopped : std::exception {};

}  // namespace

void addOutputButtons(QDialog& dialog, QBoxLayout& row, const Appearance& appearance,
                      const Outputs& outputs) {
  const auto add = [&](const char* name, const Wording& text, const std::function<void()>& action) {
    QPushButton* button = makeButton(appearance, name, text);
    QObject::connect(button, &QPushButton::clicked, &dialog, action);
    row.addWidget(button);
    return button;
  };
  add("close", [] { return OutputText::tr("Close"); }, [&dialog] { dialog.reject(); });
  add("print", [] { return OutputText::tr("Print…"); }, outputs.print);
  if (outputs.copy)
    add("copy", [] { return OutputText::tr("Copy"); }, outputs.copy);
  QPushButton* save = add("save", [] { return OutputText::tr("Save…"); }, outputs.save);
  save->setProperty("primary", true);
  save->setDefault(true);
}

Outcome withProgress(QWidget* parent, const std::function<void(const Progress&)>& work) {
  QProgressDialog dialog(OutputText::tr("Working…"), OutputText::tr("Cancel"), 0, 100, parent);
  dialog.setWindowModality(Qt::WindowModal);
  dialog.setMinimumDuration(400);
  dialog.setValue(0);
  const auto report = [&](double fraction) {
    dialog.setValue(qFloor(99 * fraction));
    QApplication::processEvents(dialog.isVisible() ? QEventLoop::AllEvents
                                                   : QEventLoop::ExcludeUserInputEvents);
    if (dialog.wasCanceled())
      throw Stopped();
  };
  try {
    const bool isDone = attempt(parent, [&] {
      const QScopeGuard closing([&] { dialog.reset(); });
      work(report);
    });
    return isDone ? Outcome::Done : Outcome::Failed;
  } catch (const Stopped&) {
    return Outcome::Cancelled;
  }
}

Outcome askAndPrint(QWidget* parent, bool isLandscape,
                    const std::function<void(QPagedPaintDevice&, const Progress&)>& send) {
  QPrinter printer(QPrinter::HighResolution);
  printer.setFullPage(true);
  printer.setPageSize(QPageSize::A4);
  printer.setPageOrientation(isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait);
  QPrintDialog dialog(&printer, parent);
  dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
  if (dialog.exec() != QDialog::Accepted)
    return Outcome::Cancelled;
  return withProgress(parent, [&](const Progress& progress) { send(printer, progress); });
}

}  // namespace rebond
