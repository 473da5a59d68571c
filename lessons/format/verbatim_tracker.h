#pragma once

#include <QRegularExpression>

namespace rebond {

/// Tells, line after line, which ones belong to fenced code.
class VerbatimTracker {
 public:
  bool isCode(const QString& line) {
    static const QRegularExpression fence(R"(^\s*(`{3,}(?=[^`]*$)|~{3,}))");
    const QString found = fence.match(line).captured(1);
    const bool wasOpen = !fence_.isEmpty();
    if (!wasOpen)
      fence_ = found;
    else if (found.startsWith(fence_) && line.trimmed() == found)
      fence_.clear();
    return wasOpen || !found.isEmpty();
  }

  /// The line that would close the code now open, if any.
  const QString& openFence() const { return fence_; }

 private:
  QString fence_;
};

}  // namespace rebond
