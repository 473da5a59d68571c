#include "views/labs/shared/verdict.h"

#include <QCoreApplication>

namespace rebond {
namespace {

struct VerdictText {
  Q_DECLARE_TR_FUNCTIONS(VerdictText)
};

}  // namespace

Role roleOf(Verdict verdict) {
  if (verdict == Verdict::Touch)
    return Role::Ink;
  return verdict == Verdict::Apart ? Role::Gap : Role::Overlap;
}

QString verdictName(Verdict verdict) {
  if (verdict == Verdict::Touch)
    return VerdictText::tr("Touching");
  return verdict == Verdict::Apart ? VerdictText::tr("Apart") : VerdictText::tr("Overlapping");
}

QString verdictId(Verdict verdict) {
  if (verdict == Verdict::Touch)
    return "touch";
  return verdict == Verdict::Apart ? "apart" : "overlap";
}

}  // namespace rebond
