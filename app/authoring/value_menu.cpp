#include "app/authoring/value_menu.h"

namespace rebond {

void fillWithValues(QMenu& menu, const LabSpec& lab, const std::vector<NamedValue>& values,
                    const std::function<void(const NamedValue&)>& choose) {
  menu.clear();
  qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  std::map<QString, QMenu*> groups{{QString(), &menu}};
  for (const NamedValue& value : values) {
    const ValueMeaning meaning = lab.meaningOf(value.id, value.label);
    QMenu*& group = groups[meaning.group];
    if (!group)
      group = menu.addMenu(meaning.group);
    QAction* action = group->addAction(QString(meaning.words + '\t' + value.text.left(30)).replace('&', "&&"),
                                       &menu, [=] { choose(value); });
    action->setObjectName("value:" + value.id);
  }
}

}  // namespace rebond
