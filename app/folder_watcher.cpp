#include "app/folder_watcher.h"

#include <QDirIterator>

namespace rebond {

FolderWatcher::FolderWatcher() {
  settling_.setSingleShot(true);
  settling_.setInterval(150);
  connect(&settling_, &QTimer::timeout, this, [this] {
    watch(folder_);  // editors save by replacing a file, which ends its watch
    emit changed();
  });
}

void FolderWatcher::watch(const QString& folder) {
  folder_ = folder;
  settling_.stop();
  watcher_.reset();
  if (folder.isEmpty())
    return;
  constexpr int mostPaths = 500;
  QStringList paths{folder};
  for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
       entries.hasNext() && paths.size() < mostPaths;)
    paths << entries.next();
  watcher_ = std::make_unique<QFileSystemWatcher>(paths);
  connect(watcher_.get(), &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
  connect(watcher_.get(), &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
}

}  // namespace rebond
