#pragma once

#include <functional>
#include <span>

#include <QJsonValue>
#include <QStringList>

#include "model/scene/scene.h"

namespace rebond {

struct SwitchKind {};

/// Ranges are in the unit that people see: degrees, for an angle that the scene keeps in radians.
struct NumberKind {
  QString unit;
  Interval allowed;
  Interval slider;  ///< The telling part of the range. The field takes all of it.
  bool logarithmic = false;
  bool isWhole = false;

  bool isAngle() const { return unit == "°"; }
  double toShown(double stored) const;
  double toStored(double shown) const { return isAngle() ? toRadians(shown) : shown; }
};

struct Option {
  std::string id;
  QString label;
  Parameters suits = {};  ///< Values that the window sets along with this option, so that it shows well.
  std::vector<Body> bodies = {};  ///< For a preset, in place of the default ones.
  Joints joints = {};
  Inputs inputs = {};
};

struct ChoiceKind {
  std::vector<Option> options;
  bool multiple = false;
  bool mayBeEmpty = false;
};

struct FormulaKind {
  QStringList variables;
  bool mayBeEmpty = false;
};

using Condition = std::function<bool(const Scene&)>;
Condition when(const char* switchId);
/// While a choice is one of these options, or a list holds one of them.
Condition when(const char* id, Choices options);

/// The one declaration of a parameter. It drives its control, file validation, --set and `rebond list`.
struct ParameterSpec {
  std::string id;
  QString label;
  std::variant<SwitchKind, NumberKind, ChoiceKind, FormulaKind> kind;
  Value byDefault;
  bool prominent = false;  ///< Shown first, rather than under "More".
  Condition matters = [](const Scene&) { return true; };
};

/// Whether a control is shown first, or under "More".
enum class Rank : std::uint8_t { First, UnderMore };
/// `inside`: a tick is stepped through line by line.
ParameterSpec insideParameter(Rank rank, const Condition& matters = ParameterSpec().matters);
/// `charts`: which of them show beside the scene.
ParameterSpec chartsParameter(const std::vector<Option>& charts, Rank rank, const Choices& shown = {});

/// A slider for something that belongs to a body, and so is saved with the body rather than as a parameter.
/// It acts on the start of the run.
struct BodyControl {
  ParameterSpec spec;
  std::function<double(const Scene&)> read;
  std::function<void(Scene&, double)> write;
};

struct ViewSpec {
  QString id;
  QString title;
};
/// Every lab has it.
ViewSpec sceneView();

/// How the user takes part in a lab whose bodies move by themselves.
enum class Play : std::uint8_t { None, Keys, Pulling /* and joints */ };

/// What a lab declares, in the current language.
struct LabSpec {
  std::string id;
  QString title;
  QString summary;
  std::vector<ParameterSpec> parameters;
  std::vector<ViewSpec> views{sceneView()};
  int fewestBodies = 0;
  int mostBodies = 0;
  std::vector<Body> defaultBodies;
  Condition showsBodies = [](const Scene&) { return true; };
  std::vector<BodyControl> bodyControls;
  Parameters showingPicture;  ///< What is set when the user gives a picture. Empty if the lab takes none.
  /// Present if edits during an open-ended run are logged at their tick. These parameters hold for the whole
  /// run instead.
  std::optional<Choices> timeless;
  Play play = Play::None;
  Parameters opening;           ///< Where the default scene departs from the parameters' defaults.
  Inputs openingInputs;         ///< The default scene plays them until the user takes over.
  Joints openingJoints;         ///< Of the default bodies.
  std::vector<Option> presets;  ///< Scenes that the window offers: the default one, with what each `suits`.
  /// Throws InputError if values that are each in range do not go together.
  std::function<void(const Scene&)> checkScene = [](const Scene&) {};

  /// A Python script that works the scene out again and plots a view of it, if the lab has one. Throws
  /// InputError.
  std::function<QString(const Scene&, const QString& view, const QString& title)> script;

  /// For options that are views too, such as charts.
  void addViews(const std::vector<Option>& options);
  QStringList viewIds() const;
  /// The default bodies, and every parameter at its default.
  Scene blankScene() const;
  Scene defaultScene(const Parameters& changes = {}) const;
  Scene presetScene(const Option& preset) const;
  /// Throws InputError for an unknown id. Letter case is ignored.
  const ParameterSpec& parameter(const QString& name) const;
};

/// Throws InputError for an unknown id. Letter case is ignored.
const LabSpec& findLab(std::span<const LabSpec> labs, const QString& id);

/// A body with every other field at its default.
Body plainBody(const char* name, Shape shape, Vec2 position, double degrees = 0);

/// Throws InputError if a run would be longer than the limit.
void checkStepCount(double duration, double h);

/// Degrees in as few digits as give the same radians back.
double shortestDegrees(double radians);

// These take a JSON value or the text that a person typed, and throw InputError.
double readNumber(const QJsonValue& json, Interval allowed, const QString& unit = {});
int readWholeNumber(const QJsonValue& json, Interval allowed);
bool readSwitch(const QJsonValue& json);
Value readValue(const ParameterSpec& spec, const QJsonValue& json);

QJsonValue valueToJson(const ParameterSpec& spec, const Value& value);

}  // namespace rebond
