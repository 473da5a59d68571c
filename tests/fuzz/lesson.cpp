#include <cstdlib>

#include "lessons/format/lesson_slips.h"
#include "lessons/format/lesson_text.h"

/// Any text is a lesson, whose steps survive being saved, and whose insets each have their place.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace rebond;
  // As readTextFile gives it.
  const QString markdown =
      QString::fromUtf8(QByteArrayView(bytes, static_cast<qsizetype>(size))).replace('\r', '\n');
  slipsIn(markdown, "fuzzed.md");
  const LessonText text = parseLessonText(markdown);
  for (const StepText& step : text.steps) {
    blocksOf(step.body);
    const MarkedPassage marked = extractInsets(step.body);
    if (marked.markdown.count(insetMark) != std::ssize(marked.insets))
      std::abort();
  }
  if (parseLessonText(toMarkdown(text)).steps.size() != text.steps.size())
    std::abort();
  return 0;
}
