#pragma once

#include <QScrollArea>

#include "views/widgets/code_view.h"
#include "views/widgets/parameter_panel.h"
#include "views/widgets/table_view.h"

namespace rebond {

/// The right-hand panel: parameters, values and code.
class Inspector : public QScrollArea {
  Q_OBJECT

 public:
  explicit Inspector(const Appearance& appearance);

  void showFrame(const Frame& frame);
  void addOnTop(QWidget* added);
  ParameterPanel& parameters() const { return *parameters_; }

 signals:
  void partPointed(std::optional<int> part);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  const Appearance& appearance_;
  ParameterPanel* parameters_;
  QVBoxLayout* tableLayout_ = new QVBoxLayout;
  std::vector<std::pair<QLabel*, TableView*>> tables_;
  QLabel* codeHeading_ = makeLabel("heading");
  CodeView* code_;
  int traceStep_ = 0;
};

}  // namespace rebond
