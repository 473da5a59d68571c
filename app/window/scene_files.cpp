#include "app/window/scene_files.h"

#include <QFileDialog>

#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "lessons/text/files.h"
#include "views/labs/registry.h"

namespace rebond {

namespace {

constexpr QLatin1StringView draftScene("scene.json");

}  // namespace

SceneFiles::SceneFiles(Session& session, Workspace& workspace)
    : QObject(&workspace), session_(session), workspace_(workspace) {
  pausing_.setSingleShot(true);
  pausing_.setInterval(500);
  connect(&pausing_, &QTimer::timeout, this, &SceneFiles::keepDraft);
  connect(&autosave_, &Autosave::failed, &workspace, &Workspace::noticed);
  connect(&session.document, &Document::opened, this,
          [this] { digest_ = digestOfFile(session_.document.file()); });
  const auto follow = [this] {
    if (!hasUnsavedWork())
      autosave_.clear();
    else if (!pausing_.isActive())  // not restarted, or steady play would never be kept
      pausing_.start();
  };
  connect(&session.document.undoStack(), &QUndoStack::indexChanged, this, follow);
  connect(&session.document.undoStack(), &QUndoStack::cleanChanged, this, follow);
}

void SceneFiles::keepDraft() {
  if (!hasUnsavedWork())
    return;
  const QString& file = session_.document.file();
  const QJsonObject state{{"scene", file.isEmpty() ? file : QFileInfo(file).absoluteFilePath()},
                          {"digest", digest_}};
  autosave_.keep([state, scene = workspace_.currentScene()](DraftFolder& kept) {
    kept.keep({{draftScene, readableSceneFile(scene, specOf(scene.scene), FormulaFaults::Keep)}}, state);
  });
}

bool SceneFiles::isSceneDraft(const DraftFolder& kept) {
  return kept.state().contains("scene");
}

void SceneFiles::recover(std::unique_ptr<DraftFolder>& kept) {
  const QJsonObject state = kept->state();
  session_.lesson.close();
  session_.document.open(readSceneFile(kept->path() + '/' + draftScene, labSpecs(), FormulaFaults::Keep),
                         state["scene"].toString());
  digest_ = state["digest"].toString();
  session_.document.undoStack().resetClean();
  autosave_.adopt(std::move(kept));
}

QString SceneFiles::folder() const {
  const QStringList recent = session_.preferences.recentScenes();
  return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path();
}

bool SceneFiles::mayLeave() {
  CheckedField::commitFocused();
  if (hasUnsavedWork() && !confirmLeaving(&workspace_, tr("The scene has changed. Do you want to save it?"),
                                          [this] { return save(); }))
    return false;
  pausing_.stop();
  autosave_.clear();
  return true;
}

QString SceneFiles::askFileToOpen() {
  return QFileDialog::getOpenFileName(&workspace_, tr("Open a scene or a lesson"), folder(),
                                      tr("Scenes, figures, lessons and measurements") +
                                          " (*.json *.png *.svg *.rebond *.zip *.csv *.txt *.tsv *.dat)");
}

bool SceneFiles::save() {
  const QString path = session_.document.file();
  if (path.isEmpty())
    return saveAs();
  const QString found = digestOfFile(path);
  const SavingChoice choice = found.isEmpty() || found == digest_
                                  ? SavingChoice::Here
                                  : askAboutOutsideChange(&workspace_, {QDir::toNativeSeparators(path)});
  return choice != SavingChoice::Cancel && (choice == SavingChoice::Here ? write(path) : saveAs());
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
  CheckedField::commitFocused();
  session_.player.pause();
  QByteArray json;
  const auto encode = [&json, scene = workspace_.currentScene()](const Progress& /*progress*/) {
    json = readableSceneFile(scene, specOf(scene.scene));
  };
  if (withProgress(&workspace_, encode) != Outcome::Done)
    return false;
  try {
    writeFile(path, json);
  } catch (const InputError& error) {
    return offerElsewhere(&workspace_, error.message()) && saveAs();
  }
  digest_ = digestOf(json);
  session_.document.markSaved(path);
  session_.preferences.addRecentScene(QFileInfo(path).absoluteFilePath());
  emit saved();
  return true;
}

}  // namespace rebond
