#pragma once

#include <QPlainTextEdit>

#include "views/run/listing.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// The source of the running algorithm, with its running line marked.
class CodeView : public QPlainTextEdit {
  Q_OBJECT

 public:
  explicit CodeView(const Appearance& appearance);

  void showListing(const Listing& listing);
  /// Sizes the type for this many pixels. The widget's own width would not do: larger type can call for a
  /// scroll bar around it, which narrows it, which shrinks the type again, without end.
  void fitInto(int width);
  /// For a class: the type follows the size of the text, long lines wrap, and a long listing scrolls.
  void keepLarge() { isLarge_ = true; }
  /// It keeps a few lines whatever the limit.
  void limitHeight(int pixels);
  QString runningLine() const { return listing_.lines.value(listing_.running); }
  QSize sizeHint() const override { return {200, maximumHeight()}; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void setCode();
  void fitType();
  void markRunningLine();

  const Appearance& appearance_;
  Listing listing_;
  int room_ = 0;
  int pixels_ = 0;
  int wholeHeight_ = 0;
  int mostHeight_ = QWIDGETSIZE_MAX;
  bool isLarge_ = false;
};

}  // namespace rebond
