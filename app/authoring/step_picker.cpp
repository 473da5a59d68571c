#include "app/authoring/step_picker.h"

#include <QTreeWidget>

#include "app/window/home.h"
#include "lessons/format/course.h"
#include "views/widgets/checked_dialog.h"

namespace rebond {
namespace {

struct PickerText {
  Q_DECLARE_TR_FUNCTIONS(PickerText)
};

}  // namespace

auto pickSteps(QWidget* parent, const QStringList& ownLessons) -> std::vector<PickedStep> {
  CheckedDialog dialog(PickerText::tr("Pick steps"), parent);
  dialog.addNote(PickerText::tr(
      "Tick steps in the order that you will show them. They are copied, so you can change them."));
  auto* tree = new QTreeWidget;
  tree->setObjectName("stepsToPick");
  tree->setAccessibleName(dialog.windowTitle());
  tree->setHeaderHidden(true);
  tree->setMinimumSize(QSize(36, 24) * dialog.font().pixelSize());
  dialog.form().addRow(tree);

  QStringList keys = ownLessons;
  for (const CourseEntry& entry : course())
    keys << entry.id;
  std::vector<Lesson> lessons;
  for (const QString& key : keys) {
    try {
      lessons.push_back(openLesson(key));
    } catch (const InputError&) {
      continue;  // the home screen says that it cannot be opened
    }
    auto* branch = new QTreeWidgetItem(tree, {numberedTitle(lessons.back())});
    for (const StepText& step : lessons.back().text().steps) {
      const QString title = QString::number(branch->childCount() + 1) + ". " + step.title;
      (new QTreeWidgetItem(branch, {title}))->setCheckState(0, Qt::Unchecked);
    }
  }

  QList<QTreeWidgetItem*> ticked;
  QObject::connect(tree, &QTreeWidget::itemChanged, &dialog, [&](QTreeWidgetItem* item) {
    ticked.removeAll(item);
    if (item->checkState(0) == Qt::Checked)
      ticked << item;
    dialog.showStatus(PickerText::tr("Steps ticked: %1").arg(ticked.size()), false);
  });
  std::vector<PickedStep> picked;
  dialog.ask([&] {
    if (ticked.isEmpty())
      throw InputError(PickerText::tr("Open a lesson in the list, and tick at least one step."));
    for (QTreeWidgetItem* item : ticked)
      picked.push_back(
          {lessons.at(tree->indexOfTopLevelItem(item->parent())), item->parent()->indexOfChild(item)});
  });
  return picked;
}

}  // namespace rebond
