#pragma once

#include <functional>
#include <span>

#include <QJsonValue>
#include <QStringList>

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

/// A slider for something that belongs to a body, and so is saved with the body rather than as a parameter.
/// It acts on the start of the run.
struct BodyControl {
  ParameterSpec spec;
  std::function<double(const Scene&)> read;
  std::function<void(Scene&, double)> write;
};

struct ViewSpec {
  enum class Kind : std::uint8_t { Chart, LogarithmicChart, Picture };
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
  void setViewKind(const QString& view, ViewSpec::Kind kind);
  QStringList viewIds() const;
  /// The default bodies, and every parameter at its default.
  Scene blankScene() const;
  Scene defaultScene(const Parameters& changes = {}) const;
  Scene presetScene(const Option& preset) const;
  /// Its words are empty if the lab does not say.
  ValueMeaning meaningOf(const QString& value) const;
  /// The first formula in use that cannot be read, at the start of a scene. Its parameter's id stands for the
  /// file.
  std::optional<InputError> formulaFault(const Scene& scene) const;
  /// Throws InputError for an unknown id. Letter case is ignored.
  const ParameterSpec& parameter(const QString& name) const;
};

/// Throws InputError for an unknown id. Letter case is ignored.
const LabSpec& findLab(std::span<const LabSpec> labs, QAnyStringView id);

/// A body with every other field at its default.
Body plainBody(const char* name, Shape shape, Vec2 position, double degrees = 0);

/// Throws InputError if a run would be longer than the limit.
void checkTickCount(double duration, double h);

}  // namespace rebond
