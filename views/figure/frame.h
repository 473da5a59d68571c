#pragma once

#include <optional>
#include <source_location>

#include <QJsonObject>

#include "model/scene/scene.h"
#include "views/figure/chart.h"
#include "views/figure/handle.h"

namespace rebond {

struct Table {
  struct Row {
    std::vector<Phrase> cells;
    std::optional<Tone> highlight = {};
    std::optional<int> part = {};  ///< See Pointable.
    bool operator==(const Row&) const = default;
  };
  QString title;
  std::vector<QString> headers;
  std::vector<Row> rows = {};
  QString view = {};  ///< If it can be exported.
  bool operator==(const Table&) const = default;
};

/// Numbers for a CSV file. Each row starts with its name.
struct Sheet {
  std::vector<QString> headers;
  std::vector<std::pair<QString, std::vector<double>>> rows = {};
  std::size_t givenColumns = 0;  ///< The numbers that a student's copy keeps of each row.
  std::size_t givenAtStart = 0;  ///< And of the first.
};

/// A result of the whole run, such as its period.
struct Finding {
  QString label;
  QString text;
};

/// A quantity that lesson text can show and that a goal can test.
struct NamedValue {
  QString id;
  double number = 0;   ///< In the unit shown. Not a number where the quantity has no meaning.
  QString text;        ///< With its unit.
  QString label = {};  ///< If it is a parameter.
};

/// With four significant digits. What is only rounding shows as 0.
NamedValue measured(const QString& id, double number, const QString& unit);
NamedValue withDecimals(const QString& id, double number, int decimals, const QString& unit = {});
NamedValue counted(const QString& id, std::size_t number);
NamedValue flagged(const QString& id, bool isTrue);
QJsonObject valuesToJson(const std::vector<NamedValue>& values);

/// A line of the model's source.
struct SourceLine {
  const char* file = "";
  int line = 0;
  int direction = -1;  ///< A trace line is hidden, and stands for the line above (-1) or below (1).
};

/// Where the scene goes when charts share the window with it.
enum class Arrangement : std::uint8_t {
  SceneAbove,
  LargeSceneAbove,
  StripAbove,
  SceneBeside,
  SquareBeside,
  LargeSceneBeside,
  ByShape  ///< Above or beside, whichever draws it larger.
};

/// Which handles the selected body offers, besides moving.
enum class Grips : std::uint8_t { All, OnceSelected /* by the user */, TurnOnly, None };

/// A contact that can be chosen, to see the test of its pair.
struct ContactSpot {
  Vec2 at;
  std::size_t a = 0;
  std::size_t b = 0;
  /// The two bodies as they were tested, if they have moved since.
  std::shared_ptr<const std::pair<Body, Body>> tested = {};
};

/// A line of the picture that stands for a part, such as one axis. The lab lights up all that stands for the
/// part that is pointed at.
struct Pointable {
  Vec2 from;
  Vec2 to;
  int part = 0;
};

/// Everything that a lab shows at one moment, in the current language.
struct Frame {
  Drawing drawing;
  /// What a student sees in the place of the answers, such as every axis where the test stopped at one. Only
  /// its items, focus, margin and series count.
  Drawing standIn;
  std::vector<Chart> charts;
  Arrangement arrangement = Arrangement::SceneAbove;
  std::vector<Table> tables;
  std::vector<Finding> findings;
  std::optional<Sheet> sheet;  ///< The numbers of the view that was asked for, if they are not the run's.
  std::vector<Handle> handles;
  std::optional<Handle> background;  ///< What dragging the background does, if it does not pan.
  std::vector<Tone> bodyTones;       ///< One for each of the scene's bodies, if they can be grabbed.
  std::vector<ContactSpot> contacts;
  std::vector<Pointable> pointables;
  Grips grips = Grips::All;
  std::optional<double> laneStart;  ///< The x at which its lanes begin, such as the springs' wall.

  std::size_t firstSelected = 1;  ///< The body in hand until the user picks one.
  bool watchesPointer = false;    ///< The frame depends on where the pointer rests.
  bool isPending = false;         ///< A part of it is still being computed: ask again.
  QString caption;
  bool isCaptionGiven = false;  ///< Most captions tell a part of the outcome.
  QString position;             ///< Such as "axis 3 of 4".
  std::vector<NamedValue> values;
  SourceLine source;
  int traceStep = 0;
  int traceStepCount = 1;
  int blankStepCount =
      1;  ///< The steps that a student is given room for: where the algorithm stops is an answer.

  const NamedValue* value(const QString& id) const {
    const auto found = std::ranges::find(values, id, &NamedValue::id);
    return found == values.end() ? nullptr : &*found;
  }
  /// The cells after the first `givenColumns` of each row are answers.
  void addTable(Table table, std::size_t givenColumns = 1);
  /// Gives the named value `t` as the position.
  void showTime() { position = "t = " + value("t")->text; }
};

}  // namespace rebond
