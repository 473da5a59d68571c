#include "app/export/output_dialogs.h"

#include <QCoreApplication>
#include <QPrintDialog>
#include <QPrinter>

#include "views/widgets/controls.h"

namespace rebond {
namespace {

struct OutputText {
  Q_DECLARE_TR_FUNCTIONS(OutputText)
};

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

QComboBox* rememberedChoice(Preferences& preferences, const QString& key,
                            const std::vector<ViewSpec>& options) {
  auto* combo = new QComboBox;
  combo->setObjectName(key.section('/', -1));
  for (const ViewSpec& option : options)
    combo->addItem(option.title, option.id);
  combo->setCurrentIndex(std::max(0, combo->findData(preferences.layout(key))));
  QObject::connect(combo, &QComboBox::currentIndexChanged, combo,
                   [=, &preferences] { preferences.setLayout(key, combo->currentData()); });
  return combo;
}

QAbstractButton* rememberedSwitch(Preferences& preferences, const Appearance& appearance, const QString& key,
                                  const QString& label) {
  auto* toggle = new Switch(appearance);
  toggle->setObjectName(key.section('/', -1));
  toggle->setText(label);
  toggle->setChecked(preferences.layout(key).toBool());
  QObject::connect(toggle, &Switch::toggled, toggle,
                   [=, &preferences](bool isOn) { preferences.setLayout(key, isOn); });
  return toggle;
}

Outcome askAndPrint(QWidget* parent, bool isLandscape, std::optional<Language> language,
                    const std::function<void(QPagedPaintDevice&, const Progress&)>& send) {
  QPrinter printer(QPrinter::HighResolution);
  printer.setFullPage(true);
  printer.setPageSize(QPageSize::A4);
  printer.setPageOrientation(isLandscape ? QPageLayout::Landscape : QPageLayout::Portrait);
  QPrintDialog dialog(&printer, parent);
  dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
  if (dialog.exec() != QDialog::Accepted)
    return Outcome::Cancelled;
  return withProgress(parent, [&](const Progress& progress) { send(printer, progress); }, language);
}

}  // namespace rebond
