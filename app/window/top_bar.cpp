#include "app/window/top_bar.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace rebond {

/// One dot a step, filled up to the current one. A click goes to that step.
class StepDots : public QWidget {
 public:
  explicit StepDots(Session& session) : session_(session) {
    setCursor(Qt::PointingHandCursor);
    connect(&session.lesson, &LessonSession::changed, this, [this] {
      setFixedSize(std::min(22 * count(), 260), 24);
      setAccessibleName(TopBar::tr("Step %1 of %2").arg(session_.lesson.step() + 1).arg(count()));
      update();
    });
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = session_.appearance.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < count(); ++i) {
      const double pitch = static_cast<double>(width()) / count();
      const bool isReached = i <= session_.lesson.step();
      painter.setPen(QPen(isReached ? theme.accent : theme.colour(Role::Muted), 1.5));
      painter.setBrush(isReached ? theme.accent : theme.page);
      painter.drawEllipse(QPointF((i + 0.5) * pitch, height() / 2.0), 0.27 * pitch, 0.27 * pitch);
    }
  }

  void mousePressEvent(QMouseEvent* event) override {
    if (count() > 0)
      session_.lesson.goTo(event->pos().x() * count() / width());
  }

 private:
  int count() const { return session_.lesson.isOpen() ? session_.lesson.lesson().stepCount() : 0; }

  Session& session_;
};

TopBar::TopBar(Session& session) : dots_(new StepDots(session)), session_(session) {
  const Appearance& appearance = session.appearance;
  setProperty("surface", "bar");
  title_->setObjectName("title");
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  appearance.follow(this, [this] {
    title_->setStyleSheet(
        QString("font-size: %1px; font-weight: 600").arg(session_.appearance.panelTheme().em(1.14)));
  });

  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(12, 6, 12, 7);
  row->addWidget(command(makeButton(appearance, "home", [] { return tr("Course"); })));
  row->addSpacing(8);
  row->addWidget(title_, 1);
  row->addWidget(dots_);
  row->addSpacing(16);
  for (const Language language : allLanguages) {
    QPushButton* button = makeButton(appearance, language == Language::French ? "fr" : "en",
                                     [=] { return codeOf(language).toUpper(); });
    button->setFlat(true);
    button->setCheckable(true);
    button->setAccessibleName(nameOf(language));
    appearance.follow(button, [=] { button->setChecked(currentLanguage() == language); });
    connect(button, &QPushButton::clicked, this, [=, this] { emit commanded(button->objectName()); });
    row->addWidget(button);
  }
  row->addWidget(
      command(makeIconButton(appearance, "left-panel", [] { return tr("Show or fold the lesson"); })));
  row->addWidget(command(
      makeIconButton(appearance, "right-panel", [] { return tr("Show or fold the values and code"); })));
  row->addWidget(command(makeButton(appearance, "export", [] { return tr("Export"); })));
  QPushButton* present = makeButton(appearance, "present", [] { return tr("Present"); });
  present->setProperty("primary", true);
  row->addWidget(command(present));
}

QWidget* TopBar::command(QAbstractButton* button) {
  connect(button, &QAbstractButton::clicked, this, [=, this] { emit commanded(button->objectName()); });
  workspaceOnly_.push_back(button);
  return button;
}

void TopBar::showTitle(const QString& title) {
  title_->setText(title.isEmpty() ? "Rebond" : title);
  dots_->setVisible(!title.isEmpty());
  for (QWidget* widget : workspaceOnly_)
    widget->setVisible(!title.isEmpty() &&
                       (widget->objectName() != "left-panel" || session_.lesson.isOpen()));
}

}  // namespace rebond
