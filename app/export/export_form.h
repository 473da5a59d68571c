#pragma once

#include <QFormLayout>
#include <QListWidget>

#include "app/export/figure_options.h"
#include "app/session.h"
#include "views/widgets/controls.h"

namespace rebond {

/// The export dialog's controls, which stand for the command line's options. It remembers those that would
/// suit another figure.
class ExportForm : public QWidget {
  Q_OBJECT

 public:
  ExportForm(Session& session, const Frame& frame);

  Options options() const;
  Format format() const { return static_cast<Format>(choices_["format"]->currentIndex()); }
  QString formatTitle() const { return choices_["format"]->currentText(); }
  std::optional<Language> language() const { return languageFromCode(chosen("lang")); }
  /// Keeps the ticks if the curves are the same.
  void offerCurves(const std::vector<Phrase>& curves);

 signals:
  void changed();
  void refused(const QString& reason);

 private:
  void addWhat(const Frame& frame);
  void addPage();
  void addWords();
  QComboBox* addChoice(const QString& name, const QString& label, const std::vector<ViewSpec>& options,
                       bool isRemembered = true);
  void addNumber(const QString& name, const QString& label, const QString& unit, Interval allowed,
                 double usual);
  void setNumber(const QString& name, double value);
  void addText(const QString& name, const QString& label, const QString& hint = {});
  void addSwitch(const QString& name, const QString& label);
  QListWidget* addTicks(const QString& name, const QString& label);
  QString chosen(const QString& name) const { return choices_[name]->currentData().toString(); }
  bool isForStudents() const { return switches_["student"]->isChecked() && !isData(format()); }
  void refresh();

  struct Number {
    NumberField* field;
    QString unit;
    double value;
  };

  Session& session_;
  QFormLayout* form_ = new QFormLayout(this);
  QMap<QString, QComboBox*> choices_;
  QMap<QString, Number> numbers_;
  QMap<QString, QLineEdit*> texts_;
  QMap<QString, QAbstractButton*> switches_;
  QListWidget* stacked_ = nullptr;
  QListWidget* curves_ = nullptr;
  std::vector<Phrase> offered_;
};

}  // namespace rebond
