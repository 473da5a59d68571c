#include "views/labs/shared/sprites.h"

#include <map>
#include <string_view>

namespace rebond {
namespace {

/// One letter a pixel, and a space between rows.
SharedPicture pixelArt(std::string_view letters) {
  static const std::map<char, std::uint32_t> palette{{'.', 0},          {'k', 0xff39414e}, {'w', 0xffc9d1dc},
                                                     {'g', 0xff8792a2}, {'b', 0xff0072b2}, {'c', 0xff56b4e9},
                                                     {'r', 0xffd55e00}, {'o', 0xffe69f00}, {'y', 0xffffd230},
                                                     {'s', 0xffe0a878}, {'n', 0xff8a5a2b}};
  Picture picture{static_cast<int>(letters.find(' '))};
  for (const char letter : letters) {
    if (letter != ' ')
      picture.pixels.push_back(palette.at(letter));
  }
  picture.height = static_cast<int>(picture.pixels.size()) / picture.width;
  return std::make_shared<const Picture>(std::move(picture));
}

/// From a rule that gives the letter at each offset from the centre, in pixels with y up.
template <class Rule>
SharedPicture ruledArt(int width, int height, const Rule& rule) {
  std::string letters;
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column)
      letters += rule(Vec2{column + 0.5 - width / 2.0, height / 2.0 - row - 0.5});
    letters += ' ';
  }
  return pixelArt(letters);
}

}  // namespace

SharedPicture runnerPicture(int index) {
  // clang-format off
  static const std::string head =
      ".....rrrr..... "
      "....rrrrrrr... "
      "....nssks..... "
      "....nsssss.... "
      ".....ssss..... ";
  static const std::array pictures{
    pixelArt(head +
      "....bbbbb...s. "
      "..bbbbbbbb.bs. "
      ".bb.bbbbbbbb.. "
      ".s..bbbbb..... "
      "....kkkkk..... "
      "....kkkkkk.... "
      "...ggg..kkk... "
      "..ggg....kk... "
      "ogg......kk... "
      "oo........kk.. "
      "..........ooo. "),
    pixelArt(head +
      "....bbbbb..... "
      "....bcbbb..... "
      "....bccss..... "
      "....bbbbb..... "
      "....kkkkk..... "
      ".....kkkgg.... "
      ".....kk.ggg... "
      ".....kkggg.... "
      ".....kkoo..... "
      ".....kk....... "
      ".....ooo...... "),
    pixelArt(head +
      "....bbbbb..... "
      "..bbbbccb..s.. "
      ".bb.bbbccccs.. "
      ".s..bbbbb..... "
      "....kkkkk..... "
      "....kkkggg.... "
      "...kkk..ggg... "
      "..kkk....gg... "
      "okk......gg... "
      "oo........gg.. "
      "..........ooo. "),
    pixelArt(head +
      "....bbbbb..... "
      "...cccbbb..... "
      "...ccbbbbs.... "
      "....ssbbb..... "
      "....kkkkk..... "
      ".....gkkkk.... "
      ".....gg.kkk... "
      ".....ggkkk.... "
      ".....ggoo..... "
      ".....gg....... "
      ".....ooo...... ")};
  // clang-format on
  return pictures.at(index);
}

SharedPicture rocketPicture() {
  // clang-format off
  static const SharedPicture rocket = pixelArt(
      "...rrr.................. "
      "...rrrr................. "
      "....rrrrr............... "
      ".....rrggggggggggg...... "
      "..o.kgwwwwwwwwwwwwgrr... "
      "ooyykwwwwwwwwwbbwwwrrrr. "
      ".oyykwwrrrrwwbccbwwrrrrr "
      "ooyykwwwwwwwwwbbwwwrrrr. "
      "..o.kgwwwwwwwwwwwwgrr... "
      ".....rrggggggggggg...... "
      "....rrrrr............... "
      "...rrrr................. "
      "...rrr.................. ");
  // clang-format on
  return rocket;
}

SharedPicture rockPicture() {
  static const SharedPicture rock = ruledArt(18, 18, [](Vec2 p) {
    const double rim = 8.2 + 0.5 * std::sin(3 * angleOf(p)) + 0.4 * std::cos(5 * angleOf(p));
    if (length(p) > rim)
      return '.';
    const bool inCrater = length(p - Vec2{2.5, 2.5}) < 2.2 || length(p - Vec2{-3, -1.5}) < 1.6;
    return length(p) > rim - 1 || inCrater ? 'g' : 'w';
  });
  return rock;
}

SharedPicture ringPicture() {
  static const SharedPicture ring = ruledArt(28, 28, [](Vec2 p) {
    if (length(p) > 14 || length(p) < 10.5)
      return '.';
    return length(p) > 12.9 ? 'o' : 'y';
  });
  return ring;
}

SharedPicture swordPicture() {
  static const SharedPicture sword = ruledArt(22, 22, [](Vec2 p) {
    const double along = p.x + p.y;
    const double aside = std::abs(p.x - p.y);
    if (along >= -11 && along <= -9 && aside <= 5)
      return 'o';
    if (along < -11)
      return aside <= 1 ? 'n' : '.';
    if (aside > 2 || along + aside > 21)
      return '.';
    return aside == 2 ? 'g' : 'w';
  });
  return sword;
}

SharedPicture wallPicture() {
  static const SharedPicture wall = ruledArt(11, 28, [](Vec2 p) {
    const auto row = static_cast<int>(p.y + 13.5);
    const auto column = static_cast<int>(p.x + 5);
    return row % 4 == 3 || (column + row / 4 * 3) % 6 == 5 ? 'w' : 'r';
  });
  return wall;
}

SharedPicture unknownPicture() {
  static const SharedPicture mark =
      pixelArt("..gggg.. .gggggg. gg....gg ......gg ....ggg. ...ggg.. ...gg... ........ ...gg... ...gg...");
  return mark;
}

Sprite spriteAt(SharedPicture picture, const Transform& placement, double pixelSize, double opacity) {
  const Vec2 corner = pixelSize / 2 * Vec2{-1.0 * picture->width, 1.0 * picture->height};
  return {std::move(picture), placement.toWorld(corner), placement.turn({pixelSize, 0}),
          placement.turn({0, -pixelSize}), opacity};
}

}  // namespace rebond
