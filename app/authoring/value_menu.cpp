#include "app/authoring/value_menu.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QPushButton>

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

QLayout* withValueMenu(QLineEdit* field, const LabSpec& lab, const Frame& frame,
                       const std::function<QString(const NamedValue&)>& follow) {
  auto* values = new QPushButton(QCoreApplication::translate("ValueMenu", "Value") + "   ");
  values->setAutoDefault(false);
  values->setMenu(new QMenu(values));
  fillWithValues(*values->menu(), lab, frame.values, [=](const NamedValue& value) {
    field->insert(value.id + (follow ? follow(value) : QString()));
    field->setFocus();
    field->deselect();
  });
  auto* row = new QHBoxLayout;
  row->addWidget(field, 1);
  row->addWidget(values);
  return row;
}

}  // namespace rebond
