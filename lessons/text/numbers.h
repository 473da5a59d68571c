#pragma once

#include <QStringList>

#include "model/core/interval.h"
#include "model/core/vec2.h"

namespace rebond {

// These write for people, in the current language: its decimal mark, a real minus sign and no "-0".

/// A fixed count of decimals; powers of ten from a million up; a dash for what is not a number.
QString fixed(double value, int decimals);
/// At most `digits` significant digits, without trailing zeros.
QString significant(double value, int digits = 4);
/// "1/30" for such a value when its decimals do not end, and otherwise its significant digits.
QString fractionOrDecimal(double value, int digits = 6);
/// From five digits up, in groups of three.
QString wholeNumber(std::size_t number);
/// Such as 10⁻³.
QString tenToThe(int exponent);
QString withUnit(const QString& number, const QString& unit);
QString fixed(double value, int decimals, const QString& unit);
/// To the nearest per cent.
QString percentText(double share);
/// Such as t = 1.25 s.
QString clockText(double seconds);
QString milliseconds(double seconds);
QString intervalText(Interval interval, int decimals);
QString tupleText(const QStringList& numbers);
QString vectorText(Vec2 vector, int decimals);
/// In brackets if it is negative, to follow an operator.
QString asOperand(const QString& number);
/// With no-break spaces, so that a sum stays on one line.
QString unbroken(QString text);
QString subscriptDigits(std::size_t number);

}  // namespace rebond
