#include "views/labs/integrators/motion_system.h"

#include "lessons/scene/constants.h"
#include "lessons/text/formula.h"
#include "views/labs/integrators/integrators_keys.h"

namespace rebond {
namespace {

Expression expressionOf(const Scene& scene, FormulaKey key, QStringList variables) {
  const std::map<QString, double> constants = constantValues(scene);
  for (const auto& [name, value] : constants)
    variables << name;
  return withValues(parseFormula(QString::fromStdString(scene.get(key)), variables), constants);
}

std::function<double(double, Vec3)> regimeFrom(const std::vector<Expression>& typed,
                                               const QStringList& ignored) {
  const std::optional<Expression> regime = regimeOf(typed, ignored);
  if (!regime)
    return {};
  return [formula = std::make_shared<Formula>(*regime, accelerationVariables().first(4))](double t, Vec3 x) {
    return (*formula)(std::array{t, x.x, x.y, x.z});
  };
}

Custom customOf(const Scene& scene) {
  const QStringList names = accelerationVariables();
  std::vector<Expression> typed;
  std::vector<std::shared_ptr<Formula>> formulas;
  formulas.reserve(IntegratorsKey::accelerations.size());
  for (const FormulaKey key : IntegratorsKey::accelerations)
    formulas.push_back(std::make_shared<Formula>(typed.emplace_back(expressionOf(scene, key, names)), names));
  const auto acceleration = [formulas](double t, Vec3 x, Vec3 v) {
    const std::array values{t, x.x, x.y, x.z, v.x, v.y, v.z};
    return Vec3{(*formulas[0])(values), (*formulas[1])(values), (*formulas[2])(values)};
  };
  return {scene.get(IntegratorsKey::mass), acceleration, regimeFrom(typed, names.mid(4))};
}

FirstOrder firstOrderOf(const Scene& scene) {
  const QStringList names{"t", "y"};
  const Expression typed = expressionOf(scene, IntegratorsKey::slope, names);
  return {[formula = std::make_shared<Formula>(typed, names)](double t, double y) {
            return (*formula)(std::array{t, y});
          },
          regimeFrom({typed}, {"y"})};
}

}  // namespace

System systemOf(const Scene& scene) {
  const std::string& system = scene.get(IntegratorsKey::system);
  const double mass = scene.get(IntegratorsKey::mass);
  const double g = scene.get(IntegratorsKey::g);
  const double buoyancy = scene.get(IntegratorsKey::fluidDensity) / scene.get(IntegratorsKey::density);
  if (system == "projectile")
    return Projectile{mass, g};
  if (system == "linear-drag")
    return LinearDrag{mass, g, scene.get(IntegratorsKey::drag), buoyancy};
  if (system == "quadratic-drag")
    return QuadraticDrag{mass, g, scene.get(IntegratorsKey::drag), buoyancy};
  if (system == "spring")
    return Spring{mass, scene.get(IntegratorsKey::stiffness), scene.get(IntegratorsKey::damping)};
  if (system == "pendulum")
    return Pendulum{mass, g, scene.get(IntegratorsKey::length), scene.get(IntegratorsKey::spin0) == 0};
  if (system == "orbit")
    return Orbit{mass, scene.get(IntegratorsKey::gm)};
  if (isFirstOrder(scene))
    return firstOrderOf(scene);
  return customOf(scene);
}

State initialStateOf(const Scene& scene, const System& system) {
  if (const auto* equation = std::get_if<FirstOrder>(&system))
    return equation->stateAt(0, scene.get(IntegratorsKey::y0));
  if (std::holds_alternative<Pendulum>(system))
    return {{scene.get(IntegratorsKey::angle0), 0, 0}, {toRadians(scene.get(IntegratorsKey::spin0)), 0, 0}};
  if (std::holds_alternative<Spring>(system))
    return {{scene.get(IntegratorsKey::x0), 0, 0}, {scene.get(IntegratorsKey::vx0), 0, 0}};
  return {{scene.get(IntegratorsKey::x0), scene.get(IntegratorsKey::y0), scene.get(IntegratorsKey::z0)},
          {scene.get(IntegratorsKey::vx0), scene.get(IntegratorsKey::vy0), scene.get(IntegratorsKey::vz0)}};
}

bool isThrown(const Scene& scene) {
  return scene.get(IntegratorsKey::system) == "projectile" ||
         scene.get(IntegratorsKey::system).ends_with("-drag");
}

bool isFirstOrder(const Scene& scene) {
  return scene.get(IntegratorsKey::system) == "first-order";
}

bool isTyped(const Scene& scene) {
  return isFirstOrder(scene) || scene.get(IntegratorsKey::system) == "custom";
}

bool hasGround(const Scene& scene) {
  return scene.get(IntegratorsKey::ground) &&
         (isThrown(scene) || scene.get(IntegratorsKey::system) == "custom");
}

double heldTicksOf(const Scene& scene) {
  return isThrown(scene) ? std::round(scene.get(IntegratorsKey::release) / scene.get(IntegratorsKey::h)) : 0;
}

std::map<QString, double> constantValues(const Scene& scene) {
  std::map<QString, double> values{{"g", scene.get(IntegratorsKey::g)},
                                   {"mass", scene.get(IntegratorsKey::mass)}};
  for (const NamedConstant& constant : constantsOf(scene, IntegratorsKey::constants))
    values[constant.id] = constant.value;
  return values;
}

QStringList accelerationVariables() {
  return {"t", "x", "y", "z", "vx", "vy", "vz"};
}

std::shared_ptr<Formula> formulaOf(const Scene& scene, FormulaKey key, const QStringList& variables) {
  return std::make_shared<Formula>(expressionOf(scene, key, variables), variables);
}

}  // namespace rebond
