#include "lessons/data/column_header.h"

#include <span>

#include <QHash>
#include <QRegularExpression>

#include "lessons/text/formula_syntax.h"
#include "model/core/transform.h"

namespace rebond {
namespace {

struct Unit {
  Unit(const char* spelt, double toSi)
      : spellings(QRegularExpression::anchoredPattern(spelt)), factor(toSi) {}
  QRegularExpression spellings;
  double factor;
};

const auto lengthUnits = std::to_array<Unit>({{"mm", 1e-3},
                                              {"cm", 1e-2},
                                              {"dm", 0.1},
                                              {"km", 1e3},
                                              {"[uμ]m", 1e-6},
                                              {"m|met(?:er|re)s?", 1},
                                              {"in", 0.0254},
                                              {"ft", 0.3048},
                                              {"au|ua", 149'597'870'700.0},
                                              {"px|pix|pixels?", 1}});
const auto timeUnits = std::to_array<Unit>({{"s|sec|seconde?s?", 1},
                                            {"ms", 1e-3},
                                            {"[uμ]s", 1e-6},
                                            {"min", 60},
                                            {"h", 3'600},
                                            {"d|j|days?|jours?", 86'400}});
// In Windows-1252, read as UTF-8, ° and ² both come as the replacement character.
const auto angleUnits = std::to_array<Unit>({{"rad|radians?", 1}, {"°|deg|degree?s?|\ufffd", pi / 180}});

/// In small letters with no accent.
QString folded(const QString& text) {
  static const QRegularExpression accents(R"(\p{Mn})");
  return inPlainSigns(text).normalized(QString::NormalizationForm_KD).remove(accents).toLower();
}

std::optional<double> factorAmong(std::span<const Unit> units, const QString& spelt) {
  for (const auto& [spellings, factor] : units) {
    if (spelt.contains(spellings))
      return factor;
  }
  return std::nullopt;
}

/// Such as cm/s, m/s², m.s-2 or m/s/s.
std::optional<double> rateFactor(const QString& spelt, int power) {
  static const std::array patterns{
      QRegularExpression(R"(^(\p{L}+) ?(?:/ ?(\p{L}+)|(?:[.* ] ?(\p{L}+)|(s))\^?-1)$)"),
      QRegularExpression(R"(^(\p{L}+) ?(?:/ ?(\p{L}+)(?:\^?2|\x{fffd}|/\2)|(?:[.* ] ?(\p{L}+)|(s))\^?-2)$)")};
  const QRegularExpressionMatch match = patterns.at(power - 1).match(spelt);
  const auto metres = factorAmong(lengthUnits, match.captured(1));
  const auto seconds = factorAmong(timeUnits, match.captured(match.lastCapturedIndex()));
  return metres && seconds ? std::optional(*metres / std::pow(*seconds, power)) : std::nullopt;
}

void readName(ColumnHeader& header) {
  static const QRegularExpression time(R"(^(t|time|temps|tps|date|instant|duree)\d*$)");
  static const QRegularExpression angle(R"(^(angle|angular ?position|theta|teta|θ|alpha|α)\d*$)");
  static const QRegularExpression ofAxis(
      R"(^(?:([xyz]) ?)?(?:(pos|position|distance|displacement|deplacement|elongation)|(v|velocity|vitesse)|(a|acc|accel|(?:linear )?acceleration)|) ?([xyz])? ?\d*$)");
  static const QHash<QString, QString> synonyms{{"abscisse", "x"}, {"ordonnee", "y"}, {"h", "y"},
                                                {"hauteur", "y"},  {"height", "y"},   {"altitude", "y"}};
  static const QRegularExpression joiners(R"([-_{}\x{2063}]+)");
  QString name = folded(header.name).replace(joiners, " ").simplified();
  name = synonyms.value(name, name);
  header.isTime = name.contains(time);
  if (name.contains(angle)) {
    header.dimension = Dimension::Angle;
    header.coordinate = Measurand::Angle;
  }
  const QRegularExpressionMatch match = ofAxis.match(name);
  const QString axis = match.captured(1) + match.captured(5);
  if (!match.hasMatch() || match.lastCapturedIndex() == 0 || axis.size() > 1)
    return;
  header.dimension = match.hasCaptured(3)
                         ? Dimension::Velocity
                         : (match.hasCaptured(4) ? Dimension::Acceleration : Dimension::Length);
  if (!axis.isEmpty())
    header.coordinate = static_cast<Measurand>(axis[0].unicode() - 'x');
}

}  // namespace

ColumnHeader readHeader(const QString& header) {
  static const QRegularExpression additions(
      R"(^# *(?=\S)|^[^:(]+: *| *\b(Run|Essai|Mesure) *(#|n°)? *\d+$|(?<=\p{L})\(t\))",
      QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression bracketed(R"(^(.*?) *[(\[] *(?:(?:en|in) )?(.*?) *[)\]](.*)$)",
                                            QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression following(R"((?: (?:en|in) | ?/ ?|[ _,]+))",
                                            QRegularExpression::CaseInsensitiveOption);
  const QString bare = QString(header).remove(additions).trimmed();
  ColumnHeader read{bare, {}};
  if (const QRegularExpressionMatch match = bracketed.match(bare); match.hasMatch()) {
    read = {match.captured(1) + match.captured(3), match.captured(2)};
  } else {
    for (const QRegularExpressionMatch& cut : following.globalMatch(bare)) {
      if (read.unit.isEmpty() && cut.capturedStart() > 0 && isKnownUnit(bare.mid(cut.capturedEnd())))
        read = {bare.left(cut.capturedStart()), bare.mid(cut.capturedEnd())};
    }
  }
  readName(read);
  return read;
}

std::optional<double> factorOf(const QString& unit, Dimension dimension) {
  const QString spelt = folded(unit);
  switch (dimension) {
    case Dimension::Time: return factorAmong(timeUnits, spelt);
    case Dimension::Length: return factorAmong(lengthUnits, spelt);
    case Dimension::Angle: return factorAmong(angleUnits, spelt);
    case Dimension::Velocity: return rateFactor(spelt, 1);
    case Dimension::Acceleration: break;
  }
  constexpr double standardGravity = 9.80665;
  return spelt == "g" ? standardGravity : rateFactor(spelt, 2);
}

bool isInPixels(const QString& unit) {
  return folded(unit).startsWith("px") || folded(unit).startsWith("pix");
}

bool isKnownUnit(const QString& text) {
  static const QRegularExpression brackets(R"([()\[\]])");
  return std::ranges::any_of(std::array{Dimension::Time, Dimension::Length, Dimension::Angle,
                                        Dimension::Velocity, Dimension::Acceleration},
                             [unit = QString(text).remove(brackets)](Dimension dimension) {
                               return factorOf(unit, dimension).has_value();
                             });
}

QStringList unitsOf(Dimension dimension) {
  return QString(
             std::array{"m cm mm km px", "° rad", "m/s cm/s km/h px/s", "m/s² cm/s² g px/s²", "s ms min h"}
                 .at(static_cast<std::size_t>(dimension)))
      .split(' ');
}

}  // namespace rebond
