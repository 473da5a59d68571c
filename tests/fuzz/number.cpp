#include <cstdlib>

#include "lessons/scene/lab_spec.h"
#include "lessons/text/formula.h"
#include "lessons/text/formula_python.h"
#include "lessons/text/numbers.h"

/// What a field takes is in its range, and is read the same once it has been shown. Formulas are typed too.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace rebond;
  const QString text = QString::fromUtf8(QByteArrayView(bytes, static_cast<qsizetype>(size)));
  constexpr Interval allowed{-1e12, 1e12};
  std::optional<double> number;
  try {
    number = readNumber(text, allowed, size % 2 == 0 ? "m/s" : "°");
  } catch (const InputError&) {
    number.reset();
  }
  if (number && (!allowed.contains(*number) ||
                 std::abs(readNumber(withUnit(significant(*number, 15), "m/s"), allowed, "m/s") - *number) >
                     1e-13 * std::abs(*number) + 1e-290))
    std::abort();
  try {
    evaluateFormula(text, {{"t", 1}, {"x", -2}});
  } catch (const InputError&) {
    return 0;
  }
  if (formulaInPython(text, {"t", "x"}).isEmpty())
    std::abort();
  return 0;
}
