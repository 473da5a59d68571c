#include "views/render/formula_cache.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QSvgRenderer>

namespace rebond {

class FormulaCache::Worker : public QObject {
 public:
  Typesetter typesetter;
};

FormulaCache::FormulaCache(QString folder) : folder_(std::move(folder)) {}

FormulaCache::~FormulaCache() {
  thread_.requestInterruption();
  thread_.quit();
  thread_.wait();
}

std::optional<Typeset> FormulaCache::find(const QString& tex, bool displayed) {
  const QString identity = QString(REBOND_VERSION) + (displayed ? "$$" : "$ ") + tex;
  if (known_.contains(identity))
    return known_[identity];
  const QString path =
      folder_ + '/' + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex() + ".svg";
  if (QFile file(path); file.open(QIODevice::ReadOnly)) {
    const QByteArray svg = file.readAll();
    if (svg.endsWith("</svg>") && QSvgRenderer(svg).isValid())
      return known_[identity] = Typeset{svg, {}};
  }

  if (!worker_) {
    worker_ = new Worker;
    worker_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
    thread_.setStackSize(16 << 20);  // the script engine assumes a main thread's stack
    thread_.start(QThread::LowPriority);
  }
  ++pending_;
  QMetaObject::invokeMethod(worker_, [=, this] {
    if (thread_.isInterruptionRequested())
      return;
    const Typeset result = worker_->typesetter.typeset(tex, displayed);
    // A cache that cannot be written only costs time.
    if (QSaveFile file(path);
        result.error.isEmpty() && QDir().mkpath(folder_) && file.open(QIODevice::WriteOnly)) {
      file.write(result.svg);
      file.commit();
    }
    QMetaObject::invokeMethod(this, [=, this] {
      known_[identity] = result;
      if (--pending_ == 0)
        emit arrived();
    });
  });
  return known_[identity] = std::nullopt;
}

}  // namespace rebond
