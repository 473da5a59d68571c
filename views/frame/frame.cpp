#include "views/frame/frame.h"

#include "lessons/format/numbers.h"

namespace rebond {

NamedValue measured(const QString& id, double number, const QString& unit) {
  return {id, number,
          std::isfinite(number) ? withUnit(significant(std::abs(number) < 1e-12 ? 0 : number), unit)
                                : fixed(number, 0)};
}

}  // namespace rebond
