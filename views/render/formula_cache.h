#pragma once

#include <optional>

#include <QHash>
#include <QObject>
#include <QThread>

#include "lessons/text/user_files.h"
#include "views/render/typesetter.h"

namespace rebond {

/// Typeset formulas, from memory or from disk. Only a missing one starts MathJax, on a thread of its own.
class FormulaCache : public QObject {
  Q_OBJECT

 public:
  explicit FormulaCache(QString folder = formulaCacheFolder());
  ~FormulaCache() override;

  /// Nothing while the formula is being typeset. `arrived` follows.
  std::optional<Typeset> find(const QString& tex, bool displayed);
  bool isBusy() const { return pending_ > 0; }

 signals:
  /// The formulas asked for so far are all there.
  void arrived();

 private:
  class Worker;

  QString folder_;
  QHash<QString, std::optional<Typeset>> known_;
  int pending_ = 0;
  QThread thread_;
  Worker* worker_ = nullptr;  ///< Deleted by its thread.
};

}  // namespace rebond
