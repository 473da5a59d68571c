#include "views/frame/sprite_choice.h"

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
  spec.parameters.push_back({"sprite_a", SpriteName::tr("Sprite A"), sprites, std::string(first), true});
  spec.parameters.push_back({"sprite_b", SpriteName::tr("Sprite B"), sprites, std::string(second), true});
  spec.showingPicture = {{"sprite_a", std::string("own")}};
  spec.fewestBodies = spec.mostBodies = 2;
  spec.showsBodies = [](const Scene&) { return false; };  // they only carry the sprites
}

SharedPicture chosenSprite(const Scene& scene, std::size_t body) {
  static const std::map<std::string, SharedPicture> builtIn{
      {"own", unknownPicture()}, {"runner", runnerPicture(0)}, {"rocket", rocketPicture()},
      {"rock", rockPicture()},   {"sword", swordPicture()},    {"ring", ringPicture()},
      {"wall", wallPicture()}};
  const std::string& id = scene.choice(body == 0 ? "sprite_a" : "sprite_b");
  return id == "own" && scene.picture.width > 0 ? std::make_shared<const Picture>(scene.picture)
                                                : builtIn.at(id);
}

}  // namespace rebond
