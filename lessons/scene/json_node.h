#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <QJsonValue>
#include <QStringList>

#include "lessons/text/input_error.h"

namespace rebond {

/// A value in a JSON file that knows where it stands, so that an error can name its line and its path.
/// Keys are matched whatever their letter case. Every failure throws InputError.
class JsonNode {
 public:
  static JsonNode parse(const QString& text, const QString& file);

  const QJsonValue& json() const { return value_; }
  QString text() const;
  bool boolean() const;
  std::vector<JsonNode> items() const;
  std::vector<std::pair<QString, JsonNode>> members() const;
  std::optional<JsonNode> find(const QString& key) const;
  JsonNode require(const QString& key) const;
  void allowOnly(const QStringList& keys) const;
  /// Anywhere in the file. It reads all of it, so it should come after the checks on size.
  void refuseRepeatedKeys() const;
  int line() const;
  [[noreturn]] void fail(const QString& cause) const;

  /// Runs `reader`, and places here any error that it throws.
  template <class Reader>
  auto read(const Reader& reader) const {
    try {
      return reader(value_);
    } catch (const InputError& error) {
      fail(error.cause());
    }
  }

 private:
  struct Source {
    QString file;
    QByteArray utf8;
  };
  JsonNode(std::shared_ptr<const Source> source, QJsonValue value, QString path)
      : source_(std::move(source)), value_(std::move(value)), path_(std::move(path)) {}

  std::shared_ptr<const Source> source_;
  QJsonValue value_;
  QString path_;  ///< Such as bodies[1].size
};

}  // namespace rebond
