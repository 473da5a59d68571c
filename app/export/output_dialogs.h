#pragma once

#include <QBoxLayout>
#include <QDialog>

#include "app/export/job.h"
#include "views/widgets/appearance.h"

// What the dialogs for figures and for handouts share.

namespace rebond {

enum class Outcome : std::uint8_t { Done, Failed, Cancelled };

struct Outputs {
  std::function<void()> print;
  std::function<void()> save;
  std::function<void()> copy = {};
};
/// Close, then a button for each output. Enter saves.
void addOutputButtons(QDialog& dialog, QBoxLayout& row, const Appearance& appearance, const Outputs& outputs);

/// Runs some work with a progress bar that can cancel it, and shows any InputError that it throws.
Outcome withProgress(QWidget* parent, const std::function<void(const Progress&)>& work);
/// Asks for a printer, then gives it to `send`.
Outcome askAndPrint(QWidget* parent, bool isLandscape,
                    const std::function<void(QPagedPaintDevice&, const Progress&)>& send);

}  // namespace rebond
