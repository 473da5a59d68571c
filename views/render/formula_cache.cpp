#include "views/render/formula_cache.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QSaveFile>
#include <QSvgRenderer>
#include <QTimer>

namespace rebond {

FormulaCache::FormulaCache(QString folder) : folder_(std::move(folder)) {}

FormulaCache::~FormulaCache() {
  if (typesetting_)
    typesetting_->askToStop();
  ordered_.release();
}

QString FormulaCache::pathOf(const QString& identity) const {
  constexpr QLatin1StringView recipe(
      "2 " REBOND_VERSION);  // changes whenever a formula would come out otherwise
  return folder_ + '/' +
         QCryptographicHash::hash(QString(recipe + identity).toUtf8(), QCryptographicHash::Sha1).toHex() +
         ".svg";
}

std::optional<Typeset> FormulaCache::find(const TexFormula& formula) {
  const QString identity = formula.identity();
  if (known_.contains(identity))
    return known_[identity];
  if (const std::optional<Typeset> carried = typesetInCourse(formula))
    return known_[identity] = *carried;
  if (pending_.contains(identity))
    return std::nullopt;
  if (QFile file(pathOf(identity)); file.open(QIODevice::ReadOnly)) {
    const QByteArray svg = file.readAll();
    if (svg.endsWith("</svg>") && QSvgRenderer(svg).isValid())
      return known_[identity] = Typeset{svg, {}};
  }

  pending_ << identity;
  const std::scoped_lock lock(ordersLock_);
  orders_.push_back(formula);
  ordered_.release();
  if (!typesetting_)
    typesetting_.emplace([this](const Progress& progress) { serveOrders(progress); });
  return std::nullopt;
}

Typeset FormulaCache::await(const TexFormula& formula, const Progress& progress) {
  while (true) {
    progress(1);
    if (const std::optional<Typeset> found = find(formula))
      return *found;
    QEventLoop waiting;
    connect(this, &FormulaCache::arrived, &waiting, &QEventLoop::quit);
    QTimer::singleShot(20, &waiting, &QEventLoop::quit);
    waiting.exec(QEventLoop::ExcludeUserInputEvents);
  }
}

void FormulaCache::await(const Passage& passage, const Progress& progress) {
  forEachNode(passage, [&](const Node& node) {
    if (node.isFormula())
      await(formulaOf(node), progress);
  });
}

void FormulaCache::serveOrders(const Progress& progress) {
  Typesetter typesetter;
  while (true) {
    ordered_.acquire();
    progress(0);
    std::unique_lock lock(ordersLock_);
    const TexFormula order = orders_.front();
    orders_.pop_front();
    lock.unlock();

    const Typeset result = typesetter.typeset(order, progress);
    // A cache that cannot be written only costs time.
    if (QSaveFile file(pathOf(order.identity()));
        result.error.isEmpty() && QDir().mkpath(folder_) && file.open(QIODevice::WriteOnly)) {
      file.write(result.svg);
      file.commit();
    }
    QMetaObject::invokeMethod(this, [=, this] {
      known_[order.identity()] = result;
      pending_.remove(order.identity());
      if (pending_.isEmpty())
        emit arrived();
    });
  }
}

}  // namespace rebond
