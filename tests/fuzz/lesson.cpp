#include <cstdlib>

#include "lessons/format/lesson_text.h"
#include "lessons/format/tex_formula.h"

/// Any text is a lesson, whose steps survive being saved. So does any text typed into one step.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace rebond;
  // As readTextFile gives it.
  const QString markdown = QString::fromUtf8(QByteArrayView(bytes, static_cast<qsizetype>(size)))
                               .replace('\r', '\n')
                               .remove(QChar::Null);
  const LessonText text = parseLessonText(markdown);
  text.forEachNode([](const Node& node) {
    if (node.isFormula())
      formulaOf(node, Language::French);
  });
  if (parseLessonText(toMarkdown(text.source)).steps.size() != text.steps.size() ||
      parseLessonText(toMarkdown({{}, {}, {{markdown, {}, markdown}, {}}})).steps.size() != 2)
    std::abort();
  return 0;
}
