#include "app/coding/work_file.h"

#include <QDir>

#include "app/coding/grading.h"
#include "lessons/text/files.h"
#include "lessons/text/input_error.h"

namespace rebond {

WorkFile::WorkFile(CodeEditor& editor) : editor_(editor) {
  for (QTimer* timer : {&saving_, &settling_}) {
    timer->setSingleShot(true);
    timer->setInterval(200);
  }
  connect(&saving_, &QTimer::timeout, this, &WorkFile::save);
  connect(&settling_, &QTimer::timeout, this, &WorkFile::takeIn);
  connect(&editor, &CodeEditor::textChanged, this, [this] {
    if (!saving_.isActive())  // not restarted, or steady typing would never be kept
      saving_.start();
  });
}

void WorkFile::open(const QString& path, const QString& ifMissing) {
  editor_.setPlainText(QFileInfo::exists(path) ? readSourceFile(path) : ifMissing);
  path_ = path;
  saved_ = editor_.source();
  watch();
}

bool WorkFile::save() {
  try {
    if (path_.isEmpty() || editor_.source() == saved_)
      return true;
    QDir().mkpath(QFileInfo(path_).path());
    writeFile(path_, editor_.source().toUtf8());
    saved_ = editor_.source();
    watch();
    return true;
  } catch (const InputError& error) {
    emit failed(error.message());
    return false;
  }
}

// Editors save by replacing a file, which ends its watch, so the folder is watched too.
void WorkFile::watch() {
  QStringList paths{path_, QFileInfo(path_).path()};
  paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
  watcher_ = paths.isEmpty() ? nullptr : std::make_unique<QFileSystemWatcher>(paths);
  if (!watcher_)
    return;
  connect(watcher_.get(), &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
  connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
}

void WorkFile::takeIn() {
  watch();
  try {
    const QString text = QFileInfo::exists(path_) ? readSourceFile(path_).replace(QChar(0xa0), ' ') : saved_;
    if (text == saved_)
      return;
    editor_.replaceSource(text);
    saved_ = editor_.source();
    emit changedOutside();
  } catch (const InputError& error) {
    emit failed(error.message());
  }
}

}  // namespace rebond
