#pragma once

#include <QWidget>

#include "app/export/job.h"

// What the dialogs for figures and for handouts share.

namespace rebond {

enum class Outcome : std::uint8_t { Done, Failed, Cancelled };

/// Runs some work with a progress bar that can cancel it, and shows any InputError that it throws.
Outcome withProgress(QWidget* parent, const std::function<void(const Progress&)>& work);
/// Asks for a printer, then gives it to `send`.
Outcome askAndPrint(QWidget* parent, bool isLandscape,
                    const std::function<void(QPagedPaintDevice&, const Progress&)>& send);

}  // namespace rebond
