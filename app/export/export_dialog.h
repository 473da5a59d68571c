#pragma once

#include <QDialog>

#include "app/export/export_form.h"
#include "views/widgets/stage.h"

namespace rebond {

/// The choices of an export beside a live preview. It saves, copies or prints.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(Session& session, const Stage& stage, QWidget* parent, Recall recall = Recall::All);
  void copy();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  /// Does some work at once or, if it proves slow, again in a task. Throws InputError if that is stopped.
  void patiently(const std::function<void()>& work);
  /// Throws InputError for a choice that cannot be read.
  ExportJob job(Format format);
  QByteArray bytesOf(Format format, qsizetype most = std::numeric_limits<qsizetype>::max());
  void showPreview();
  void previewPicture();
  void save();
  void sendToPrinter();

  Session& session_;
  const Stage& stage_;
  // As they were when it opened.
  std::shared_ptr<Timeline> timeline_;
  SavedScene saved_;
  ExportForm* form_;
  bool isExporting_ = false;  ///< A task has the timeline.
  QLabel* preview_ = makeLabel();
  QLabel* status_ = makeLabel("quiet");
};

}  // namespace rebond
