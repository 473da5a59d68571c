#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace rebond {

/// Lies over a widget, and lets what it showed fade into what it now shows.
class CrossFade : public QWidget {
 public:
  explicit CrossFade(QWidget& under);

  void remember();
  /// Does nothing unless a picture was remembered.
  void start();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QPixmap before_;
  QVariantAnimation opacity_;
};

}  // namespace rebond
