#include "lessons/format/tex_formula.h"

#include <QRegularExpression>

namespace rebond {

TexFormula formulaOf(const Node& node, Language language) {
  static const QRegularExpression decimalComma(R"((?<=\d),(?=\d))");
  // On a line that is not the last, % starts a comment, as in a TeX file, unless it follows a number.
  static const QRegularExpression percent(R"((?<!\\)%(?=[^\n]*\z)|(?<=\d)%)");
  // Words in \text are matched only to be passed over.
  static const QRegularExpression scripts(R"(\\(?:text\w*|mbox)\s*\{[^{}]*\}|([⁺⁻⁰¹²³⁴-⁹ⁿ]+)|([₊₋₀-₉ₙ]+))");
  QString tex;
  qsizetype copied = 0;
  for (const QRegularExpressionMatch& match : scripts.globalMatch(node.text)) {
    if (match.lastCapturedIndex() == 0)
      continue;
    tex += node.text.mid(copied, match.capturedStart() - copied) + (match.hasCaptured(1) ? "^{" : "_{") +
           match.captured().normalized(QString::NormalizationForm_KC) + '}';
    copied = match.capturedEnd();
  }
  tex = (tex + node.text.mid(copied)).normalized(QString::NormalizationForm_C).replace(percent, R"(\%)");
  return {language == Language::French ? tex.replace(decimalComma, "{,}") : tex,
          node.kind == Node::Kind::DisplayedFormula};
}

QString plainTextOfTex(QString tex) {
  static const QStringList names =
      QString(
          "alpha beta gamma delta varepsilon epsilon theta lambda mu nu pi rho sigma tau varphi phi omega Delta Omega ell sqrt cdot times approx leq le geq ge to infty")
          .split(' ');
  static const QString signs = "αβγδεεθλμνπρστφφωΔΩℓ√·×≈≤≤≥≥→∞";
  static const QRegularExpression fraction(R"(\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\})");
  static const QRegularExpression argument(R"((\\sqrt|\^|_)\s*\{([^{}]*)\})");
  static const QRegularExpression simpleBrackets(R"(\x{e002}([\d.,]+|\\?\p{L}|\\[a-zA-Z]+)\x{e003})");
  static const QRegularExpression piece(R"(\\([a-zA-Z]+)\h?|\\[,;: ]|([\^_])(?:(\d)|\{(\d+)\})|[{}\\])");
  // From the inside out, what was grouped gets brackets, which a single sign then loses.
  for (int depth = 0; depth < 8; ++depth)
    tex.replace(argument, "\\1\ue002\\2\ue003").replace(fraction, "\ue002\\1\ue003/\ue002\\2\ue003 ");
  tex.replace(simpleBrackets, "{\\1}").replace(u'\ue002', '(').replace(u'\ue003', ')');
  QString text;
  qsizetype copied = 0;
  for (const QRegularExpressionMatch& match : piece.globalMatch(tex)) {
    text += tex.mid(copied, match.capturedStart() - copied);
    copied = match.capturedEnd();
    const QString name = match.captured(1);
    if (names.contains(name))
      text += signs[names.indexOf(name)];
    else if (!name.contains(QRegularExpression("^(math|text|vec$|left$|right$)")))
      text += name;
    for (const QChar digit : match.captured(3) + match.captured(4))
      text += (match.captured(2) == "^" ? QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")
                                        : QStringView(u"₀₁₂₃₄₅₆₇₈₉"))[digit.digitValue()];
  }
  return (text + tex.mid(copied)).simplified();
}

}  // namespace rebond
