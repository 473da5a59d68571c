#pragma once

#include <deque>
#include <mutex>
#include <optional>

#include <QHash>
#include <QObject>
#include <QSemaphore>
#include <QSet>

#include "lessons/text/user_files.h"
#include "views/render/typesetter.h"
#include "views/run/task.h"

namespace rebond {

/// Typeset formulas, from the course, from memory or from disk. Only a missing one starts MathJax, in a task.
class FormulaCache : public QObject {
  Q_OBJECT

 public:
  explicit FormulaCache(QString folder = formulaCacheFolder());
  ~FormulaCache() override;

  /// Nothing while the formula is being typeset. `arrived` follows.
  std::optional<Typeset> find(const TexFormula& formula);
  /// For a file, which cannot be set again later. `progress` is told 1 meanwhile.
  Typeset await(const TexFormula& formula, const Progress& progress);
  void await(const Passage& passage, const Progress& progress);
  bool isBusy() const { return !pending_.isEmpty(); }

 signals:
  /// The formulas asked for so far are all there.
  void arrived();

 private:
  QString pathOf(const QString& identity) const;
  void serveOrders(const Progress& progress);

  QString folder_;
  QHash<QString, Typeset> known_;
  QSet<QString> pending_;
  std::mutex ordersLock_;
  std::deque<TexFormula> orders_;
  QSemaphore ordered_;
  std::optional<Task> typesetting_;  ///< One for the cache's whole life, since MathJax is slow to start.
};

}  // namespace rebond
