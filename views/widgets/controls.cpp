#include "views/widgets/controls.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include "lessons/scene/lab_spec.h"
#include "lessons/text/formula.h"
#include "views/render/plain_text.h"

namespace rebond {

QPushButton* makeButton(const Appearance& appearance, const char* name, const Wording& text) {
  auto* button = new QPushButton;
  button->setObjectName(name);
  button->setFocusPolicy(Qt::TabFocus);
  button->setCursor(Qt::PointingHandCursor);
  appearance.follow(button, [=] { button->setText(text()); });
  return button;
}

QToolButton* makeIconButton(const Appearance& appearance, const char* icon, const Wording& description) {
  auto* button = new QToolButton;
  button->setObjectName(icon);
  button->setFocusPolicy(Qt::TabFocus);
  button->setCursor(Qt::PointingHandCursor);
  appearance.follow(button, [=, &appearance] {
    button->setIcon(appearance.icon(icon));
    button->setIconSize(QSize(1, 1) * appearance.panelTheme().em(1.45));
    button->setToolTip(description());
    button->setAccessibleName(description());
  });
  return button;
}

QLabel* makeLabel(const char* style) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  if (style)
    label->setProperty(style, true);
  return label;
}

QLabel* makeLabel(const Appearance& appearance, const Wording& text, const char* style) {
  QLabel* label = makeLabel(style);
  appearance.follow(label, [=] { label->setText(text()); });
  return label;
}

QLabel* makeHeading(const Appearance& appearance, const Wording& text) {
  return makeLabel(appearance, [text] { return text().toUpper(); }, "heading");
}

void setStyleFlag(QWidget* widget, const char* property, bool on) {
  if (widget->property(property).toBool() == on)
    return;
  widget->setProperty(property, on);
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
}

Switch::Switch(const Appearance& appearance) : appearance_(appearance) {
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize Switch::sizeHint() const {
  const Theme& theme = appearance_.panelTheme();
  return {qCeil(textSize(text(), theme.font()).width()) + theme.em(3.4), theme.em(1.9)};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = appearance_.panelTheme();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paintText(painter, rect(), Qt::AlignLeft, text(), theme.font(), theme.textColour());
  const double radius = theme.em(0.7);
  const QRectF track(width() - 3.7 * radius - 2, height() / 2.0 - radius, 3.7 * radius, 2 * radius);
  painter.setPen(hasFocus() ? QPen(theme.textColour(), 2) : QPen(Qt::NoPen));
  painter.setBrush(isChecked() ? theme.accent : theme.wash(theme.colour(Role::Muted), 0.7));
  painter.drawRoundedRect(track, radius, radius);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.page);
  painter.drawEllipse(
      QPointF(isChecked() ? track.right() - radius : track.left() + radius, track.center().y()),
      0.72 * radius, 0.72 * radius);
}

Slider::Slider() : QSlider(Qt::Horizontal) {
  setFocusPolicy(Qt::TabFocus);
}

void Slider::mousePressEvent(QMouseEvent* event) {
  // Qt already jumps and drags for the middle button.
  const Qt::MouseButton button = event->button() == Qt::LeftButton ? Qt::MiddleButton : event->button();
  QMouseEvent jump(event->type(), event->position(), event->globalPosition(), button, button,
                   event->modifiers());
  isPressing_ = true;
  QSlider::mousePressEvent(&jump);
  isPressing_ = false;
}

void Slider::wheelEvent(QWheelEvent* event) {
  event->ignore();
}

void TickMenu::mousePressEvent(QMouseEvent* event) {
  if (!actionAt(event->position().toPoint()))  // Qt 6.8 may close the menu at a press on an item
    QMenu::mousePressEvent(event);
}

void TickMenu::mouseReleaseEvent(QMouseEvent* event) {
  if (QAction* item = actionAt(event->position().toPoint()); item && item->isEnabled())
    item->trigger();
  else
    QMenu::mouseReleaseEvent(event);
}

void TickMenu::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space && activeAction() && activeAction()->isEnabled())
    activeAction()->trigger();
  else
    QMenu::keyPressEvent(event);
}

NumberField::NumberField(Interval allowed, const QString& unit)
    : CheckedField([=, this](const QString& text) { emit entered(readNumber(text, allowed, unit)); }) {
  setAlignment(Qt::AlignRight);
}

QSize NumberField::sizeHint() const {
  const QFontMetrics type = fontMetrics();
  // Qt's own hint is for 17 letters x, and the frame.
  const QSize usual = QLineEdit::sizeHint();
  const int frame = usual.width() - 17 * type.horizontalAdvance('x');
  return {frame + std::max(type.horizontalAdvance(shownValue()) + 2, 9 * type.horizontalAdvance('x')),
          usual.height()};
}

CheckedField::CheckedField(std::function<void(const QString&)> take) : take_(std::move(take)) {
  connect(this, &QLineEdit::editingFinished, this, &CheckedField::commit);
}

void CheckedField::showValue(const QString& text) {
  if (text == shown_ && isModified())
    return;
  shown_ = text;
  setText(text);
  setCursorPosition(0);
  showFault({});
  updateGeometry();
}

void CheckedField::showFault(const QString& reason) {
  setStyleFlag(this, "invalid", !reason.isEmpty());
  setToolTip(reason.isEmpty() ? QString() : "<p>" + reason.toHtmlEscaped());
  setAccessibleDescription(reason);
}

void CheckedField::commitFocused() {
  if (auto* field = qobject_cast<CheckedField*>(QApplication::focusWidget()))
    field->commit();
}

void CheckedField::commit() {
  if (!isModified())
    return;
  try {
    setModified(false);
    take_(text());
    showValue(shown_);
  } catch (const InputError& error) {
    setModified(true);
    showFault(error.message());
    if (const auto* inFormula = dynamic_cast<const FormulaError*>(&error)) {
      const qsizetype at = text().lastIndexOf(inFormula->culprit(), Qt::CaseInsensitive);
      setSelection(static_cast<int>(at < 0 ? text().size() : at),
                   static_cast<int>(inFormula->culprit().size()));
    }
    emit refused(error.message());
  }
}

void CheckedField::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && isModified()) {
    setModified(false);
    showValue(shown_);
    return;
  }
  const bool commits = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && isModified();
  QLineEdit::keyPressEvent(event);
  if (commits)
    event->accept();  // or a dialog would also press its default button
}

}  // namespace rebond
