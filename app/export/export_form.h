#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>

#include "app/export/figure_options.h"
#include "app/session.h"
#include "views/widgets/controls.h"

namespace rebond {

/// What the form takes from the last time. A copy made with no dialog must not be a student's, or bear an old
/// title.
enum class Recall : std::uint8_t { All, LookOnly };

/// The export dialog's controls, which stand for the command line's options. It remembers them: words and
/// ranges for the same lab and view, and the rest for any figure.
class ExportForm : public QWidget {
  Q_OBJECT

 public:
  ExportForm(Session& session, const Frame& frame, Recall recall);

  Options options() const;
  Format format() const { return static_cast<Format>(choices_["format"]->currentIndex()); }
  QString formatTitle() const { return choices_["format"]->currentText(); }
  std::optional<Language> language() const { return languageFromCode(chosen(flag::lang.name)); }
  /// Keeps the ticks if the curves are the same.
  void offerCurves(const std::vector<SeriesName>& curves);

 signals:
  void changed();
  void refused(const QString& reason);

 private:
  /// Under which the words of this lab and view are kept.
  QString keyOf(const Flag& option) const;
  void recallWords();
  void addWhat(const Frame& frame);
  void addPage();
  void addWords();
  QComboBox* addChoice(const QString& name, const QString& label, const std::vector<ViewSpec>& options,
                       bool isRemembered = true);
  void addNumber(const QString& name, const QString& label, const QString& unit, Interval allowed,
                 double usual);
  void setNumber(const QString& name, double value);
  void addText(const Flag& option, const QString& label, const QString& hint = {});
  void addSwitch(const Flag& option, const QString& label);
  QListWidget* addTicks(const QString& name, const QString& label);
  QString chosen(const QString& name) const { return choices_[name]->currentData().toString(); }
  bool isForStudents() const { return switches_.at(&flag::student)->isChecked() && !isData(format()); }
  /// The curves that the figure shows unless it is told otherwise.
  QStringList usualCurves() const;
  void tickUsualCurves();
  void refresh();

  struct Number {
    NumberField* field;
    QString unit;
    double value;
  };

  Session& session_;
  Recall recall_;
  QFormLayout* form_ = new QFormLayout(this);
  QMap<QString, QComboBox*> choices_;
  QMap<QString, Number> numbers_;
  std::map<const Flag*, QLineEdit*> texts_;
  std::map<const Flag*, QAbstractButton*> switches_;
  QListWidget* stacked_ = nullptr;
  QListWidget* curves_ = nullptr;
  std::vector<SeriesName> offered_;
};

}  // namespace rebond
