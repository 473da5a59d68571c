#include "app/compare/comparing.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>

#include "app/commands/data_options.h"
#include "app/compare/comparison_panel.h"
#include "app/compare/fit_dialog.h"
#include "app/compare/table_dialog.h"
#include "app/compare/vary_dialog.h"
#include "app/window/progress_dialog.h"
#include "app/window/prompts.h"
#include "lessons/scene/data_json.h"
#include "lessons/text/files.h"
#include "views/labs/registry.h"
#include "views/run/fit.h"

namespace rebond {

Comparing::Comparing(Session& session, Workspace& workspace, ActionList::Condition hasScene,
                     std::function<bool(const SavedScene&)> openScene)
    : QObject(&workspace),
      session_(session),
      workspace_(workspace),
      hasScene_(std::move(hasScene)),
      openScene_(std::move(openScene)) {}

bool Comparing::canCompare() const {
  return hasScene_() && session_.document.fault().isEmpty() && specOf(session_.document.scene()).hasCharts();
}

bool Comparing::hasMeasurements() const {
  return canCompare() && session_.document.saved().data;
}

QMenu* Comparing::makeMenu(ActionList& actions) {
  const auto compares = [this] { return canCompare(); };
  const auto measured = [this] { return hasMeasurements(); };
  const auto measures = [this] { return canCompare() && specOf(session_.document.scene()).measuring; };
  QMenu* menu = actions.menu([] { return tr("&Compare"); });
  actions.add(
      menu, "keep", [] { return tr("Keep this run"); }, {Qt::CTRL | Qt::Key_K}, [this] { keep(); }, compares);
  actions.add(
      menu, "vary", [] { return tr("Vary a parameter…"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
      [this] { vary(); }, compares);
  actions.add(
      menu, "forgetRuns", [] { return tr("Remove the kept runs"); }, {},
      [this] { change([](SavedScene& saved) { saved.kept.clear(); }); },
      [this] { return canCompare() && !session_.document.saved().kept.empty(); });
  menu->addSeparator();
  const QList<QAction*> sources{
      actions.add(
          menu, "openTable", [] { return tr("Open measurements…"); }, {},
          [this] {
            const QString path =
                QFileDialog::getOpenFileName(&workspace_, tr("Open measurements"), {},
                                             tr("Tables (*.csv *.txt *.tsv *.dat);;All files (*)"));
            if (!path.isEmpty())
              openTable(path);
          }),
      actions.add(
          menu, "pasteTable", [] { return tr("Paste measurements"); }, {Qt::CTRL | Qt::Key_V},
          [this] {
            const QList<QUrl> files = QApplication::clipboard()->mimeData()
                                          ? QApplication::clipboard()->mimeData()->urls()
                                          : QList<QUrl>();
            files.size() == 1 && files.first().isLocalFile() ? openTable(files.first().toLocalFile())
                                                             : takeText(QApplication::clipboard()->text());
          }),
      actions.add(
          menu, "simulate", [] { return tr("Simulate measurements"); }, {}, [this] { simulate(); },
          measures)};
  actions.add(
      menu, "adjust", [] { return tr("Adjust the measurements…"); }, {}, [this] { adjust(); }, measured);
  actions.add(
      menu, "fitModel", [] { return tr("Fit the model…"); }, {Qt::CTRL | Qt::Key_J},
      [this] {
        session_.player.pause();
        if (const auto result = askFit(session_.document.saved(), &workspace_))
          session_.document.replace(*result);
      },
      measured);
  actions.add(
      menu, "forgetData", [] { return tr("Remove the measurements"); }, {},
      [this] { change([](SavedScene& saved) { saved.data.reset(); }); }, measured);

  auto* panel = new ComparisonPanel(session_, sources);
  connect(panel, &ComparisonPanel::commanded, &actions, &ActionList::trigger, Qt::QueuedConnection);
  connect(panel, &ComparisonPanel::runRemoved, this, [this](int run) {
    change([=](SavedScene& saved) { saved.kept.erase(saved.kept.begin() + run); });
  });
  connect(panel, &ComparisonPanel::runChosen, this, [this](int run) {
    change([=](SavedScene& saved) {
      saved.kept.at(run) = {
          std::exchange(saved.scene, shownRuns(saved, specOf(saved.scene)).at(run + 1).scene)};
    });
  });
  workspace_.inspector().addOnTop(panel);
  return menu;
}

void Comparing::change(const std::function<void(SavedScene&)>& edit) {
  CheckedField::commitFocused();
  SavedScene saved = session_.document.saved();
  if (attempt(&workspace_, [&] { edit(saved); }))
    session_.document.replace(saved);
}

void Comparing::keep() {
  change([](SavedScene& saved) {
    if (std::ranges::count(shownRuns(saved, specOf(saved.scene)), true, &ShownRun::isRepeat) > 0)
      return;
    if (std::ssize(saved.kept) + 1 >= limits::comparedRuns)
      throw InputError(tr("A figure compares at most %1 runs. Remove one first.").arg(limits::comparedRuns));
    saved.kept.push_back({saved.scene});
  });
}

void Comparing::vary() {
  CheckedField::commitFocused();
  session_.player.pause();
  if (const std::optional<SavedScene> varied = askVariation(session_.document.saved(), &workspace_))
    session_.document.replace(*varied);
}

bool Comparing::isTableFile(const QString& path) {
  return QStringList{"csv", "txt", "tsv", "dat", "xlsx", "xls", "ods"}.contains(QFileInfo(path).suffix(),
                                                                                Qt::CaseInsensitive);
}

void Comparing::openTable(const QString& path) {
  take([=] { return readDataTable(readFile(path), path); }, measurementsName(path));
}

void Comparing::takeText(const QString& text) {
  take(
      [bytes = text.toUtf8(), source = tr("Pasted text")] {
        checkFileSize(bytes.size(), source);
        return readDataTable(bytes, source);
      },
      measurementsName({}));
}

void Comparing::take(const std::function<DataTable()>& read, const QString& name) {
  DataTable table;
  if (withProgress(&workspace_, [&](const Progress& /*progress*/) { table = read(); }) != Outcome::Done)
    return;
  const bool isHere = canCompare() && specOf(session_.document.scene()).measuring;
  const LabSpec& lab = isHere ? specOf(session_.document.scene())
                              : *std::ranges::find_if(
                                    labSpecs(), [](const LabSpec& one) { return one.measuring.has_value(); });
  const Scene scene = isHere ? session_.document.scene() : lab.defaultScene(measuringOf(lab).opening);
  TableChoice choice{&table, measuringOf(lab).measurands(scene), {}, {name, nullptr}};
  QString doubt;
  const auto readClearly = [&](const Progress& /*progress*/) {
    choice.uses = proposedColumns(table, choice.measurable);
    try {
      checkProposal(table, choice.uses, choice.measurable);
      choice.measurements.asRead =
          std::make_shared<const Channels>(readChannels(table, choice.uses, choice.measurable, false));
    } catch (const InputError& error) {
      doubt = error.line() > 0 ? error.message() : error.cause();
    }
  };
  session_.player.pause();
  if (withProgress(&workspace_, readClearly) != Outcome::Done ||
      (!doubt.isEmpty() && !askAboutTable(choice, doubt, &workspace_)) || (!isHere && !openScene_({scene})))
    return;
  table_ = table;
  uses_ = choice.uses;
  fromTable_ = choice.measurements.asRead;
  lay(choice.measurements, true);
}

void Comparing::lay(Measurements measurements, bool isNew) {
  change([&](SavedScene& saved) {
    const Measuring& measuring = measuringOf(specOf(saved.scene));
    if (const Channels usable = usableChannels(measurements, measuring.measurands(saved.scene));
        !usable.empty())
      saved.scene = (isNew ? measuring.showing : measuring.lasting)(saved.scene, usable);
    saved.data = std::move(measurements);
  });
}

void Comparing::simulate() {
  const Scene scene = session_.document.scene();
  const double seconds =
      static_cast<double>(session_.document.length()) * session_.document.run().value_or(Run{}).h;
  Measurements made;
  if (withProgress(&workspace_, [&](const Progress& /*progress*/) {
        made = simulatedMeasurements(scene, specOf(scene), seconds);
      }) == Outcome::Done)
    lay(made, true);
}

void Comparing::adjust() {
  const SavedScene& saved = session_.document.saved();
  const Measurements before = saved.data.value_or(Measurements{});
  TableChoice choice{fromTable_.lock() == before.asRead ? &table_ : nullptr,
                     measuringOf(specOf(saved.scene)).measurands(saved.scene), uses_, before};
  session_.player.pause();
  if (!askAboutTable(choice, {}, &workspace_) || choice.measurements == before)
    return;
  if (choice.table) {
    uses_ = choice.uses;
    fromTable_ = choice.measurements.asRead;
  }
  lay(choice.measurements, *choice.measurements.asRead != *before.asRead);
}

}  // namespace rebond
