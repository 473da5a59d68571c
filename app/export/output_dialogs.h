#pragma once

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>

#include "app/export/job.h"
#include "app/preferences.h"
#include "app/window/progress_dialog.h"
#include "views/widgets/appearance.h"

// What the dialogs for figures and for handouts share.

namespace rebond {

struct Outputs {
  std::function<void()> print;
  std::function<void()> save;
  std::function<void()> copy = {};
};
/// Close, then a button for each output. Enter saves.
void addOutputButtons(QDialog& dialog, QBoxLayout& row, const Appearance& appearance, const Outputs& outputs);

/// A list that opens on what was last chosen in it. Its object name is the last part of `key`.
QComboBox* rememberedChoice(Preferences& preferences, const QString& key,
                            const std::vector<ViewSpec>& options);
QAbstractButton* rememberedSwitch(Preferences& preferences, const Appearance& appearance, const QString& key,
                                  const QString& label);

/// Asks for a printer, then gives it to `send`, which runs as `withProgress` says.
Outcome askAndPrint(QWidget* parent, bool isLandscape, std::optional<Language> language,
                    const std::function<void(QPagedPaintDevice&, const Progress&)>& send);

}  // namespace rebond
