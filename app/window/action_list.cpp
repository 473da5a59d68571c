#include "app/window/action_list.h"

namespace rebond {

QMenu* ActionList::menu(const Wording& title) {
  auto* menu = new QMenu(&window_);
  appearance_.follow(menu, [=] { menu->setTitle(title()); });
  return menu;
}

QAction* ActionList::add(QMenu* menu, const QString& name, const Wording& text,
                         const QList<QKeySequence>& keys, const std::function<void()>& run,
                         const Condition& isEnabled) {
  auto* action = new QAction(this);
  action->setObjectName(name);
  action->setShortcuts(keys);
  appearance_.follow(action, [=] { action->setText(text()); });
  connect(action, &QAction::triggered, this, [=, this] {
    run();
    refresh();
  });
  menu->addAction(action);
  window_.addAction(action);  // so that its keys still work when the menu bar is hidden
  if (isEnabled)
    refreshers_.emplace_back([=] { action->setEnabled(isEnabled()); });
  return action;
}

void ActionList::tickWhen(QAction* action, const Condition& isOn) {
  action->setCheckable(true);
  refreshers_.emplace_back([=] { action->setChecked(isOn()); });
}

void ActionList::trigger(const QString& name) const {
  findChild<QAction*>(name)->trigger();
}

void ActionList::refresh() const {
  for (const auto& refresher : refreshers_)
    refresher();
}

}  // namespace rebond
