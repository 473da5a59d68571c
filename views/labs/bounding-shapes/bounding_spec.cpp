#include "views/labs/bounding-shapes/bounding_keys.h"
#include "views/labs/bounding-shapes/bounding_lab.h"
#include "views/labs/bounding-shapes/bounding_meanings.h"
#include "views/labs/bounding-shapes/wrapped_sprite.h"
#include "views/labs/shared/meanings.h"
#include "views/labs/shared/sprite_choice.h"

namespace rebond {

LabSpec describeBoundingShapes() {
  ChoiceKind shapes;
  for (std::size_t i = 0; i < wrappingIds.size(); ++i)
    shapes.options.push_back({wrappingIds.at(i), nameOf(static_cast<Wrapping>(i))});
  const ChoiceKind shows{{{"test", WrapText::tr("The test")},
                          {"fit", WrapText::tr("How the shape is fitted")},
                          {"walk", WrapText::tr("A walk")}}};
  const ChoiceKind collisions{{{"off", WrapText::tr("None")},
                               {"detect", WrapText::tr("Detection alone")},
                               {"respond", WrapText::tr("Detection and response")}}};
  const std::vector<Option> charts{{"waste", WrapText::tr("Empty area")},
                                   {"cost", WrapText::tr("Operations")}};
  const NumberKind side{.unit = "m", .allowed = {0.01, 1000}, .slider = {0.1, 3}};
  LabSpec spec;
  spec.id = "bounding-shapes";
  spec.title = WrapText::tr("Bounding shapes");
  spec.summary = WrapText::tr("Wrap a sprite in a simple shape, and count the cost.");
  spec.parameters = {ChoiceParameter{.key = BoundingKey::shape,
                                     .label = WrapText::tr("Shape"),
                                     .kind = shapes,
                                     .byDefault = "box",
                                     .rank = Rank::First},
                     NumberParameter{.key = BoundingKey::hitboxWidth,
                                     .label = WrapText::tr("Width"),
                                     .kind = side,
                                     .byDefault = 1.2,
                                     .rank = Rank::First,
                                     .matters = when(BoundingKey::shape, {"hitbox"})},
                     NumberParameter{.key = BoundingKey::hitboxHeight,
                                     .label = WrapText::tr("Height"),
                                     .kind = side,
                                     .byDefault = 0.8,
                                     .rank = Rank::First,
                                     .matters = when(BoundingKey::shape, {"hitbox"})},
                     ChoiceParameter{.key = BoundingKey::show,
                                     .label = WrapText::tr("Show"),
                                     .kind = shows,
                                     .byDefault = "test",
                                     .rank = Rank::First},
                     ChoiceParameter{.key = BoundingKey::collisions,
                                     .label = WrapText::tr("Collisions"),
                                     .kind = collisions,
                                     .byDefault = "off",
                                     .rank = Rank::First,
                                     .matters = when(BoundingKey::show, {"walk"})},
                     insideParameter(Rank::First, when(BoundingKey::show, {"walk"})),
                     chartsParameter(charts, Rank::First)};
  addSpriteChoices(spec, "rocket", "rock");
  spec.addViews(charts);
  spec.defaultBodies = {plainBody("A", Box{{3, 3}}, {0, 0}, 35), plainBody("B", Box{{2, 2}}, {1.9, -1.1})};
  spec.presets = {
      {"wall",
       WrapText::tr("A walk through a wall"),
       {BoundingKey::show.is("walk"), SpriteKey::spriteA.is("runner"), SpriteKey::spriteB.is("wall")},
       {plainBody("A", Box{{1.6, 1.6}}, {0, 0.8}), plainBody("B", Box{{2.8, 2.8}}, {3.4, 1.4})}},
      {"sword",
       WrapText::tr("A long thin sprite"),
       {SpriteKey::spriteA.is("sword"), CommonKey::charts.is({"waste"})},
       {plainBody("A", Box{{3, 3}}, {0, 0}), plainBody("B", Box{{2, 2}}, {1.7, -0.9})}}};
  spec.forDisplay = idsOf(BoundingKey::show);
  spec.meanings = withCommonMeanings(boundingShapesMeanings);
  return spec;
}

}  // namespace rebond
