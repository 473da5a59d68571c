#pragma once

#include <QDialog>
#include <QFormLayout>

#include "app/export/export.h"
#include "app/session.h"
#include "views/widgets/stage.h"

namespace rebond {

/// Chooses a view, a format and a size beside a live preview, then saves or copies. It remembers its choices.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(Session& session, const Stage& stage, QWidget* parent);

  void copy();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QComboBox* addChoice(const char* name, const QString& label, const std::vector<ViewSpec>& options);
  NumberField* addNumber(const char* name, const QString& label, const QString& unit, Interval allowed,
                         double& value);
  Format format() const { return static_cast<Format>(format_->currentIndex()); }
  Figure figure() const;
  Moment moment() const { return session_.document.moment(); }
  QByteArray bytesOf(Format format, qsizetype most);
  void showPreview();
  void save();

  Session& session_;
  const Stage& stage_;
  QFormLayout* form_ = new QFormLayout;
  QComboBox* view_ = nullptr;
  QComboBox* format_ = nullptr;
  QComboBox* theme_ = nullptr;
  std::vector<QWidget*> pictureOnly_;
  NumberField* dpiField_ = nullptr;
  double width_ = Figure().centimetres.width();
  double height_ = Figure().centimetres.height();
  double dpi_ = Figure().dpi;
  QLabel* preview_ = makeLabel();
  QLabel* status_ = makeLabel("quiet");
};

}  // namespace rebond
