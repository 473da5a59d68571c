#pragma once

#include <QMenuBar>

namespace rebond {

/// Lists the keys of every command in the menus, and what the pointer does.
void showShortcutsSheet(const QMenuBar& menus, QWidget* parent);

}  // namespace rebond
