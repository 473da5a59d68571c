#include "app/window/shortcuts_sheet.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>

namespace rebond {
namespace {

struct SheetText {
  Q_DECLARE_TR_FUNCTIONS(SheetText)
};

QString heading(QString title) {
  return "<tr><td colspan=2 style='padding-top: 10px'><b>" + title.remove('&').toHtmlEscaped() +
         "</b></td></tr>";
}

QString line(const QString& what, const QString& how) {
  return "<tr><td>" + what.toHtmlEscaped() + "</td><td align=right>" + how.toHtmlEscaped() + "</td></tr>";
}

QString keysOf(const QMenu& menu) {
  QString lines;
  for (const QAction* action : menu.actions()) {
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts().mid(0, 2))
      keys << key.toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
      lines += line(action->text().remove('&').remove("…"),
                    keys.join(SheetText::tr("  or  ")).replace("  ", QString(2, QChar(0x00a0))));
  }
  return lines.isEmpty() ? lines : heading(menu.title()) + lines;
}

QString gestures() {
  return heading(SheetText::tr("In the scene and the charts")) +
         line(SheetText::tr("Select a shape"), SheetText::tr("Tab")) +
         line(SheetText::tr("Move it"), SheetText::tr("Drag, or arrow keys")) +
         line(SheetText::tr("Turn it"), SheetText::tr("Round handle, or Ctrl + arrow keys")) +
         line(SheetText::tr("Snap to the grid"), SheetText::tr("Hold Shift")) +
         line(SheetText::tr("Add a vertex"), SheetText::tr("Drag the middle of a side")) +
         line(SheetText::tr("Remove a vertex"), SheetText::tr("Double-click it")) +
         line(SheetText::tr("Zoom"), SheetText::tr("Wheel")) +
         line(SheetText::tr("Pan"), SheetText::tr("Drag the background")) +
         line(SheetText::tr("Go to a time"), SheetText::tr("Click a chart")) +
         heading(SheetText::tr("When presenting")) +
         line(SheetText::tr("Walk, unless a shape is picked"), SheetText::tr("Right and Left")) +
         line(SheetText::tr("Blank the screen"), SheetText::tr("Full stop or colon"));
}

}  // namespace

void showShortcutsSheet(const QMenuBar& menus, QWidget* parent) {
  std::array<QString, 2> columns{QString(), QString()};
  const QList<QAction*> titles = menus.actions();
  for (int i = 0; i < titles.size(); ++i)
    columns.at(i < 3 ? 1 : 0) += keysOf(*titles[i]->menu());
  columns[0] += gestures();

  QDialog dialog(parent);
  dialog.setObjectName("shortcutsSheet");
  dialog.setWindowTitle(SheetText::tr("Shortcuts"));
  auto* text = new QTextBrowser;
  text->setAccessibleName(dialog.windowTitle());
  const QString column = "<td width=50%><table width=100% cellpadding=1>%1</table></td>";
  text->setHtml("<table width=100% cellspacing=14><tr>" + column.arg(columns[0]) + column.arg(columns[1]) +
                "</tr></table>");
  auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(close, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(text);
  layout->addWidget(close);
  dialog.resize((QSize(76, 52) * dialog.font().pixelSize()).boundedTo(parent->size() - QSize(30, 30)));
  dialog.exec();
}

}  // namespace rebond
