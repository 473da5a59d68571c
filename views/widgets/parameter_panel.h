#pragma once

#include <QGridLayout>

#include "lessons/scene/lab_spec.h"
#include "views/widgets/controls.h"
#include "views/widgets/edit.h"

namespace rebond {

/// The controls of any lab, made from its declarations.
class ParameterPanel : public QWidget {
  Q_OBJECT

 public:
  /// Under a lesson's text, only the controls that its scene names are shown.
  enum class Scope : std::uint8_t { All, Named };

  explicit ParameterPanel(const Appearance& appearance, Scope scope = Scope::All);

  /// `first` names the parameters to show outside "More". If it is empty, the lab chooses.
  /// `whole` is the scene at its start, with its log.
  void showScene(const Scene& scene, const Scene& whole, const std::vector<std::string>& first);
  /// For bodies that have moved, which no control shows but every edit must keep.
  void keepUpWith(const Scene& scene);

 signals:
  void edited(const rebond::Edit& edit);
  void gestureEnded();
  void numberEntered();
  void refused(const QString& reason);

 private:
  struct Row {
    std::vector<QWidget*> widgets;
    std::function<void()> refresh;
    std::function<bool(const Scene&)> matters = [](const Scene&) { return true; };
    bool isFirst = true;
  };

  void rebuild();
  void refresh();
  void add(Row row);
  bool isFirst(const ParameterSpec& spec) const;
  void addParameters(bool first);
  void addAllControls();
  void addFirstControls();
  Row parameterRow(const ParameterSpec& spec);
  Row switchRow(const ParameterSpec& spec);
  Row numberRow(const ParameterSpec& spec, bool isOfBody = false);
  Row pictureRow();
  Row choiceRow(const ParameterSpec& spec);
  Row listRow(const ParameterSpec& spec);
  Row formulaRow(const ParameterSpec& spec);
  Row presetsRow(const LabSpec& lab);
  Row shapesRow(std::size_t count);
  void change(const ParameterSpec& spec, const Value& value, bool isContinuous = false);

  const Appearance& appearance_;
  Scope scope_;
  Scene scene_;
  Scene start_;
  std::vector<ParameterSpec> specs_;  ///< As they are in the scene.
  std::vector<std::string> first_;
  std::vector<Row> rows_;
  QWidget* content_ = nullptr;
  QGridLayout* grid_ = nullptr;
  bool showsMore_ = false;
  bool hasMore_ = false;  ///< Those rows are made when first shown: they can take longer than a frame.
};

}  // namespace rebond
