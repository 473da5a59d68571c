#pragma once

#include "app/window/action_list.h"
#include "app/window/workspace.h"
#include "lessons/data/columns.h"

namespace rebond {

/// The window's commands that keep runs, vary a parameter, and lay and fit measurements.
class Comparing : public QObject {
  Q_OBJECT

 public:
  /// `hasScene` tells whether one is on show. `openScene` replaces it, and is false if the user declines.
  Comparing(Session& session, Workspace& workspace, ActionList::Condition hasScene,
            std::function<bool(const SavedScene&)> openScene);

  /// Also puts their buttons at the top of the inspector.
  QMenu* makeMenu(ActionList& actions);
  static bool isTableFile(const QString& path);
  // These show any error.
  void openTable(const QString& path);
  void takeText(const QString& text);

 private:
  bool canCompare() const;
  bool hasMeasurements() const;
  void keep();
  void vary();
  void take(const std::function<DataTable()>& read, const QString& name);
  void lay(Measurements measurements, bool isNew);
  void simulate();
  void adjust();
  void change(const std::function<void(SavedScene&)>& edit);

  Session& session_;
  Workspace& workspace_;
  ActionList::Condition hasScene_;
  std::function<bool(const SavedScene&)> openScene_;
  /// The last that was read, and what came of it, so that other columns can still be chosen.
  DataTable table_;
  ColumnUses uses_;
  std::weak_ptr<const Channels> fromTable_;
};

}  // namespace rebond
