#include "lessons/text/numbers.h"
#include "model/core/overloaded.h"
#include "views/labs/particles/particles_setup.h"
#include "views/run/recorder.h"

namespace rebond {
namespace {

QString secondsText(double seconds) {
  return fixed(seconds, 2, "s");
}

void narrateParticle(const EffectsView& view, const Cue& cue, Frame& frame) {
  Recorder<SumBegun, Pulled, ParticleSpedUp, ParticleFlew, ParticleAged> recorder;
  const Particle& now = view.life->at(view.tick);
  Particle next = now;
  moveParticle(next, view.around(), view.time(), tickSeconds, recorder);
  const auto* line = recorder.selectInside(view.setup.scene.get(CommonKey::inside), cue.traceStep, frame);
  const auto vector = [](Vec2 value, const char* unit) { return withUnit(vectorText(value, 2), unit); };
  if (!line) {
    frame.caption =
        ParticleText::tr("This particle has lived %1 of its %2. Its forces add up to %3.")
            .arg(secondsText(now.age), secondsText(now.lifetime), vector(view.acceleration(), "N/kg"));
    return;
  }
  frame.caption = std::visit(
      Overloaded{
          [](const SumBegun&) {
            return ParticleText::tr("The sum of the forces starts from zero at every step.");
          },
          [&](const Pulled& pulled) {
            return ParticleText::tr("Add a force (%1): the sum is now %2.")
                .arg(particleForceName(pulled.pull).toLower(), vector(pulled.sum, "N/kg"));
          },
          [&](const ParticleSpedUp& sped) {
            return ParticleText::tr("The sum on each kilogram is the acceleration. The velocity becomes %1.")
                .arg(vector(sped.velocity, "m/s"));
          },
          [&](const ParticleFlew& flew) {
            return (flew.hasBounced ? ParticleText::tr("The particle bounces on its way, and ends at %1.")
                                    : ParticleText::tr("The particle moves on to %1."))
                .arg(vector(flew.position, "m"));
          },
          [&](const ParticleAged& aged) {
            return aged.age < now.lifetime
                       ? ParticleText::tr("It is now %1 old, and lives on.").arg(secondsText(aged.age))
                       : ParticleText::tr("It has outlived its lifetime, and will be removed.");
          }},
      line->event);
}

void narrateEmitter(const EffectsView& view, const Cue& cue, Frame& frame) {
  const std::size_t chosen = view.setup.chosen;
  const bool goesInside = view.setup.scene.get(CommonKey::inside);
  Recorder<AllMoved, DeadRemoved, BirthsOwed, ParticleBorn> recorder;
  Emitter emitter = goesInside ? view.emitters[chosen] : Emitter(0);
  const std::size_t before = emitter.particles().size();
  emitter.step(view.setup.nozzles.at(chosen), view.around(), view.time(), tickSeconds, recorder);
  const auto* line = recorder.selectInside(goesInside, cue.traceStep, frame);
  if (!line) {
    frame.caption = view.tick == 0
                        ? ParticleText::tr("No particle is born yet. Play, and drag an emitter or a shape.")
                        : ParticleText::tr("Live particles: %1. Each is born, follows its forces, and dies.")
                              .arg(frame.value("count")->text);
    return;
  }
  const QString told =
      std::visit(Overloaded{[](const AllMoved& moved) {
                              return ParticleText::tr("each particle moves one step (%1 in all).")
                                  .arg(wholeNumber(moved.count));
                            },
                            [&](const DeadRemoved& left) {
                              return ParticleText::tr("those past their lifetime are removed (%1 this time).")
                                  .arg(wholeNumber(before - left.count));
                            },
                            [](const BirthsOwed& due) {
                              return ParticleText::tr(
                                         "the births owed come to %1. Any fraction waits for the next step.")
                                  .arg(fixed(due.owed, 2));
                            },
                            [&](const ParticleBorn& born) {
                              const Particle& p = born.particle;
                              frame.drawing.add(Arrow{
                                  p.position, p.position + 0.2 * p.velocity, {Role::Velocity, Stroke::Bold}});
                              frame.drawing.add(Mark{p.position});
                              return ParticleText::tr("a particle is born with a velocity of %1, to live %2.")
                                  .arg(withUnit(vectorText(p.velocity, 2), "m/s"), secondsText(p.lifetime));
                            }},
                 line->event);
  frame.caption = ParticleText::tr("%1: %2").arg(effectName(chosen), told);
}

}  // namespace

void narrateEffects(const EffectsView& view, const Cue& cue, Frame& frame) {
  const AsAnswer answer(frame.drawing);
  view.follows() ? narrateParticle(view, cue, frame) : narrateEmitter(view, cue, frame);
}

}  // namespace rebond
