#pragma once

#include <memory>

#include <QByteArray>
#include <QString>

class QJSEngine;

namespace rebond {

/// A formula as SVG in thousandths of an em, with its baseline at y = 0, or else what is wrong with it.
struct Typeset {
  QByteArray svg;
  QString error;
};

/// Runs MathJax. It takes a third of a second to start, and belongs to the thread that first uses it.
class Typesetter {
 public:
  Typesetter();
  ~Typesetter();
  Typeset typeset(const QString& tex, bool displayed);

 private:
  std::unique_ptr<QJSEngine> engine_;
};

}  // namespace rebond
