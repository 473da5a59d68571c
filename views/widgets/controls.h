#pragma once

#include <functional>

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include "views/widgets/appearance.h"

// The small controls that panels and dialogs share.

namespace rebond {

/// A text that is asked for again when the language changes.
using Wording = std::function<QString()>;

/// Buttons take the focus from the keyboard only, so that Space still plays after a click.
QPushButton* makeButton(const Appearance& appearance, const char* name, const Wording& text);
QToolButton* makeIconButton(const Appearance& appearance, const char* icon, const Wording& description);
/// Plain text, whatever it holds. `style` is a property of the style sheet, such as "heading".
QLabel* makeLabel(const char* style = nullptr);
QLabel* makeLabel(const Appearance& appearance, const Wording& text, const char* style = nullptr);
QLabel* makeHeading(const Appearance& appearance, const Wording& text);
/// Changes a property that the style sheet looks at.
void setStyleFlag(QWidget* widget, const char* property, bool on);

/// A check box drawn as a label and a toggle.
class Switch : public QCheckBox {
  Q_OBJECT

 public:
  explicit Switch(const Appearance& appearance);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  bool hitButton(const QPoint& point) const override { return rect().contains(point); }

 private:
  const Appearance& appearance_;
};

/// A slider that jumps to where it is pressed, and leaves the wheel to the panel around it.
class Slider : public QSlider {
  Q_OBJECT

 public:
  Slider();
  /// Unlike isSliderDown, this is already true during the jump that starts a drag.
  bool isHeld() const { return isPressing_ || isSliderDown(); }

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  bool isPressing_ = false;
};

/// A menu that stays open while its items are ticked.
class TickMenu : public QMenu {
  Q_OBJECT

 public:
  using QMenu::QMenu;

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
};

/// A field whose text is checked when it is entered. What it cannot take stays there, marked, to be mended.
class CheckedField : public QLineEdit {
  Q_OBJECT

 public:
  /// `take` throws InputError to refuse a text.
  explicit CheckedField(std::function<void(const QString&)> take);
  /// Leaves alone what is being typed.
  void showValue(const QString& text);
  const QString& shownValue() const { return shown_; }
  /// Enters what is being typed in the field that has the focus, before it is saved.
  static void commitFocused();
  /// For a value on show that cannot be used. An empty reason clears the mark.
  void showFault(const QString& reason);
  /// True while it holds a text that it could not take.
  bool isRefusing() const { return property("invalid").toBool(); }

 signals:
  void refused(const QString& reason);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void commit();

  std::function<void(const QString&)> take_;
  QString shown_;
};

/// It takes a number or a formula, and is never narrower than the value that it shows.
class NumberField : public CheckedField {
  Q_OBJECT

 public:
  NumberField(Interval allowed, const QString& unit);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 signals:
  void entered(double value);
};

}  // namespace rebond
