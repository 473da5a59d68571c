#include "app/authoring/lesson_saving.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>

#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "lessons/format/archive.h"
#include "lessons/text/files.h"

namespace rebond {
namespace {

struct SavingText {
  Q_DECLARE_TR_FUNCTIONS(SavingText)
};

QString fileNameFor(const QString& title) {
  static const QRegularExpression notInName(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
  const QString name = title.left(80).toLower().replace(notInName, " ").simplified().replace(' ', '-');
  return name.isEmpty() ? SavingText::tr("my-lesson") : name;
}

QString askLessonFolder(QWidget* parent, const Draft& draft) {
  QFileDialog dialog(parent, SavingText::tr("Name the lesson's folder"),
                     QDir::home().filePath(fileNameFor(draft.preview().text().title)));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::ShowDirsOnly);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

}  // namespace

bool saveLesson(QWidget* parent, Draft& draft, bool asksFolder) {
  for (bool asks = asksFolder || draft.origin().isEmpty();; asks = true) {
    const QString folder = asks ? askLessonFolder(parent, draft) : draft.origin();
    if (folder.isEmpty())
      return false;
    const QStringList conflicts = draft.conflictsIn(folder);
    const SavingChoice choice =
        conflicts.isEmpty() ? SavingChoice::Here : askAboutOutsideChange(parent, conflicts);
    if (choice == SavingChoice::Cancel)
      return false;
    try {
      if (choice == SavingChoice::Here) {
        draft.saveTo(folder);
        return true;
      }
    } catch (const InputError& error) {
      if (!offerElsewhere(parent, error.message()))
        return false;
    }
  }
}

QString shareLesson(QWidget* parent, const Lesson& lesson, Preferences& preferences) {
  const QString path =
      askFileToWrite(parent, SavingText::tr("Share the lesson as one file"),
                     QDir(preferences.exportFolder()).filePath(fileNameFor(lesson.text().title) + ".rebond"),
                     SavingText::tr("Rebond lessons (*.rebond)"), "rebond");
  const auto write = [&, packed = lesson](const Progress& /*progress*/) {
    if (!isArchiveName(path))
      throw InputError(QCoreApplication::translate(
                           "CommandText", "A lesson in one file is a zip. End its name with .rebond."),
                       path);
    writeFile(path, packLesson(packed));
  };
  if (path.isEmpty() || withProgress(parent, write) != Outcome::Done)
    return {};
  preferences.setExportFolder(QFileInfo(path).path());
  return QDir::toNativeSeparators(path);
}

}  // namespace rebond
