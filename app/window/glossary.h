#pragma once

#include <QWidget>

namespace rebond {

/// The course's terms and symbols, in the current language, with a field that finds a word.
void showGlossary(QWidget* parent);

}  // namespace rebond
