#pragma once

#include <QDialog>

#include "app/player.h"

namespace rebond {

/// The separating axis lab on the two bodies of a contact. It lies over the window, whose run is left as it
/// was.
class PairDialog : public QDialog {
  Q_OBJECT

 public:
  PairDialog(const Appearance& appearance, const Scene& standing, const ContactSpot& contact,
             QWidget* parent);
  ~PairDialog() override;

  const Document& document() const { return document_; }

 private:
  Document document_;
  Player player_;
  QWidget* content_;
};

}  // namespace rebond
