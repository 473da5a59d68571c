#pragma once

#include <memory>

#include <QImage>

#include "lessons/text/files.h"

struct st_gif;

namespace rebond {

/// A looping GIF, written through cgif as its frames come.
class GifWriter {
 public:
  /// The palette is chosen for `samples`, which have the size of every frame.
  GifWriter(const QList<QImage>& samples, ByteSink sink);
  void add(const QImage& frame, int centiseconds);
  void finish();

 private:
  QList<QRgb> palette_;
  ByteSink sink_;
  QByteArray pending_;
  std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
};

}  // namespace rebond
