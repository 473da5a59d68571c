#include "views/frame/sprite_choice.h"
#include "views/labs/bounding-shapes/bounding_lab.h"
#include "views/labs/bounding-shapes/wrapped_sprite.h"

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
  const NumberKind side{"m", {0.01, 1000}, {0.1, 3}};
  LabSpec spec;
  spec.id = "bounding-shapes";
  spec.title = WrapText::tr("Bounding shapes");
  spec.summary = WrapText::tr("Wrap a sprite in a simple shape, and count the cost.");
  spec.parameters = {{"shape", WrapText::tr("Shape"), shapes, std::string("box"), true},
                     {"hitbox_width", WrapText::tr("Width"), side, 1.2, true, when("shape", {"hitbox"})},
                     {"hitbox_height", WrapText::tr("Height"), side, 0.8, true, when("shape", {"hitbox"})},
                     {"show", WrapText::tr("Show"), shows, std::string("test"), true},
                     {"collisions", WrapText::tr("Collisions"), collisions, std::string("off"), true,
                      when("show", {"walk"})},
                     insideParameter(Rank::First, when("show", {"walk"})),
                     chartsParameter(charts, Rank::First)};
  addSpriteChoices(spec, "rocket", "rock");
  spec.addViews(charts);
  spec.defaultBodies = {plainBody("A", Box{{3, 3}}, {0, 0}, 35), plainBody("B", Box{{2, 2}}, {1.9, -1.1})};
  spec.presets = {{"wall",
                   WrapText::tr("A walk through a wall"),
                   {{"show", std::string("walk")},
                    {"sprite_a", std::string("runner")},
                    {"sprite_b", std::string("wall")}},
                   {plainBody("A", Box{{1.6, 1.6}}, {0, 0.8}), plainBody("B", Box{{2.8, 2.8}}, {3.4, 1.4})}},
                  {"sword",
                   WrapText::tr("A long thin sprite"),
                   {{"sprite_a", std::string("sword")}, {"charts", Choices{"waste"}}},
                   {plainBody("A", Box{{3, 3}}, {0, 0}), plainBody("B", Box{{2, 2}}, {1.7, -0.9})}}};
  return spec;
}

}  // namespace rebond
