#pragma once

#include <functional>
#include <span>

#include <QJsonValue>
#include <QStringList>

#include "lessons/data/measurements.h"
#include "lessons/scene/parameter_spec.h"
#include "lessons/text/input_error.h"
#include "model/scene/scene.h"

namespace rebond {

/// The parameters that most labs have.
struct CommonKey {
  static constexpr SwitchKey inside{"inside"};  ///< A tick is stepped through line by line.
  static constexpr ListKey charts{"charts"};    ///< Which of them show beside the scene.
};
ParameterSpec insideParameter(Rank rank, const Condition& matters = always);
ParameterSpec chartsParameter(const std::vector<Option>& charts, Rank rank, const Choices& shown = {});

struct ViewSpec {
  enum class Kind : std::uint8_t { Chart, LogarithmicChart, Picture, Table };
  QString id;
  QString title;
  Kind kind = Kind::Chart;
};
/// Every lab has it.
ViewSpec sceneView();

/// What a named value means. In an id, `euler_*` names an owner, and `*_error` what each owner has.
struct Meaning {
  const char* id;
  const char* words;  ///< To be translated, in the context "Meaning".
};

struct ValueMeaning {
  QString group;  ///< Its owner, if it has one.
  QString words;
};

/// How the user takes part in a lab whose bodies move by themselves.
enum class Play : std::uint8_t { None, Keys, Pulling /* and joints */ };

/// What a Python script is to plot.
struct ScriptRequest {
  /// Of a kept run or of measurements, which the script holds as numbers.
  struct Curve {
    QString name;
    std::vector<Vec2> points;
    bool isLine = true;
  };
  QString view;
  QString title;
  QString runName = {};  ///< Of the scene's own run, if others are kept.
  std::vector<Curve> curves = {};
};

/// How a lab's model is held against measurements.
struct Measuring {
  /// What can be measured of a scene, the most telling first.
  std::function<std::vector<Measurand>(const Scene&)> measurands;
  /// The parameters that bear on the motion. With `likely`, only those that such measurements usually settle.
  std::function<Choices(const Scene&, const Channels&, bool likely)> fittable;
  /// The model's value for each point, channel after channel. `tolerance` is relative, for each step.
  std::function<std::vector<double>(const Scene&, const Channels&, double tolerance)> predict;
  /// The scene with a run that lasts as long as the measurements.
  std::function<Scene(Scene, const Channels&)> lasting;
  /// The scene as the window shows it with new measurements.
  std::function<Scene(Scene, const Channels&)> showing;
  /// A fitted scene with its residuals on show, less anything that its new values rule out.
  std::function<Scene(Scene)> settled;
  Parameters opening;  ///< For measurements that come when another lab is open.
};

/// What a lab declares, in the current language.
struct LabSpec {
  std::string id;
  QString title;
  QString summary;
  std::vector<ParameterSpec> parameters;
  std::vector<ViewSpec> views{sceneView()};
  std::vector<Meaning> meanings;
  int fewestBodies = 0;
  int mostBodies = 0;
  std::vector<Body> defaultBodies;
  Condition showsBodies = always;
  /// Sliders for what belongs to a body, and so is saved with it. They act on the start of the run.
  std::vector<ParameterSpec> bodyControls;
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
  /// Fits the declarations to a scene: a unit that depends on the system, or the user's own constants.
  std::function<void(const Scene&, std::vector<ParameterSpec>&)> adapt;
  /// After a control has changed a scene, changes what must go with it, beyond what an option `suits`.
  std::function<void(const Scene& before, Scene& after)> suit = [](const Scene&, Scene&) {};
  Choices forDisplay;  ///< These parameters change no run, so kept runs follow the scene's.
  Choices numerical;   ///< These leave as they are the series whose ids follow.
  QStringList exactSeries{"exact"};
  std::optional<Measuring> measuring;

  /// A Python script that works the scene out again and plots a view of it, if the lab has one. Throws
  /// InputError.
  std::function<QString(const Scene&, const ScriptRequest&)> script;

  /// For options that are views too, such as charts.
  void addViews(const std::vector<Option>& options);
  void setViewKind(const QString& view, ViewSpec::Kind kind);
  QStringList viewIds() const;
  /// The default bodies, and every parameter at its default.
  Scene blankScene() const;
  Scene defaultScene(const Parameters& changes = {}) const;
  Scene presetScene(const Option& preset) const;
  /// Its words are empty if the lab does not say.
  ValueMeaning meaningOf(const QString& value, const QString& parameterLabel) const;
  /// The first formula in use that cannot be read, at the start of a scene. Its parameter's id stands for the
  /// file.
  std::optional<InputError> formulaFault(const Scene& scene) const;
  /// Throws InputError for an unknown id. Letter case is ignored.
  const ParameterSpec& parameter(const QString& name) const;
  /// The parameters as they are in this scene.
  std::vector<ParameterSpec> parametersOf(const Scene& scene) const;
  /// The same after the controls of its bodies: all that can be set by name.
  std::vector<ParameterSpec> settableIn(const Scene& scene) const;
  /// One of those. Throws InputError.
  ParameterSpec settable(const Scene& scene, const QString& name) const;
  /// The scene after a control has set a value, with what goes with that.
  Scene chosen(const Scene& scene, const ParameterSpec& spec, const Value& value) const;
  bool hasCharts() const;
  bool isTable(const QString& view) const;
};

/// Throws InputError for an unknown id. Letter case is ignored.
const LabSpec& findLab(std::span<const LabSpec> labs, QAnyStringView id);

/// A body with every other field at its default.
Body plainBody(const char* name, Shape shape, Vec2 position, double degrees = 0);

/// Throws InputError if a run would be longer than the limit.
void checkTickCount(double duration, double h);

}  // namespace rebond
