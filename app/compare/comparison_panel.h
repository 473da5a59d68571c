#pragma once

#include <QBoxLayout>

#include "app/session.h"
#include "views/widgets/controls.h"

namespace rebond {

/// The buttons that compare, and a line for each kept run and for the measurements.
class ComparisonPanel : public QWidget {
  Q_OBJECT

 public:
  /// `sources` are the ways to get measurements.
  ComparisonPanel(Session& session, const QList<QAction*>& sources);

 signals:
  /// By the name of its action.
  void commanded(const QString& name);
  void runChosen(int kept);
  void runRemoved(int kept);

 private:
  struct Line {
    QWidget* whole;
    QPushButton* name;
  };

  QPushButton* commandButton(const char* name, const Wording& text, const Wording& tip);
  Line addLine(const std::function<void()>& remove);
  void refresh();

  Session& session_;
  QVBoxLayout* lines_ = new QVBoxLayout;
  QPushButton* measure_;
  Line data_{};
  std::vector<Line> runs_;
};

}  // namespace rebond
