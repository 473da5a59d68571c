#pragma once

#include <QTextLayout>

#include "views/render/theme.h"

namespace rebond {

/// The colours of one line of C++, JavaScript or Python.
QList<QTextLayout::FormatRange> codeColours(const QString& line, const Theme& theme);

}  // namespace rebond
