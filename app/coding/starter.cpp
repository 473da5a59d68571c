#include "app/coding/starter.h"

#include <QDir>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"

namespace rebond {

namespace {

/// The statements that print what a C++ function has returned.
QString cppPrinting(Signature::Result result) {
  using Result = Signature::Result;
  switch (result) {
    case Result::Truth: return R"(std::cout << std::boolalpha << result;)";
    case Result::Pair: return "auto [p, q] = result;\n  std::cout << p << \", \" << q;";
    case Result::Triple: return "auto [p, q, r] = result;\n  std::cout << p << \", \" << q << \", \" << r;";
    case Result::PairOrNothing:
      return "if (result) std::cout << result->x << \", \" << result->y;\n  else std::cout << \"nullopt\";";
    case Result::NumberOrNothing:
      return "if (result) std::cout << *result;\n  else std::cout << \"nullopt\";";
    case Result::Pairs: break;
  }
  return R"(for (auto [i, j] : result) std::cout << i << "-" << j << " ";)";
}

}  // namespace

QString starterOf(const CodeTask& task, CodeLanguage language) {
  const Signature& signature = task.signature();
  const bool isPython = language == CodeLanguage::Python;
  const QString comment = isPython ? "# " : "// ";
  QString text = comment + task.title() + "\n\n";
  // The types and the function's first line are those of the solution.
  for (const QString& part : solutionParts(task.id(), language)) {
    if (part.startsWith("#include"))
      text += part + "\n#include <iostream>\n\n";
    else if (part.startsWith("struct") || part.startsWith("using") || part.startsWith("import"))
      text += part + "\n\n";
    else if (part.section('(', 0, 0).simplified().section(' ', -1) == signature.function)
      text += part.left(part.indexOf(isPython ? ":\n" : "{\n") + 2);
  }
  const QString indent(isPython ? 4 : 2, ' ');
  text += indent + comment +
          CodeText::tr("Your code goes here. Return %1.").arg(signature.formText(language)) + '\n' + indent +
          "return " + signature.answerText(task.facts().placeholder, language) +
          (isPython ? "\n\n\n" : ";\n}\n\n");
  text +=
      comment + CodeText::tr("An example, for when you run this file by itself.") + '\n' + comment +
      CodeText::tr("The answer is %1").arg(signature.answerText(task.solve(task.facts().example), language)) +
      '\n';
  const QString call = signature.callText(task.facts().example, language);
  if (isPython)
    return text + "if __name__ == \"__main__\":\n    print(" + call + ")\n";
  if (language == CodeLanguage::JavaScript)
    return text + "if (typeof insideRebond === \"undefined\")\n  console.log(" + call + ");\n";
  return text + "int main() {\n  auto result = " + call + ";\n  " + cppPrinting(signature.result) +
         "\n  std::cout << \"\\n\";\n}\n";
}

QString writeTaskFolder(const CodeTask& task, CodeLanguage language, const QString& folder) {
  QString path = QDir(folder).filePath(QString(task.id()).replace('-', '_') + '.' + extensionOf(language));
  const QByteArray starter = starterOf(task, language).toUtf8();
  if (QFileInfo::exists(path) && readFile(path) != starter)
    throw InputError(
        CodeText::tr("This file already exists, and may hold work. Move it, or choose another folder."),
        path);
  QDir().mkpath(folder);
  writeFile(path, starter);
  writeFile(QDir(folder).filePath(task.id() + ".md"),
            QString("# " + task.title() + "\n\n" + task.statement() + '\n').toUtf8());
  return path;
}

}  // namespace rebond
