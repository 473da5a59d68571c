#include "views/render/tex_text.h"

#include <QHash>

#include "views/figure/drawing.h"

namespace rebond {
namespace {

QHash<char32_t, QString> texSpellings() {
  QHash<char32_t, QString> table{{'\\', R"(\textbackslash{})"},
                                 {'<', R"(\textless{})"},
                                 {'>', R"(\textgreater{})"},
                                 {'|', R"(\textbar{})"},
                                 {'~', R"(\textasciitilde{})"},
                                 {'^', R"(\textasciicircum{})"},
                                 {'"', R"(\texttt{\char34})"},
                                 {'\n', R"(\\{})"},
                                 {0xa0, "~"},
                                 {0x202f, R"(\,)"},
                                 {0x2060, ""},
                                 {U'’', "'{}"},
                                 {U'‘', "`{}"},
                                 {U'“', "``"},
                                 {U'”', "''"},
                                 {U'–', "--{}"},
                                 {U'—', "---{}"},
                                 {U'…', R"(\dots{})"},
                                 {U'«', R"({\fontencoding{T1}\selectfont\guillemotleft})"},
                                 {U'»', R"({\fontencoding{T1}\selectfont\guillemotright})"},
                                 {U'°', R"($^\circ$)"},
                                 {U'½', "1/2"},
                                 {U'€', R"(\texteuro{})"},
                                 {U'µ', R"($\mu$)"}};
  for (const QChar special : QString("#$%&_{}"))
    table[special.unicode()] = QString('\\') + special;
  for (const QChar ligating : QString("-`',"))
    table[ligating.unicode()] = ligating + QString("{}");
  const auto inMaths = [&](const QString& signs, const QString& commands) {
    const QStringList names = commands.split(' ');
    for (qsizetype i = 0; i < signs.size(); ++i)
      table[signs[i].unicode()] = '$' + names.at(i) + '$';
  };
  inMaths(
      "−×·≈≤≥≠±∞→←↑↓√∩∪∈⊥′÷⊖",
      R"(- \times \cdot \approx \leq \geq \neq \pm \infty \rightarrow \leftarrow \uparrow \downarrow \surd \cap \cup \in \perp ' \div \ominus)");
  inMaths(
      "αβγδεζηθικλμνξπρστυφχψω",
      R"(\alpha \beta \gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi \pi \rho \sigma \tau \upsilon \varphi \chi \psi \omega)");
  inMaths("ΓΔΘΛΞΠΣΦΨΩ", R"(\Gamma \Delta \Theta \Lambda \Xi \Pi \Sigma \Phi \Psi \Omega)");
  inMaths("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "^0 ^1 ^2 ^3 ^4 ^5 ^6 ^7 ^8 ^9 ^-");
  inMaths("₀₁₂₃₄₅₆₇₈₉ₙ", "_0 _1 _2 _3 _4 _5 _6 _7 _8 _9 _n");
  return table;
}

QString texCharacter(char32_t code) {
  static const QHash<char32_t, QString> spellings = texSpellings();
  if (spellings.contains(code))
    return spellings[code];
  if (QChar::isSpace(code) || code < ' ')
    return " ";
  QString text = QString::fromUcs4(&code, 1);
  const bool isWesternLetter = code >= 0xc0 && code <= 0xff && !QString("ÐðÞþ").contains(text);
  return code < 0x7f || isWesternLetter || QString("œŒŸ").contains(text)
             ? text
             : QString::asprintf("[U+%04X]", static_cast<unsigned>(code));
}

}  // namespace

QString toTexText(const QString& text) {
  QString tex;
  bool isSubscript = false;
  for (const char32_t code : text.toUcs4()) {
    if (code != subscriptMark.unicode())
      tex += isSubscript ? R"(\textsubscript{)" + texCharacter(code) + '}' : texCharacter(code);
    isSubscript = code == subscriptMark.unicode();
  }
  return tex;
}

}  // namespace rebond
