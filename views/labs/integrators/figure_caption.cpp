#include "lessons/text/numbers.h"
#include "views/labs/integrators/integrators_keys.h"
#include "views/labs/integrators/integrators_setup.h"

namespace rebond {

std::optional<QString> figureCaption(const MotionView& view, const std::string& picture) {
  const IntegratorsSetup& setup = view.setup;
  if (picture == "chronophotography") {
    return setup.scene.get(IntegratorsKey::differences) == "centred"
               ? MotionText::tr(
                     "Each velocity comes from the positions before and after it, and each Δv from the velocities before and after.")
               : MotionText::tr(
                     "Each velocity comes from one position and the next, and each Δv from one velocity and the next.");
  }
  if (setup.methods.empty() && view.measured && std::isfinite(view.measured->rms))
    return MotionText::tr("The measurements lie %1 from the model, as a root mean square.")
        .arg(withUnit(significant(view.measured->rms, 2), view.measured->unit));
  if (setup.methods.empty() && view.hasLanded(0) && setup.flight)
    return MotionText::tr("It lands %1 away after %2, at %3.")
        .arg(measured({}, setup.flight->range, "m").text, measured({}, setup.flight->time, "s").text,
             measured({}, length(setup.flight->landing.velocity), "m/s").text);
  const Choices& charts = setup.scene.get(CommonKey::charts);
  const std::size_t track = setup.followed;
  if (charts.size() != 1 || track == 0)
    return std::nullopt;
  if (charts[0] == "convergence")
    return MotionText::tr("Each point is a whole run. The slope of a line is the order of its method.");
  if (charts[0] == "cost")
    return MotionText::tr(
        "Each method takes the longest step that is accurate enough. The shortest bar costs least.");
  const double energy = setup.relativeEnergy(energyOf(setup.system, view.stateOf(track)));
  if (charts[0] != "energy" || !std::isfinite(energy) || view.now.ticks() == 0)
    return std::nullopt;
  const auto text = [&](double relative) {
    return withUnit(significant(std::abs(relative) < 1e-12 ? 0 : relative),
                    setup.unit(Quantity::RelativeEnergy));
  };
  return MotionText::tr("%1 gives %2 = %3, where the true motion has %4.")
      .arg(setup.nameOf(track).text, setup.symbol(Quantity::RelativeEnergy), text(energy),
           text(setup.relativeEnergy(energyOf(setup.system, view.now.truth()))));
}

}  // namespace rebond
