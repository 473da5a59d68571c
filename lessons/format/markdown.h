#pragma once

#include <optional>
#include <set>

#include <QStringList>

#include "lessons/format/insets.h"

namespace rebond {

/// Where a text has fenced code.
struct FencedCode {
  struct Unclosed {
    int line = 0;
    QString fence;
    bool hidesTheRest = false;  ///< Within a list or a quotation, it ends with that.
  };

  std::map<int, CodeBlock> blocks;  ///< By first line.
  std::set<int> lines;              ///< From 1, with the fences.
  std::optional<Unclosed> unclosed;
};

FencedCode fencedCodeOf(const QStringList& lines);

/// GitHub's Markdown without HTML, and with Rebond's insets.
Passage parseMarkdown(const QStringList& lines, const FencedCode& code);
Passage parseMarkdown(const QString& text);

}  // namespace rebond
