#include "views/render/typesetter.h"

#include <QCoreApplication>
#include <QJSEngine>
#include <QLoggingCategory>

#include "lessons/text/files.h"
#include "lessons/text/limits.h"

namespace rebond {

Typesetter::Typesetter() = default;
Typesetter::~Typesetter() = default;

Typeset Typesetter::typeset(const QString& tex, bool displayed) {
  if (tex.size() > limits::formulaCharacters)
    return {{},
            QCoreApplication::translate("FormulaText", "A formula has at most %L1 characters.")
                .arg(limits::formulaCharacters)};
  if (!engine_) {
    QLoggingCategory::setFilterRules("qt.qml.compiler=false\nqt.qml.usedbeforedeclared=false");
    engine_ = std::make_unique<QJSEngine>();
    engine_->globalObject().setProperty("rebondHost", engine_->newObject());
    const QJSValue loaded = engine_->evaluate(readTextFile(":/mathjax/bundle.js"));
    if (loaded.isError())
      return {{}, loaded.toString()};
  }
  const QJSValue result =
      engine_->globalObject().property("rebondHost").property("typeset").call({tex, displayed});
  if (!result.isString())
    return {{}, result.property("message").toString()};
  return {result.toString().toUtf8(), {}};
}

}  // namespace rebond
