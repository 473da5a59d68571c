#include "app/window/scene_files.h"

#include <QFileDialog>

#include "app/window/prompts.h"
#include "lessons/text/files.h"
#include "views/labs/registry.h"

namespace rebond {

QString SceneFiles::folder() const {
  const QStringList recent = session_.preferences.recentScenes();
  return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
}

bool SceneFiles::mayLeave() {
  return !hasUnsavedWork() ||
         confirmLeaving(&workspace_, tr("The scene has changed. Do you want to save it?"),
                        [this] { return save(); });
}

QString SceneFiles::askFileToOpen() {
  return QFileDialog::getOpenFileName(&workspace_, tr("Open a scene"), folder(),
                                      tr("Rebond scenes and figures (*.json *.png *.svg)"));
}

bool SceneFiles::save() {
  return session_.document.file().isEmpty() ? saveAs() : write(session_.document.file());
}

bool SceneFiles::saveAs() {
  const Document& document = session_.document;
  const QString suggestion = document.file().isEmpty()
                                 ? folder() + '/' + QString::fromStdString(document.scene().lab) + ".json"
                                 : document.file();
  const QString path =
      askFileToWrite(&workspace_, tr("Save the scene"), suggestion, tr("Rebond scenes (*.json)"), "json");
  return !path.isEmpty() && write(path);
}

bool SceneFiles::write(const QString& path) {
  const SavedScene scene = workspace_.currentScene();
  if (!attempt(&workspace_, [&] { writeFile(path, sceneToJson(scene, specOf(scene.scene))); }))
    return false;
  session_.document.markSaved(path);
  session_.preferences.addRecentScene(QFileInfo(path).absoluteFilePath());
  emit saved();
  return true;
}

}  // namespace rebond
