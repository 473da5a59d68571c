#include "views/render/typesetter.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJSEngine>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLoggingCategory>
#include <QScopeGuard>
#include <QSemaphore>

#include "lessons/text/files.h"

namespace rebond {

QString MathJaxHost::fontScript(const QString& part) const {
  static const QJsonObject parts = QJsonDocument::fromJson(readFile(":/mathjax/font.json")).object();
  return parts[part].toString();
}

Typesetter::Typesetter(std::chrono::milliseconds patience) : patience_(patience) {}
Typesetter::~Typesetter() = default;

void Typesetter::start() {
  QLoggingCategory::setFilterRules("qt.qml.compiler=false\nqt.qml.usedbeforedeclared=false");
  engine_ = std::make_unique<QJSEngine>();
  QJSValue host = engine_->newObject();
  host_.isStopped = false;
  QJSEngine::setObjectOwnership(&host_, QJSEngine::CppOwnership);
  for (const char* name : {"fontScript", "mustStop"})
    host.setProperty(name, engine_->newQObject(&host_).property(name));
  engine_->globalObject().setProperty("rebondHost", host);
  engine_->evaluate(readTextFile(":/mathjax/bundle.js"));
}

Typeset Typesetter::typeset(const TexFormula& formula, const Progress& progress) {
  if (formula.tex.size() > limits::formulaCharacters)
    return {{},
            QCoreApplication::translate("FormulaText", "A formula has at most %L1 characters.")
                .arg(limits::formulaCharacters)};
  if (!engine_ || host_.isStopped)
    start();

  QSemaphore finished;
  Task watch([&](const Progress& /*own*/) {
    // Interrupting Qt 6.8's engine can crash it, so that is kept for a script that no longer asks.
    QScopeGuard stopping([&] {
      host_.isStopped = true;
      if (!finished.tryAcquire(1, 1'000 * limits::typesettingSeconds))
        engine_->setInterrupted(true);
    });
    for (const QDeadlineTimer deadline(patience_); !deadline.hasExpired(); progress(0)) {
      if (finished.tryAcquire(1, static_cast<int>(std::clamp<qint64>(deadline.remainingTime(), 0, 20))))
        return stopping.dismiss();
    }
  });
  const QJSValue result = engine_->globalObject()
                              .property("rebondHost")
                              .property("typeset")
                              .call({formula.tex, formula.isDisplayed});
  finished.release();
  if (!watch.wait())
    progress(0);  // it was this that asked to stop, and it will again
  if (host_.isStopped)
    return {{}, QCoreApplication::translate("FormulaText", "It takes too long to typeset, and was stopped.")};
  if (!result.isString())
    return {{}, result.property("message").toString()};
  return {result.toString().toUtf8(), {}};
}

std::optional<Typeset> typesetInCourse(const TexFormula& formula) {
  static const QJsonObject pictures = QJsonDocument::fromJson(readFile(":/mathjax/course.json")).object();
  const QJsonValue svg = pictures[formula.identity()];
  return svg.isString() ? std::optional(Typeset{svg.toString().toUtf8(), {}}) : std::nullopt;
}

}  // namespace rebond
