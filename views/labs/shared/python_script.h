#pragma once

#include <QStringList>

#include "lessons/scene/lab_spec.h"
#include "views/figure/drawing.h"

namespace rebond {

struct NamedFunction {
  Phrase label;
  QString function;
};

/// Builds a short Python script, whose comments are in the current language.
class PythonScript {
 public:
  /// `about` becomes the opening comment.
  PythonScript(const QString& about, ScriptRequest request);

  void line(const QString& code, const QString& comment = {});
  void comment(const QString& text);
  void constant(const QString& name, double value, const QString& comment);
  /// After two blank lines.
  void function(const QString& signature, const QString& about, const QStringList& body);
  void gap() { lines_ << QString(); }
  /// Runs each method through the script's `simulate`, into the variables `results`, and plots one against t.
  /// It leaves the loop open, for further indented lines.
  void plotMethods(const QList<NamedFunction>& methods, const QString& results, const QString& plotted);
  /// Adds the curves of the request, labels the axes, and shows the chart.
  QString finish(const QString& yLabel, const QString& xLabel = {});

 private:
  void addCurves();

  ScriptRequest request_;
  QStringList lines_;
};

/// The fewest digits that read back exactly.
QString pythonNumber(double value);
/// A literal that matplotlib prints as it is.
QString pythonLabel(const QString& text);

}  // namespace rebond
