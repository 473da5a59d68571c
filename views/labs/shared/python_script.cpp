#include "views/labs/shared/python_script.h"

#include <QCoreApplication>
#include <QLocale>

#include "views/figure/look.h"

namespace rebond {
namespace {

QString plainSpaces(QString text) {
  return text.remove(subscriptMark).replace(QChar(0xa0), ' ');
}

QString colourAndDashes(Tone tone) {
  QStringList dashes;
  for (const qreal length : patternOf(tone).dashes)
    dashes << QString::number(length);
  return QString(R"("#%1", [%2])").arg(colourOnWhite(tone), 6, 16, QChar('0')).arg(dashes.join(", "));
}

}  // namespace

PythonScript::PythonScript(const QString& about, ScriptRequest request) : request_(std::move(request)) {
  comment(about);
  lines_ << "import matplotlib.pyplot as plt" << "import numpy as np";
  gap();
}

void PythonScript::line(const QString& code, const QString& comment) {
  lines_ << (comment.isEmpty() ? code : code + "  # " + plainSpaces(comment));
}

void PythonScript::comment(const QString& text) {
  lines_ << "# " + plainSpaces(text);
}

void PythonScript::constant(const QString& name, double value, const QString& comment) {
  line(name + " = " + pythonNumber(value), comment);
}

void PythonScript::function(const QString& signature, const QString& about, const QStringList& body) {
  lines_ << "" << "" << "def " + signature + ':' << R"(    """)" + plainSpaces(about) + R"(""")";
  for (const QString& code : body)
    lines_ << "    " + plainSpaces(code);
}

void PythonScript::plotMethods(const QList<NamedFunction>& methods, const QString& results,
                               const QString& plotted) {
  gap();
  line("methods = [");
  for (const auto& [label, function] : methods)
    line("    (" +
         pythonLabel(request_.runName.isEmpty() ? label.text : label.text + ", " + request_.runName) + ", " +
         function + ", " + colourAndDashes(label.tone) + "),");
  lines_ << "]"
         << "for name, method, color, dashes in methods:" << "    " + results + " = simulate(method, h)"
         << QString("    plt.plot(t, %1, label=name, color=color, dashes=dashes)").arg(plotted);
}

void PythonScript::addCurves() {
  comment(QCoreApplication::translate("ChartText", "Kept runs and measurements, as Rebond drew them."));
  line("curves = [");
  int number = 0;
  for (const auto& [name, points, isLine] : request_.curves) {
    const QString style = isLine ? std::array{"--", ":", "-."}.at(number % 3) : "x";
    line(QString(R"(    (%1, "C%2%3", [)").arg(pythonLabel(name), QString::number(number++ % 10), style));
    QString row;
    for (const Vec2 point : points) {
      row +=
          isFinite(point) ? QString(" (%1, %2),").arg(point.x, 0, 'g', 8).arg(point.y, 0, 'g', 8) : QString();
      if (row.size() > 80)
        line("       " + std::exchange(row, {}));
    }
    line("       " + row + "]),");
  }
  lines_ << "]" << "for label, color, points in curves:" << "    plt.plot(*zip(*points), color, label=label)";
}

QString PythonScript::finish(const QString& yLabel, const QString& xLabel) {
  gap();
  if (!request_.curves.empty())
    addCurves();
  if (!request_.title.isEmpty())
    line("plt.title(" + pythonLabel(request_.title) + ')');
  lines_ << "plt.xlabel(" +
                pythonLabel(xLabel.isEmpty() ? QCoreApplication::translate("ChartText", "Time t (s)")
                                             : xLabel) +
                ')'
         << "plt.ylabel(" + pythonLabel(yLabel) + ')'
         << R"(plt.legend(loc="upper center", bbox_to_anchor=(0.5, -0.15), ncol=3, handlelength=3))"
         << "plt.grid()"
         << "plt.tight_layout()" << "plt.show()";
  return lines_.join('\n') + '\n';
}

QString pythonNumber(double value) {
  const double inverse = std::round(1 / value);
  const QString digits = QString::number(value + 0.0, 'g', QLocale::FloatingPointShortest);
  if (digits.size() > 12 && inverse > 1 && 1 / inverse == value)
    return "1 / " + QString::number(inverse, 'f', 0);
  return digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
}

QString pythonLabel(const QString& text) {
  return '"' + plainSpaces(text).replace('\\', R"(\\)").replace('"', R"(\")").replace('$', R"(\\$)") + '"';
}

}  // namespace rebond
