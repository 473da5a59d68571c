#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <optional>

#include <QByteArray>
#include <QObject>

#include "lessons/format/tex_formula.h"
#include "lessons/text/limits.h"
#include "views/run/task.h"

class QJSEngine;

namespace rebond {

/// A formula as SVG in thousandths of an em, with its baseline at y = 0, or else what is wrong with it.
struct Typeset {
  QByteArray svg;
  QString error;
};

/// What MathJax may ask of the program: the parts of its font, and whether to go on.
class MathJaxHost : public QObject {
  Q_OBJECT

 public:
  Q_INVOKABLE QString fontScript(const QString& part) const;
  Q_INVOKABLE bool mustStop() const { return isStopped; }

  std::atomic<bool> isStopped = false;
};

/// Runs MathJax. It takes a third of a second to start, and belongs to the thread that first uses it.
class Typesetter {
 public:
  explicit Typesetter(std::chrono::milliseconds patience = std::chrono::seconds(limits::typesettingSeconds));
  ~Typesetter();

  /// A formula that outlasts the patience is stopped. `progress` is told 0 meanwhile, from another thread.
  Typeset typeset(const TexFormula& formula, const Progress& progress = ignoreProgress);

 private:
  void start();

  std::chrono::milliseconds patience_;
  MathJaxHost host_;
  std::unique_ptr<QJSEngine> engine_;
};

/// A formula of the built-in course, as it was typeset when building.
std::optional<Typeset> typesetInCourse(const TexFormula& formula);

}  // namespace rebond
