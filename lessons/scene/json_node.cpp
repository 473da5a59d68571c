#include "lessons/scene/json_node.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace rebond {
namespace {

struct JsonText {
  Q_DECLARE_TR_FUNCTIONS(JsonText)
};

QString memberPath(const QString& parent, const QString& key) {
  return (parent.isEmpty() ? QString() : parent + '.') + key.trimmed().toLower();
}

QString itemPath(const QString& parent, qsizetype index) {
  return parent + '[' + QString::number(index) + ']';
}

/// Calls `visit(path, line, repeated)` for each key and each list item of valid JSON, until it gives false.
/// Qt's parser keeps no positions, and silently drops the first of two equal keys.
template <class Visit>
void scanPlaces(const QByteArray& json, const Visit& visit) {
  struct Container {
    bool isList;
    QString path;
    qsizetype index = 0;
    QSet<QString> keys = {};
  };
  std::vector<Container> open;
  QString path;
  bool expectsEntry = false;
  int line = 1;
  bool goesOn = true;
  for (qsizetype i = 0; goesOn && i < json.size(); ++i) {
    const char sign = json[i];
    line += sign == '\n' ? 1 : 0;
    if (QChar::isSpace(static_cast<uchar>(sign)))
      continue;
    const qsizetype start = i;
    if (sign == '"') {
      for (++i; json[i] != '"';)
        i += json[i] == '\\' ? 2 : 1;
    }
    if (sign == '}' || sign == ']') {
      open.pop_back();
    } else if (expectsEntry && open.back().isList) {
      path = itemPath(open.back().path, open.back().index++);
      goesOn = visit(path, line, false);
    } else if (expectsEntry) {
      path = memberPath(open.back().path, QString::fromUtf8(json.mid(start + 1, i - start - 1)));
      goesOn = visit(path, line, open.back().keys.contains(path));
      open.back().keys.insert(path);
    }
    if (sign == '{' || sign == '[')
      open.push_back({sign == '[', path});
    expectsEntry = sign == '{' || sign == '[' || sign == ',';
  }
}

/// The usual slips of JSON typed by hand, looked for around the place where the parser stopped.
QString syntaxHint(const QString& nearby) {
  if (nearby.contains(QRegularExpression(R"(:\s*-?\d+,\d)")))
    return JsonText::tr("A number with a decimal comma needs quotation marks: write 0.5 or \"0,5\".");
  if (nearby.contains(QRegularExpression(R"(:\s*\d+/\d)")))
    return JsonText::tr("A fraction needs quotation marks: write \"1/30\".");
  if (nearby.contains(QRegularExpression(R"(,\s*[\]}])")))
    return JsonText::tr("Remove the comma before the closing bracket.");
  if (nearby.contains(QRegularExpression("[“”«»']")))
    return JsonText::tr("Use straight double quotation marks.");
  if (nearby.contains(QRegularExpression(R"(:\s*(True|False|TRUE|FALSE)\b)")))
    return JsonText::tr("Write true and false in lower case.");
  if (nearby.contains(QRegularExpression(R"([:,\[]\s*−\d)")))
    return JsonText::tr("Write the minus sign as a plain hyphen: -1.");
  if (nearby.contains("```"))
    return JsonText::tr("Remove the lines of backquotes around it.");
  if (nearby.contains("//") || nearby.contains("/*"))
    return JsonText::tr("JSON allows no comments.");
  if (nearby.contains(QChar(0x00a0)))
    return JsonText::tr("Replace the no-break spaces with ordinary ones.");
  return {};
}

}  // namespace

JsonNode JsonNode::parse(const QString& text, const QString& file) {
  if (text.trimmed().isEmpty())
    throw InputError(JsonText::tr("The file is empty."), file);
  const QByteArray utf8 = text.toUtf8();
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
  if (error.error != QJsonParseError::NoError) {
    const QString before = QString::fromUtf8(utf8.left(std::max(0, error.offset - 1)));
    const QString cause = JsonText::tr("Malformed JSON at column %1: %2.")
                              .arg(before.size() - before.lastIndexOf('\n'))
                              .arg(error.errorString());
    const QString hint = syntaxHint(text.mid(std::max<qsizetype>(0, before.size() - 24), 28));
    throw InputError((cause + ' ' + hint).trimmed(), file, static_cast<int>(before.count('\n')) + 1);
  }

  return {std::make_shared<Source>(Source{file, utf8}),
          document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()),
          {}};
}

bool JsonNode::boolean() const {
  if (!value_.isBool())
    fail(JsonText::tr("Write true or false here."));
  return value_.toBool();
}

QString JsonNode::text() const {
  if (!value_.isString())
    fail(JsonText::tr("Text in quotation marks is needed here."));
  return value_.toString();
}

std::vector<JsonNode> JsonNode::items() const {
  if (!value_.isArray())
    fail(JsonText::tr("A list in square brackets is needed here."));
  std::vector<JsonNode> nodes;
  for (const auto& item : value_.toArray())
    nodes.push_back({source_, item, itemPath(path_, std::ssize(nodes))});
  return nodes;
}

std::vector<std::pair<QString, JsonNode>> JsonNode::members() const {
  if (!value_.isObject())
    fail(JsonText::tr("An object in curly brackets is needed here."));
  std::vector<std::pair<QString, JsonNode>> nodes;
  const QJsonObject object = value_.toObject();
  for (auto member = object.begin(); member != object.end(); ++member)
    nodes.emplace_back(memberPath({}, member.key()),
                       JsonNode(source_, member.value(), memberPath(path_, member.key())));
  return nodes;
}

std::optional<JsonNode> JsonNode::find(const QString& key) const {
  for (const auto& [name, node] : members()) {
    if (name == key)
      return node;
  }
  return std::nullopt;
}

JsonNode JsonNode::require(const QString& key) const {
  if (const auto node = find(key))
    return *node;
  fail(JsonText::tr("The key %1 is missing.").arg(quoted(key)));
}

void JsonNode::allowOnly(const QStringList& keys) const {
  for (const auto& [name, node] : members()) {
    if (!keys.contains(name))
      node.fail(JsonText::tr("Unknown key %1.").arg(quoted(name)) + ' ' + suggestion(name, keys));
  }
}

void JsonNode::refuseRepeatedKeys() const {
  scanPlaces(source_->utf8, [&](const QString& path, int line, bool repeated) {
    if (repeated)
      throw InputError(JsonText::tr("The key %1 appears twice. Keep one.").arg(quoted(path)), source_->file,
                       line);
    return true;
  });
}

int JsonNode::line() const {
  int found = 1;
  scanPlaces(source_->utf8, [&](const QString& path, int line, bool /*repeated*/) {
    found = path == path_ ? line : found;
    return path != path_ && !path_.isEmpty();
  });
  return found;
}

void JsonNode::fail(const QString& cause) const {
  throw InputError(path_.isEmpty() ? cause : JsonText::tr("%1: %2").arg(path_.left(80), cause), source_->file,
                   line());
}

}  // namespace rebond
