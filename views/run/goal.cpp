#include "views/run/goal.h"

#include "lessons/text/formula.h"

namespace rebond {

bool isGoalMet(const QString& goal, const Frame& frame) {
  std::map<QString, double> variables;
  for (const NamedValue& value : frame.values)
    variables[value.id] = value.number;
  const double result = evaluateFormula(goal, variables);
  return result != 0 && !std::isnan(result);
}

}  // namespace rebond
