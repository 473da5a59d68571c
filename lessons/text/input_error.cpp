#include "lessons/text/input_error.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include <QCoreApplication>

namespace rebond {
namespace {

struct ErrorText {
  Q_DECLARE_TR_FUNCTIONS(ErrorText)
};

constexpr qsizetype longestQuotation = 60;

qsizetype editDistance(const QString& a, const QString& b) {
  std::vector<qsizetype> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const QChar letter : a) {
    qsizetype diagonal = row[0]++;
    for (qsizetype j = 1; j <= b.size(); ++j) {
      const qsizetype replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, replaced}));
    }
  }
  return row.back();
}

}  // namespace

QString InputError::message() const {
  if (file_.isEmpty())
    return cause_;
  return line_ > 0 ? QString("%1:%2: %3").arg(file_, QString::number(line_), cause_)
                   : QString("%1: %2").arg(file_, cause_);
}

QString suggestion(const QString& typed, const QStringList& known) {
  if (known.isEmpty())
    return {};
  const QString word = typed.left(longestQuotation).toLower();
  const QString nearest =
      std::ranges::min(known, {}, [&](const QString& other) { return editDistance(word, other); });
  if (editDistance(word, nearest) <= std::min(word.size() - 1, 2 + word.size() / 8))
    return ErrorText::tr("Did you mean %1?").arg(quoted(nearest));
  return ErrorText::tr("Choose from: %1.").arg(known.join(", "));
}

QString quoted(const QString& text) {
  return ErrorText::tr("“%1”").arg(text.size() > longestQuotation ? text.left(longestQuotation) + "…" : text);
}

}  // namespace rebond
