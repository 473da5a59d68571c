#include "lessons/text/formula_python.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include "lessons/text/formula.h"

namespace rebond {
namespace {

/// Sums, products and powers bind alike in both languages. Comparisons and conditions do not, so they are
/// parsed, and made numbers again.
class PythonTranslator {
 public:
  explicit PythonTranslator(const QString& formula) {
    static const QRegularExpression token(R"((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[a-z_]\w*|[<>=!]=|&&|\|\||\S)");
    for (const QRegularExpressionMatch& match : token.globalMatch(normalizedFormula(formula)))
      tokens_ << match.captured();
  }

  QString condition() {
    QString test = logic("||");
    if (!take("?"))
      return test;
    const QString then = condition();
    take(":");
    return QString("(%1 if %2 else %3)").arg(then, test, condition());
  }

 private:
  QString next() const { return tokens_.value(at_); }
  bool take(const QString& token) { return next() == token && ++at_ > 0; }

  QString logic(const QString& sign) {
    const auto operand = [&] { return sign == "||" ? logic("&&") : comparison(); };
    QString left = operand();
    while (take(sign))
      left = QString("float(bool(%1 %2 %3))").arg(left, sign == "||" ? "or" : "and", operand());
    return left;
  }

  QString comparison() {
    QString left = arithmetic();
    while (QStringList{"<", ">", "<=", ">=", "==", "!="}.contains(next())) {
      const QString sign = tokens_[at_++];
      left = QString("float(%1 %2 %3)").arg(left, sign, arithmetic());
    }
    return left;
  }

  QString arguments() {
    QStringList all{condition()};
    while (take(";"))
      all << condition();
    take(")");
    return all.join(", ");
  }

  QString named(const QString& name) {
    static const QHash<QString, QString> spellings{{"pi", "np.pi"},
                                                   {"_pi", "np.pi"},
                                                   {"_e", "np.e"},
                                                   {"ln", "np.log(%1)"},
                                                   {"rint", "np.floor(%1 + 0.5)"},
                                                   {"avg", "np.mean([%1])"},
                                                   {"sum", "sum([%1])"},
                                                   {"min", "min([%1])"},
                                                   {"max", "max([%1])"}};
    if (!take("("))
      return spellings.value(name, name);
    const bool isInverse = name.contains(QRegularExpression("^a(sin|cos|tan)"));
    return spellings.value(name, (isInverse ? "np.arc" + name.mid(1) : "np." + name) + "(%1)")
        .arg(arguments());
  }

  QString arithmetic() {
    QString code;
    bool followsValue = false;
    while (!next().isEmpty() && !QString("<>=!&|?:;)").contains(next().front())) {
      const QString token = tokens_[at_++];
      const bool isSign = QString("+-*/^").contains(token);
      if (isSign)
        code += token == "^" ? "**" : (followsValue ? ' ' + token + ' ' : token);
      else if (token == "(")
        code += '(' + arguments() + ')';
      else if (token.front().isLetter() || token.front() == '_')
        code += named(token);
      else
        code += QString::number(token.toDouble(), 'g', QLocale::FloatingPointShortest);
      followsValue = !isSign;
    }
    return code;
  }

  QStringList tokens_;
  qsizetype at_ = 0;
};

}  // namespace

QString formulaInPython(const QString& formula) {
  return PythonTranslator(formula).condition();
}

}  // namespace rebond
