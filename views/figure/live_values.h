#pragma once

#include "lessons/format/passage.h"
#include "views/figure/frame.h"

namespace rebond {

using NamedValues = std::vector<NamedValue>;

/// The value of a formula over named values, of which the first of a name counts. Throws FormulaError.
double valueOf(const QString& formula, const NamedValues& values);
/// The names that it uses. Throws FormulaError.
QStringList namesIn(const QString& formula, const NamedValues& values);

/// As in a calculation by hand: whole if it has six digits at most, and otherwise rounded to four.
QString workedNumber(double number);
/// What stands for `{{source}}`. A name gives its value with its unit. A formula gives a bare number, which
/// keeps the formula's outer brackets only if it is negative. Throws FormulaError.
QString liveText(const QString& source, const NamedValues& values);
/// With plain text in the place of each live value that can be worked out.
Passage withLiveValues(Passage passage, const NamedValues& values);

/// With its title above it.
Passage passageOf(const Table& table);
/// A caption or a cell, for a text that has no subscripts.
QString withoutSubscriptMarks(QString text);

}  // namespace rebond
