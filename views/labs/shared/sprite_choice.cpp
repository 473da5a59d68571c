#include "views/labs/shared/sprite_choice.h"

#include <QCoreApplication>

namespace rebond {
namespace {

struct SpriteName {
  Q_DECLARE_TR_FUNCTIONS(SpriteName)
};

}  // namespace

void addSpriteChoices(LabSpec& spec, const char* first, const char* second) {
  const ChoiceKind sprites{{{"own", SpriteName::tr("Your own picture")},
                            {"runner", SpriteName::tr("Runner")},
                            {"rocket", SpriteName::tr("Rocket")},
                            {"rock", SpriteName::tr("Rock")},
                            {"sword", SpriteName::tr("Sword")},
                            {"ring", SpriteName::tr("Ring")},
                            {"wall", SpriteName::tr("Wall")}}};
  spec.parameters.push_back(ChoiceParameter{.key = SpriteKey::spriteA,
                                            .label = SpriteName::tr("Sprite A"),
                                            .kind = sprites,
                                            .byDefault = first,
                                            .rank = Rank::First});
  spec.parameters.push_back(ChoiceParameter{.key = SpriteKey::spriteB,
                                            .label = SpriteName::tr("Sprite B"),
                                            .kind = sprites,
                                            .byDefault = second,
                                            .rank = Rank::First});
  spec.showingPicture = {SpriteKey::spriteA.is("own")};
  spec.fewestBodies = spec.mostBodies = 2;
  spec.showsBodies = [](const Scene&) { return false; };  // they only carry the sprites
}

SharedPicture chosenSprite(const Scene& scene, std::size_t body) {
  static const std::map<std::string, SharedPicture> builtIn{
      {"own", unknownPicture()}, {"runner", runnerPicture(0)}, {"rocket", rocketPicture()},
      {"rock", rockPicture()},   {"sword", swordPicture()},    {"ring", ringPicture()},
      {"wall", wallPicture()}};
  const std::string& id = scene.get(body == 0 ? SpriteKey::spriteA : SpriteKey::spriteB);
  return id == "own" && scene.picture.width > 0 ? std::make_shared<const Picture>(scene.picture)
                                                : builtIn.at(id);
}

}  // namespace rebond
