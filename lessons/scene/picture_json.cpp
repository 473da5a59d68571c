#include "lessons/scene/picture_json.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QtEndian>

#include "lessons/scene/lab_spec.h"
#include "lessons/text/limits.h"
#include "model/shapes/mask.h"

namespace rebond {
namespace {

struct SpriteText {
  Q_DECLARE_TR_FUNCTIONS(SpriteText)
};

}  // namespace

void checkSprite(const Picture& picture) {
  if (Mask(picture).solidCount() == 0)
    throw InputError(
        SpriteText::tr("The picture is transparent: it needs a pixel that is at least half opaque."));
}

Picture readPicture(const JsonNode& node) {
  node.allowOnly({"width", "height", "argb"});
  const auto side = [&](const char* key) {
    return node.require(key).read(
        [](const QJsonValue& json) { return readWholeNumber(json, {1, limits::spriteSide}); });
  };
  Picture picture{side("width"), side("height")};
  picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
  const QByteArray bytes = QByteArray::fromBase64(node.require("argb").text().toLatin1());
  if (bytes.size() != 4 * std::ssize(picture.pixels))
    node.require("argb").fail(SpriteText::tr("This must be four bytes for each pixel, in base 64."));
  qFromBigEndian<quint32>(bytes.data(), std::ssize(picture.pixels), picture.pixels.data());
  node.read([&](const QJsonValue&) { checkSprite(picture); });
  return picture;
}

QJsonObject pictureToJson(const Picture& picture) {
  QByteArray bytes(4 * std::ssize(picture.pixels), 0);
  qToBigEndian<quint32>(picture.pixels.data(), std::ssize(picture.pixels), bytes.data());
  return {{"width", picture.width}, {"height", picture.height}, {"argb", QString(bytes.toBase64())}};
}

}  // namespace rebond
