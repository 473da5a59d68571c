#include "lessons/text/input_error.h"
#include "views/labs/bounce/bounce_keys.h"
#include "views/labs/bounce/bounce_setup.h"
#include "views/labs/shared/python_script.h"

namespace rebond {
namespace {

struct DropScriptText {
  Q_DECLARE_TR_FUNCTIONS(DropScriptText)
};

/// The script follows the height alone. A wall only bears on that through friction or air.
void requireUprightMotion(const BounceSetup& setup) {
  const Court& court = setup.court;
  const auto& xs = *setup.exactCurves.at(static_cast<std::size_t>(BallReading::VelocityX));
  const bool rubsWall = (court.friction > 0 || court.air > 0) && valuesOf(xs).min < 0 && valuesOf(xs).max > 0;
  if (court.paddle || setup.scene.get(BounceKey::slope) > 0 || rubsWall)
    throw InputError(DropScriptText::tr(
        "The script follows the ball's height over level ground. Turn off the slope and the paddle and, with friction or air, the walls."));
}

void addNaive(PythonScript& script, Response response) {
  QStringList body{"v = v + h * (-g - air * v)", "y = y + h * v", "if y < 0:"};
  if (response == Response::NoSeparation)
    body << "    v = bounce(v) if v < 0 else -e * v  # " +
                DropScriptText::tr("the bug: it is turned round even when it is leaving");
  else
    body << "    y = 0  # " + DropScriptText::tr("put it back on the ground")
         << "    if v < 0:" << "        v = bounce(v)";
  script.function("naive(y, v, h)",
                  DropScriptText::tr("Move a whole step, and only then look at the ground."),
                  body << "return y, v");
}

void addTimeOfImpact(PythonScript& script) {
  script.function("landing_time(y, v, a)", DropScriptText::tr("When y + v t + a t²/2 comes down to 0."),
                  {"delta = v * v - 2 * a * y", "if delta < 0:", "    return np.inf",
                   "if v < 0:", "    return 2 * y / (delta**0.5 - v)", "return (v + delta**0.5) / -a"});
  script.function(
      "time_of_impact(y, v, h)",
      DropScriptText::tr("Fly to the very instant of each impact, then use what is left of the step."),
      {"left = h", "while y > 0 or abs(v) > 1e-7:  # " + DropScriptText::tr("until the ball rests"),
       "    a = -g - air * v", "    t = landing_time(y, v, a)",
       "    if t > left:", "        return y + v * left + a * left**2 / 2, v + a * left",
       "    y, v = 0, bounce(v + a * t)", "    left = left - t", "return 0, 0"});
}

}  // namespace

QString bounceScript(const Scene& scene, const ScriptRequest& request) {
  const QString& view = request.view;
  if (!QStringList{"scene", "height", "velocity"}.contains(view))
    throw InputError(
        DropScriptText::tr("The script plots the height or the velocity. Choose one of those views."));
  const BounceSetup setup(scene);
  requireUprightMotion(setup);
  PythonScript script(
      DropScriptText::tr(
          "The height of a bouncing ball. Written by Rebond: change a value and run it again."),
      request);
  script.constant("h", setup.h, DropScriptText::tr("time step, in s"));
  script.constant("duration", scene.get(BounceKey::duration), DropScriptText::tr("in s"));
  script.constant("g", setup.court.g, DropScriptText::tr("gravity, in m/s²"));
  script.constant("air", setup.court.air, DropScriptText::tr("slowing by the air, per second"));
  script.constant("e", setup.court.response == Response::Stop ? 0 : setup.court.restitution,
                  DropScriptText::tr("restitution: the share of the speed that a bounce keeps"));
  script.constant("rest_speed", setup.court.restSpeed,
                  DropScriptText::tr("a slower rebound stops the ball, in m/s"));
  script.constant("y0", setup.start.position.y, DropScriptText::tr("initial height, in m"));
  script.constant("v0", setup.start.velocity.y, DropScriptText::tr("initial upward velocity, in m/s"));
  script.function("bounce(v)", DropScriptText::tr("The velocity just after hitting the ground."),
                  {"return -e * v if -e * v >= rest_speed else 0"});
  if (scene.lists(BounceKey::methods, "naive"))
    addNaive(script, setup.court.response);
  addTimeOfImpact(script);
  script.function("simulate(method, h)",
                  DropScriptText::tr("Repeat one method's step, and keep every result."),
                  {"times, heights, velocities = [0], [y0], [v0]", "for n in range(int(duration / h + 0.5)):",
                   "    y, v = method(heights[-1], velocities[-1], h)", "    times.append((n + 1) * h)",
                   "    heights.append(y)", "    velocities.append(v)", "return times, heights, velocities"});
  script.gap();
  script.gap();

  const QString plotted = view == "velocity" ? "v" : "y";
  script.comment(DropScriptText::tr("A much shorter step stands for the true motion."));
  script.line(QString("t, y, v = simulate(time_of_impact, h / %1)").arg(setup.ticks < 5'000 ? 20 : 2));
  script.line(QString(R"(plt.plot(t, %1, color="black", label=%2))")
                  .arg(plotted, pythonLabel(DropScriptText::tr("Reference"))));
  QList<NamedFunction> methods;
  for (const BallMethod method : setup.shown) {
    if (method != BallMethod::Exact)
      methods.append({nameOf(method), idOf(method).replace('-', '_')});
  }
  script.plotMethods(methods, "t, y, v", plotted);
  script.line(R"(    print(name, ": y =", y[-1], "v =", v[-1]))", DropScriptText::tr("at the end"));
  return script.finish(titleOf(view == "velocity" ? BallReading::Velocity : BallReading::Height));
}

}  // namespace rebond
