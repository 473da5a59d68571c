#pragma once

#include <vector>

#include <QFlags>
#include <QMap>
#include <QRegularExpression>
#include <QStringList>

#include "lessons/text/input_error.h"

namespace rebond {

enum class Command : std::uint16_t {
  Window = 1,
  List = 2,
  Eval = 4,
  Export = 8,
  Check = 16,
  Handout = 32,
  Help = 64,
  Version = 128,
  Pack = 256,
  Exercises = 512,
  Task = 1024,
  Grade = 2048
};
using Commands = QFlags<Command>;

}  // namespace rebond

// Outside the namespace, where they would hide those of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(rebond::Commands)

namespace rebond {

/// An option of the command line. Declaring one makes the parser take it and the help list it. The export
/// dialog speaks through the same ones.
struct Flag {
  Flag(const char* longName, const char* valueHint, Commands takenBy, const char* shortName = "")
      : name(longName), value(valueHint), commands(takenBy), letter(shortName) {
    all().push_back(this);
  }
  Flag(const Flag&) = delete;
  Flag& operator=(const Flag&) = delete;
  ~Flag() = default;

  /// In the order of their declarations.
  static std::vector<const Flag*>& all() {
    static std::vector<const Flag*> declared;
    return declared;
  }
  bool isSwitch() const { return *value == '\0'; }
  QString spelt() const { return QString("--") + name; }

  const char* name;
  const char* value;  ///< As the help shows it, to be translated. Empty for a switch.
  Commands commands;
  const char* letter;
};

namespace flag {

constexpr Commands withSource = Command::Window | Command::Eval | Command::Export;

inline const Flag lab{"lab", "ID", withSource};
inline const Flag lesson{"lesson", "LESSON", withSource | Command::Handout};
inline const Flag step{"step", "N", withSource};
inline const Flag then{"then", "K", withSource};
inline const Flag set{"set", "name=value", withSource};
inline const Flag picture{"picture", "FILE", withSource};
inline const Flag vary{"vary", "name=a;b;c", withSource};
inline const Flag data{"data", "FILE", withSource};
inline const Flag columns{"columns", "t=1,y=3", withSource};
inline const Flag units{"units", "t=ms,y=cm", withSource};
inline const Flag pixel{"pixel", "METRES", withSource};
inline const Flag flip{"flip", "y", withSource};
inline const Flag origin{"origin", "first|mean|x=1;y=2", withSource};
inline const Flag keep{"keep", "FROM:TO", withSource};
inline const Flag fit{"fit", "NAME,...", withSource};
inline const Flag lang{"lang", "fr|en",
                       withSource | Command::List | Command::Check | Command::Handout | Command::Pack |
                           Command::Exercises | Command::Task | Command::Grade};
inline const Flag present{"present", "", Command::Window};
inline const Flag json{"json", "", Command::List | Command::Eval};
inline const Flag output{
    "output", "FILE",
    Command::Export | Command::Handout | Command::Pack | Command::Exercises | Command::Task | Command::Grade,
    "o"};
inline const Flag view{"view", QT_TRANSLATE_NOOP("CommandText", "NAME,..."), Command::Export};
inline const Flag preset{"preset", "full|half|slide|beamer", Command::Export};
inline const Flag size{"size", "16x10cm", Command::Export};
inline const Flag dpi{"dpi", "300", Command::Export};
inline const Flag theme{"theme", QT_TRANSLATE_NOOP("CommandText", "NAME"), Command::Export | Command::Window};
inline const Flag title{"title", QT_TRANSLATE_NOOP("CommandText", "TEXT"), Command::Export};
inline const Flag xLabel{"x-label", QT_TRANSLATE_NOOP("CommandText", "TEXT"), Command::Export};
inline const Flag yLabel{"y-label", QT_TRANSLATE_NOOP("CommandText", "TEXT"), Command::Export};
inline const Flag xRange{"x-range", "MIN:MAX", Command::Export};
inline const Flag yRange{"y-range", "MIN:MAX", Command::Export};
inline const Flag curves{"curves", QT_TRANSLATE_NOOP("CommandText", "NAME,..."), Command::Export};
inline const Flag student{"student", "", Command::Export};
inline const Flag legend{"legend", "above|below|none", Command::Export};
inline const Flag parameters{"parameters", "", Command::Export};
inline const Flag transparent{"transparent", "", Command::Export};
inline const Flag scale{"scale", QT_TRANSLATE_NOOP("CommandText", "METRES"), Command::Export};
inline const Flag steps{"steps", "files|sheet|pages|overlays", Command::Export};
inline const Flag solution{"with-solution", "", Command::Export};
inline const Flag formulas{"formulas", "", Command::Export};
inline const Flag variants{"variants", "N", Command::Exercises};
inline const Flag seed{"seed", "S", Command::Exercises | Command::Grade};
inline const Flag in{"in", "python|js|cpp", Command::Task};
inline const Flag code{"code", "python|js|cpp", Command::Window | Command::Handout | Command::Exercises};
inline const Flag answers{"answers", "", Command::Handout | Command::Exercises};
inline const Flag slides{"slides", "", Command::Handout};
inline const Flag help{"help", "", Command::Help, "h"};
inline const Flag version{"version", "", Command::Version};

}  // namespace flag

/// The options that were given, each with its values in order.
class Options {
 public:
  void add(const Flag& option, const QStringList& values = {}) { given_[&option] << values; }
  bool has(const Flag& option) const { return given_.contains(&option); }
  QStringList values(const Flag& option) const { return given_.value(&option); }
  /// The last one.
  QString value(const Flag& option) const { return values(option).value(values(option).size() - 1); }

 private:
  QMap<const Flag*, QStringList> given_;
};

/// Reads each value of an option, and names the option in any error.
template <class Read>
void readEach(const Options& options, const Flag& option, const Read& read) {
  try {
    for (const QString& value : options.values(option))
      read(value);
  } catch (const InputError& error) {
    throw InputError(error.cause(), option.spelt());
  }
}

inline QStringList listIn(const QString& text) {
  return text.split(QRegularExpression(R"(\s*[,;]\s*)"), Qt::SkipEmptyParts);
}

}  // namespace rebond
