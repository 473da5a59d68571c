#pragma once

#include <QAction>
#include <QMenu>

#include "views/widgets/controls.h"

namespace rebond {

/// Makes the window's actions: named, translated, and enabled by a condition that is asked for on demand.
class ActionList : public QObject {
  Q_OBJECT

 public:
  using Condition = std::function<bool()>;

  ActionList(const Appearance& appearance, QWidget& window)
      : QObject(&window), appearance_(appearance), window_(window) {}

  QMenu* menu(const Wording& title);
  QAction* add(QMenu* menu, const QString& name, const Wording& text, const QList<QKeySequence>& keys,
               const std::function<void()>& run, const Condition& isEnabled = {});
  /// Makes an action show a tick whenever a condition holds.
  void tickWhen(QAction* action, const Condition& isOn);
  void trigger(const QString& name) const;
  void refresh() const;

 private:
  const Appearance& appearance_;
  QWidget& window_;
  std::vector<std::function<void()>> refreshers_;
};

}  // namespace rebond
