#pragma once

#include <QCoreApplication>
#include <QImage>

namespace rebond {

struct PictureText {
  Q_DECLARE_TR_FUNCTIONS(PictureText)
};

/// Fine enough for print, with the pixel ratio that keeps its own size. It opens no other file. Throws
/// InputError.
QImage drawSvg(const QByteArray& svg, const QString& name);

}  // namespace rebond
