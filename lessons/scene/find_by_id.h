#pragma once

#include <span>

#include <QCoreApplication>

#include "lessons/text/input_error.h"

namespace rebond {

struct ValueText {
  Q_DECLARE_TR_FUNCTIONS(ValueText)
};

/// `unknown` is the sentence for a miss, with %1 for what was typed.
template <class Item>
const Item& findById(std::span<const Item> items, const QString& typed, const QString& unknown) {
  QStringList ids;
  for (const Item& item : items) {
    ids << QString::fromStdString(item.id);
    if (ids.last().compare(typed.trimmed(), Qt::CaseInsensitive) == 0)
      return item;
  }
  throw InputError(unknown.arg(quoted(typed)) + ' ' + suggestion(typed, ids));
}

}  // namespace rebond
