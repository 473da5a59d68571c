#pragma once

#include <QFrame>

#include "views/widgets/controls.h"

namespace rebond {

/// A strip of news that stays until it is dismissed. It takes neither the focus nor a key.
class NoticeBar : public QFrame {
  Q_OBJECT

 public:
  explicit NoticeBar(const Appearance& appearance);

  void showNotice(const QString& message);

 private:
  QLabel* text_ = makeLabel();
};

}  // namespace rebond
