#pragma once

#include <map>

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace rebond {

/// Runs real programs in a folder of their own, with no display, no locale and a home of their own.
struct Terminal {
  struct Outcome {
    int status;
    QString out;
    QString errors;
    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
  };

  Outcome execute(const QString& program, const QStringList& arguments,
                  const std::map<QString, QString>& variables = {}) const;
  /// Rebond, with the words of `line`, then `more` as they are.
  Outcome run(const QString& line, const QStringList& more = {}) const;
  /// The file's bytes, or else the error.
  QByteArray exported(const QString& line, const QString& file, const QStringList& more = {}) const;

  QTemporaryDir folder;
};

}  // namespace rebond
