#pragma once

#include <span>

#include "lessons/format/passage.h"

namespace rebond {

/// Writes a passage as HTML. Its words stay words, for a browser and for Moodle's filters.
struct HtmlPassage {
  /// Gives the HTML of a formula, a picture or a live value.
  std::function<QString(const Node&)> inset;

  QString of(std::span<const Node> nodes) const;
};

/// Also for the value of an attribute.
QString htmlText(const QString& text);
QString withoutControlCharacters(QString text);

}  // namespace rebond
