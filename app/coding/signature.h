#pragma once

#include <functional>
#include <vector>

#include <QCoreApplication>
#include <QJsonValue>

#include "lessons/format/code_listing.h"

namespace rebond {

struct CodeText {
  Q_DECLARE_TR_FUNCTIONS(CodeText)
};

/// An argument or an answer, flattened. True is 1, and an answer of nothing is empty.
using Numbers = std::vector<double>;
/// The arguments of one call.
using Case = std::vector<Numbers>;
using ForceLaw = std::function<double(double t, double x, double v)>;

/// The function that a student writes.
struct Signature {
  enum class Type : std::uint8_t {
    Number,
    Vector,
    Circle,  ///< x, y, r
    Box,     ///< x, y, w, h
    Polygon,
    Boxes,
    Force,  ///< A function. A case holds its coefficients of 1, x, v, t and x².
  };
  enum class Result : std::uint8_t { Truth, Pair, Triple, PairOrNothing, NumberOrNothing, Pairs };

  const char* function;
  std::vector<Type> parameters;
  Result result;
  const char* answerForm;  ///< Such as "[dx, dy]".

  bool takesForce() const { return parameters.front() == Type::Force; }
  /// What the student's function returned. Nothing if it has another form.
  std::optional<Numbers> answerIn(const QJsonValue& returned) const;

  // As source code.
  QString argumentsText(const Case& arguments, CodeLanguage language) const;
  QString callText(const Case& arguments, CodeLanguage language) const;
  QString answerText(const Numbers& answer, CodeLanguage language) const;
  QString formText(CodeLanguage language) const;
  /// As one line of JSON, without the force.
  QByteArray request(const Case& arguments) const;
};

/// How many numbers each item of a list takes. 0 for what is not a list of items.
std::size_t strideOf(Signature::Type type);
ForceLaw accelerationFrom(const Numbers& coefficients);
/// In the variables x, v and t, or what is given for those two.
QString forceText(const Numbers& coefficients, const QString& v = "v", const QString& t = "t");

}  // namespace rebond
