#pragma once

#include <charconv>
#include <cmath>

#include "lessons/text/files.h"
#include "lessons/text/language.h"
#include "views/figure/primitive.h"

namespace rebond {

/// Rows for a spreadsheet, with the separator and the decimal mark of the current language.
class CsvWriter {
 public:
  explicit CsvWriter(const ByteSink& sink) : sink_(sink) {}

  void header(const std::vector<QString>& titles) {
    // Without this mark, spreadsheets read accents as Windows-1252.
    if (std::ranges::any_of(
            titles, [](const QString& title) { return plain(title).toUtf8().size() != plain(title).size(); }))
      pending_ += "\xef\xbb\xbf";
    for (const QString& title : titles)
      text(title);
    endRow();
  }

  void text(QString cell) {
    cell = plain(cell);
    if (QStringView(u"=+-@").contains(cell.isEmpty() ? QChar() : cell.front()))
      cell.prepend('\'');  // or a spreadsheet would run it as a formula
    if (cell.contains('"') || cell.contains(';') || cell.contains(',') || cell.contains('\n'))
      cell = '"' + cell.replace('"', "\"\"") + '"';
    pending_ += cell.toUtf8() + separator();
  }

  /// The shortest digits that read back exactly. What is not finite is left empty.
  void number(double value) {
    std::array<char, 32> digits{};
    char* end = std::isfinite(value)
                    ? std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr
                    : digits.data();
    if (isFrench_)
      std::replace(digits.data(), end, '.', ',');
    pending_.append(digits.data(), end - digits.data()).append(separator());
  }

  /// True when it has handed a full buffer on.
  bool endRow() {
    pending_.back() = '\n';
    const bool isFull = pending_.size() >= 1 << 20;
    if (isFull)
      flush();
    return isFull;
  }

  void flush() { sink_(std::exchange(pending_, {})); }

 private:
  static QString plain(QString text) { return text.remove(subscriptMark).replace(QChar(0x00a0), ' '); }
  char separator() const { return isFrench_ ? ';' : ','; }

  const ByteSink& sink_;
  bool isFrench_ = currentLanguage() == Language::French;
  QByteArray pending_;
};

}  // namespace rebond
