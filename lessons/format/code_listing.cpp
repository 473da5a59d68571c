#include "lessons/format/code_listing.h"

#include <atomic>

#include <QFile>
#include <QRegularExpression>

#include "lessons/text/files.h"

namespace rebond {

namespace {

std::atomic<CodeLanguage>& chosenCodeLanguage() {
  static std::atomic<CodeLanguage> language = CodeLanguage::Python;
  return language;
}

}  // namespace

QString idOf(CodeLanguage language) {
  return std::array{"python", "js", "cpp"}.at(static_cast<std::size_t>(language));
}

QString nameOf(CodeLanguage language) {
  return std::array{"Python", "JavaScript", "C++"}.at(static_cast<std::size_t>(language));
}

QString extensionOf(CodeLanguage language) {
  return language == CodeLanguage::Python ? "py" : idOf(language);
}

std::optional<CodeLanguage> codeLanguageNamed(const QString& name) {
  const QString usual =
      name.trimmed().toLower().replace("mjs", "js").replace(QRegularExpression("^c(c|xx)$"), "cpp");
  for (const CodeLanguage language : allCodeLanguages) {
    if (usual == idOf(language) || usual == extensionOf(language) || usual == nameOf(language).toLower())
      return language;
  }
  return std::nullopt;
}

CodeLanguage currentCodeLanguage() {
  return chosenCodeLanguage();
}

void setCodeLanguage(CodeLanguage language) {
  chosenCodeLanguage() = language;
}

QStringList solutionParts(const QString& task, CodeLanguage language) {
  const QString path = ":/tasks/" + task + "/solution." + extensionOf(language);
  return QFile::exists(path) ? readTextFile(path).trimmed().split(QRegularExpression(R"(\n\n+(?=\S))"))
                             : QStringList();
}

QString programFile(const QString& name, CodeLanguage language) {
  const QString path =
      ":/programs/" + name + '.' + (language == CodeLanguage::JavaScript ? "html" : extensionOf(language));
  return QFile::exists(path) ? path : QString();
}

QString listingNamed(const QString& reference, CodeLanguage language) {
  if (const QString program = programFile(reference, language); !program.isEmpty())
    return readTextFile(program).trimmed();
  QStringList parts = solutionParts(reference.section('#', 0, 0), language);
  const QStringList wanted = reference.section('#', 1).split(',', Qt::SkipEmptyParts);
  parts.removeIf([&](const QString& part) {
    const QString name = part.section('(', 0, 0).simplified().section(' ', -1);
    return part.startsWith("#include") || (!wanted.isEmpty() && part.contains('(') && !wanted.contains(name));
  });
  const auto functions = std::ranges::count_if(parts, [](const QString& part) { return part.contains('('); });
  return functions < wanted.size() ? QString() : parts.join("\n\n");
}

}  // namespace rebond
