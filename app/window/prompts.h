#pragma once

#include <functional>

#include <QWidget>

namespace rebond {

/// Runs some work, and shows the message of any InputError that it throws. True if there was none.
bool attempt(QWidget* parent, const std::function<void()>& work);

/// Asks whether to save first. True if the user discards the changes, or if `save` succeeds.
bool confirmLeaving(QWidget* parent, const QString& question, const std::function<bool()>& save);

bool confirm(QWidget* parent, const QString& question);

enum class SavingChoice : std::uint8_t { Here, Elsewhere, Cancel };
/// Asks before replacing what another program has changed.
SavingChoice askAboutOutsideChange(QWidget* parent, const QStringList& files);
/// Tells why saving failed. True if the user wants to try another place.
bool offerElsewhere(QWidget* parent, const QString& failure);

/// The file to write, given `extension` if it has none. Empty if the user gives up.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& extension);

}  // namespace rebond
