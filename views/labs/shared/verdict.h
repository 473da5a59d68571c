#pragma once

#include "model/collision/contact.h"
#include "views/figure/drawing.h"

namespace rebond {

Role roleOf(Verdict verdict);
QString verdictName(Verdict verdict);
/// As `rebond eval` writes it.
QString verdictId(Verdict verdict);

}  // namespace rebond
