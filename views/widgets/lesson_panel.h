#pragma once

#include <QScrollArea>

#include "views/widgets/code_view.h"
#include "views/widgets/controls.h"
#include "views/widgets/parameter_panel.h"
#include "views/widgets/step_page.h"

namespace rebond {

/// The left-hand panel: the step's page, the controls and the code that it is about, Previous and Next.
class LessonPanel : public QFrame {
  Q_OBJECT

 public:
  LessonPanel(const Appearance& appearance, FormulaCache& formulas);

  void showStep(const StepContent& content);
  StepPage& page() const { return *page_; }
  ParameterPanel& parameters() const { return *parameters_; }
  CodeView& code() const { return *code_; }
  /// Without its buttons, the panel names the keys that stand in for them.
  void setButtonsVisible(bool visible);
  bool hasMoreBelow() const;
  /// Brings more of a page that is too long into sight. False if its end already shows.
  bool scrollOn();

 signals:
  void previousRequested();
  void nextRequested();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  StepPage* page_;
  ParameterPanel* parameters_;
  CodeView* code_;
  QScrollArea* scroll_ = new QScrollArea;
  QWidget* buttons_ = new QWidget;
  QLabel* keys_;
  QPushButton* previous_;
  QPushButton* next_;
  StepContent content_;
};

}  // namespace rebond
