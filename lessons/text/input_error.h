#pragma once

#include <exception>

#include <QString>
#include <QStringList>

namespace rebond {

/// Bad input or a failed write, told in the user's language.
class InputError : public std::exception {
 public:
  explicit InputError(QString cause, QString file = {}, int line = 0)
      : cause_(std::move(cause)), file_(std::move(file)), line_(line) {}

  const char* what() const noexcept override { return "rebond::InputError"; }
  const QString& cause() const { return cause_; }
  const QString& file() const { return file_; }
  int line() const { return line_; }

  /// "file:line: cause", as compilers write it, less what is not known.
  QString message() const;

 private:
  QString cause_;
  QString file_;
  int line_;
};

/// A sentence to follow "unknown X": the nearest of the known words, or else the list of them.
QString suggestion(const QString& typed, const QStringList& known);

/// Users' text in the language's quotation marks, cut short if it is long.
QString quoted(const QString& text);

}  // namespace rebond
