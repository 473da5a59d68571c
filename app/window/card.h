#pragma once

#include <QAbstractButton>

#include "lessons/scene/scene_file.h"
#include "views/widgets/appearance.h"

namespace rebond {

/// A lesson or a lab on the home screen, with a thumbnail that its lab draws when it first comes into sight.
class Card : public QAbstractButton {
  Q_OBJECT

 public:
  struct Content {
    QString title;
    QString detail;
    double progress = 0;
    std::function<SavedScene()> scene = {};  ///< It may throw InputError. Without one, the card shows a plus.
  };

  Card(const Appearance& appearance, Content content);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QPixmap thumbnail(QSize size) const;

  const Appearance& appearance_;
  Content content_;
  QPixmap thumbnail_;
};

}  // namespace rebond
