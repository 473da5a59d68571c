#include <QRegularExpression>

#include "lessons/text/formula_python.h"
#include "lessons/text/input_error.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"
#include "views/labs/shared/python_script.h"

namespace rebond {
namespace {

struct MotionScriptText {
  Q_DECLARE_TR_FUNCTIONS(MotionScriptText)
};

QString functionOf(Method method) {
  return std::array{"explicit_euler", "semi_implicit_euler", "velocity_verlet", "midpoint", "rk4"}.at(
      static_cast<std::size_t>(method));
}

void addMethod(PythonScript& script, Method method) {
  const auto add = [&](const QString& about, const QStringList& body) {
    script.function(functionOf(method) + "(t, r, v, h)", about, body);
  };
  switch (method) {
    case Method::Euler:
      return add(MotionScriptText::tr("Move with the old velocity, then change it."),
                 {"a = acceleration(t, r, v)", "return r + h * v, v + h * a"});
    case Method::SemiImplicit:
      return add(MotionScriptText::tr("Change the velocity, then move with the new one."),
                 {"v = v + h * acceleration(t, r, v)", "return r + h * v, v"});
    case Method::Verlet:
      return add(MotionScriptText::tr("Follow a parabola, then average the accelerations at its two ends."),
                 {"a1 = acceleration(t, r, v)", "r = r + (h * v + h * h / 2 * a1)",
                  "a2 = acceleration(t + h, r, v + h * a1)", "return r, v + h / 2 * (a1 + a2)"});
    case Method::Midpoint:
      return add(
          MotionScriptText::tr("Look half a step ahead, and use what is found there for the whole step."),
          {"r2, v2 = r + h / 2 * v, v + h / 2 * acceleration(t, r, v)",
           "return r + h * v2, v + h * acceleration(t + h / 2, r2, v2)"});
    case Method::Rk4: break;
  }
  add(MotionScriptText::tr("Average four trials: one at the start, two in the middle, one at the end."),
      {"a1 = acceleration(t, r, v)", "v2 = v + h / 2 * a1", "a2 = acceleration(t + h / 2, r + h / 2 * v, v2)",
       "v3 = v + h / 2 * a2", "a3 = acceleration(t + h / 2, r + h / 2 * v2, v3)", "v4 = v + h * a3",
       "a4 = acceleration(t + h, r + h * v3, v4)",
       "return r + h / 6 * (v + 2 * (v2 + v3) + v4), v + h / 6 * (a1 + 2 * (a2 + a3) + a4)"});
}

/// Adds the constants that some formulas use, and gives their names.
QStringList addConstants(PythonScript& script, const Scene& scene, std::span<const FormulaKey> formulas) {
  QStringList names;
  for (const auto& [name, value] : constantValues(scene))
    names << name;
  QString all;
  for (const FormulaKey key : formulas)
    all += ' ' + formulaInPython(QString::fromStdString(scene.get(key)), accelerationVariables() + names);
  for (const auto& [name, value] : constantValues(scene)) {
    if (all.contains(QRegularExpression(R"((?<![.\w]))" + pythonName(name) + R"(\b)")))
      script.constant(pythonName(name), value, {});
  }
  return names;
}

void addPlots(PythonScript& script, const IntegratorsSetup& setup, const QString& results,
              const QString& plotted) {
  script.comment(MotionScriptText::tr("RK4 with a much shorter step stands for the true motion."));
  script.line(results + (setup.ticks < 5'000 ? " = simulate(rk4, h / 20)" : " = simulate(rk4, h / 2)"));
  script.line(QString(R"(plt.plot(t, %1, color="black", label=%2))")
                  .arg(plotted, pythonLabel(MotionText::tr("Reference"))));
  script.line("plt.margins(y=0.5)");
  // Reading the limits makes matplotlib fit them, which it otherwise puts off until it draws.
  script.line("plt.ylim(plt.ylim())", MotionScriptText::tr("a method that diverges will leave the chart"));
  QList<NamedFunction> methods;
  for (std::size_t i = 0; i < setup.methods.size(); ++i)
    methods.append({setup.nameOf(i + 1), functionOf(setup.methods[i])});
  script.plotMethods(methods, results, plotted);
}

QString firstOrderScript(PythonScript& script, const IntegratorsSetup& setup, bool plotsSlope) {
  const Scene& scene = setup.scene;
  script.constant("h", setup.h, {});
  script.constant("duration", scene.get(IntegratorsKey::duration), {});
  script.constant("y0", setup.start.position.y, {});
  const QStringList variables =
      QStringList{"t", "y"} + addConstants(script, scene, std::array{IntegratorsKey::slope});
  script.function(
      "slope(t, y)", MotionScriptText::tr("The right-hand side of the equation."),
      {"t, y = np.float64(t), np.float64(y)",
       "return " + formulaInPython(QString::fromStdString(scene.get(IntegratorsKey::slope)), variables)});
  script.function("explicit_euler(t, y, h)", MotionScriptText::tr("Follow the slope for a whole step."),
                  {"return y + h * slope(t, y)"});
  script.function(
      "midpoint(t, y, h)",
      MotionScriptText::tr("Look half a step ahead, and use what is found there for the whole step."),
      {"return y + h * slope(t + h / 2, y + h / 2 * slope(t, y))"});
  script.function(
      "rk4(t, y, h)",
      MotionScriptText::tr("Average four trials: one at the start, two in the middle, one at the end."),
      {"k1 = slope(t, y)", "k2 = slope(t + h / 2, y + h / 2 * k1)", "k3 = slope(t + h / 2, y + h / 2 * k2)",
       "k4 = slope(t + h, y + h * k3)", "return y + h / 6 * (k1 + 2 * (k2 + k3) + k4)"});
  script.function(
      "simulate(method, h)", MotionScriptText::tr("Repeat one method's step, and keep every result."),
      {"times, values = [0.0], [y0]",
       "for n in range(int(duration / h + 0.5)):", "    values.append(method(n * h, values[-1], h))",
       "    times.append((n + 1) * h)", "return times, values"});
  script.gap();
  script.gap();
  const QString plotted = plotsSlope ? "list(map(slope, t, y))" : "y";
  addPlots(script, setup, "t, y", plotted);
  script.line(R"(    print(name, ": y =", y[-1]))", MotionScriptText::tr("at the end"));
  return script.finish(plotsSlope ? "y′" : "y", "t");
}

/// Adds the system's constants, and gives the body of its acceleration.
QStringList addSystem(PythonScript& script, const IntegratorsSetup& setup) {
  const Scene& scene = setup.scene;
  const auto constant = [&](NumberKey key, const QString& about) {
    script.constant(QString::fromUtf8(key.id), scene.get(key), about);
  };
  const auto mass = [&] { constant(IntegratorsKey::mass, MotionScriptText::tr("mass, in kg")); };
  if (isThrown(scene) || setup.is<Pendulum>())
    constant(IntegratorsKey::g, MotionScriptText::tr("gravity, in m/s²"));
  if (setup.is<Projectile>())
    return {"return np.array([0, -g, 0])"};
  if (isThrown(scene)) {
    mass();
    constant(IntegratorsKey::drag, MotionScriptText::tr("strength of the drag"));
    const double buoyancy = scene.get(IntegratorsKey::fluidDensity) / scene.get(IntegratorsKey::density);
    if (buoyancy > 0)
      script.constant("buoyancy", buoyancy, MotionScriptText::tr("the fluid's density over the body's"));
    return {QString("return np.array([0, %1, 0]) - drag / mass * ")
                .arg(buoyancy > 0 ? "-g * (1 - buoyancy)" : "-g") +
            (setup.is<LinearDrag>() ? "v" : "np.linalg.norm(v) * v")};
  }
  if (setup.is<Spring>()) {
    mass();
    constant(IntegratorsKey::stiffness, MotionScriptText::tr("stiffness of the spring, in N/m"));
    constant(IntegratorsKey::damping, MotionScriptText::tr("damping, in kg/s"));
    return {"return -stiffness / mass * r - damping / mass * v"};
  }
  if (setup.is<Pendulum>()) {
    constant(IntegratorsKey::length, MotionScriptText::tr("length of the pendulum, in m"));
    return {"return -g / length * np.sin(r)"};
  }
  if (setup.is<Orbit>()) {
    constant(IntegratorsKey::gm, MotionScriptText::tr("G times the central mass, in m³/s²"));
    return {"return -gm * r / np.linalg.norm(r)**3"};
  }
  QStringList body{"t = np.float64(t)", "x, y, z = r", "vx, vy, vz = v"};
  const QStringList variables =
      accelerationVariables() + addConstants(script, scene, IntegratorsKey::accelerations);
  for (const FormulaKey key : IntegratorsKey::accelerations)
    body << QString::fromUtf8(key.id) + " = " +
                formulaInPython(QString::fromStdString(scene.get(key)), variables);
  return body << "return np.array([ax, ay, az])";
}

void addStart(PythonScript& script, const IntegratorsSetup& setup) {
  const auto value = [&](Vec3 v) {
    return setup.dimensions() == 1 ? pythonNumber(v.x)
                                   : QString("np.array([%1, %2, %3])")
                                         .arg(pythonNumber(v.x), pythonNumber(v.y), pythonNumber(v.z));
  };
  const bool isAngle = setup.is<Pendulum>();
  script.line("r0 = " + value(setup.start.position), isAngle
                                                         ? MotionScriptText::tr("initial angle, in radians")
                                                         : MotionScriptText::tr("initial position, in m"));
  script.line("v0 = " + value(setup.start.velocity),
              isAngle ? MotionScriptText::tr("initial angular velocity, in rad/s")
                      : MotionScriptText::tr("initial velocity, in m/s"));
}

}  // namespace

QString motionScript(const Scene& scene, const ScriptRequest& request) {
  const QString& view = request.view;
  if (!QStringList{"scene", "position", "velocity"}.contains(view))
    throw InputError(
        MotionScriptText::tr("The script plots the position or the velocity. Choose one of those views."));
  const IntegratorsSetup setup(scene);
  PythonScript script(
      MotionScriptText::tr(
          "Numerical methods side by side. Written by Rebond: change a value and run it again."),
      request);
  script.line(R"(np.seterr(all="ignore"))",
              MotionScriptText::tr("a division by zero is told below, as a divergence"));
  if (setup.is<FirstOrder>())
    return firstOrderScript(script, setup, view == "velocity");
  const bool plotsVelocity = view == "velocity";
  const double held = static_cast<double>(setup.heldTicks) * setup.h;
  script.constant("h", setup.h, MotionScriptText::tr("time step, in s"));
  script.constant("duration", scene.get(IntegratorsKey::duration), MotionScriptText::tr("in s"));
  if (held > 0)
    script.constant("release", held, MotionScriptText::tr("the body is held until then, in s"));
  const QStringList acceleration = addSystem(script, setup);
  addStart(script, setup);
  script.function("acceleration(t, r, v)",
                  MotionScriptText::tr("At time t, for a position r and a velocity v."), acceleration);
  for (const Method method : setup.methods) {
    if (method != Method::Rk4)
      addMethod(script, method);
  }
  addMethod(script, Method::Rk4);
  const QStringList landing{"    if r[1] < 0:  # " + MotionScriptText::tr("it lands during this step"),
                            "        share = positions[-1][1] / (positions[-1][1] - r[1])",
                            "        times.append((n + share) * h)",
                            "        positions.append(positions[-1] + share * (r - positions[-1]))",
                            "        velocities.append(velocities[-1] + share * (v - velocities[-1]))",
                            "        break"};
  script.function(
      "simulate(method, h)", MotionScriptText::tr("Repeat one method's step, and keep every result."),
      QStringList{
          "times, positions, velocities = [0.0], [r0], [v0]",
          QString("for n in range(int(%1 / h + 0.5)):").arg(held > 0 ? "(duration - release)" : "duration"),
          "    r, v = method(n * h, positions[-1], velocities[-1], h)",
          "    if not np.isfinite([r, v]).all():",
          QString("        print(method.__name__, %1, (n + 1) * h%2)")
              .arg(pythonLabel(MotionScriptText::tr("diverges at t =")), held > 0 ? " + release" : ""),
          "        break"} +
          (hasGround(scene) ? landing : QStringList()) +
          QStringList{"    times.append((n + 1) * h)", "    positions.append(r)", "    velocities.append(v)",
                      QString("return np.array(times)%1, np.array(positions), np.array(velocities)")
                          .arg(held > 0 ? " + release" : "")});
  script.gap();
  script.gap();

  const QString plotted =
      (plotsVelocity ? "v" : "r") +
      (setup.dimensions() == 1 ? QString() : QString("[:, %1]").arg(static_cast<int>(setup.component)));
  addPlots(script, setup, "t, r, v", plotted);
  script.line(R"(    print(name, ": r =", r[-1].tolist(), "v =", v[-1].tolist()))",
              MotionScriptText::tr("at the end"));
  return script.finish(setup.heading(plotsVelocity ? Quantity::Velocity : Quantity::Position));
}

}  // namespace rebond
