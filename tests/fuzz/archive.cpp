#include "lessons/format/archive.h"

#include <cstdlib>

#include "lessons/text/input_error.h"

/// Any bytes are refused with a message, or give files that lie inside their folder.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace rebond;
  try {
    for (const auto& [name, content] :
         unpackLesson(QByteArrayView(bytes, static_cast<qsizetype>(size)).toByteArray(), "fuzzed.zip")) {
      if (name.startsWith('/') || name.split('/').contains(".."))
        std::abort();
    }
  } catch (const InputError& error) {
    if (error.cause().isEmpty())
      std::abort();
  }
  return 0;
}
