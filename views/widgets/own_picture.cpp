#include "views/widgets/own_picture.h"

#include <QCoreApplication>

#include "lessons/scene/picture_json.h"
#include "lessons/text/files.h"
#include "lessons/text/limits.h"
#include "views/labs/registry.h"
#include "views/render/lesson_picture.h"

namespace rebond {

Scene withOwnPicture(Scene scene, const QString& path) {
  const Parameters& showing = specOf(scene).showingPicture;
  if (showing.empty())
    throw InputError(QCoreApplication::translate("PictureText", "This lab takes no picture."), path);
  QImage image =
      decodePicture(readFile(path, limits::pictureBytes), path).convertToFormat(QImage::Format_ARGB32);
  QRect used;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x)
      used |= qAlpha(image.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
  }
  image = image.copy(used);
  if (std::max(image.width(), image.height()) > limits::spriteSide)
    image = image
                .scaled(image.size()
                            .scaled(limits::spriteSide, limits::spriteSide, Qt::KeepAspectRatio)
                            .expandedTo({1, 1}),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .convertToFormat(QImage::Format_ARGB32);
  scene.picture = {image.width(), image.height()};
  for (int i = 0; i < image.width() * image.height(); ++i)
    scene.picture.pixels.push_back(image.pixel(i % image.width(), i / image.width()));
  checkSprite(scene.picture);
  for (const auto& [id, value] : showing)
    scene.parameters.at(id) = value;
  return scene;
}

}  // namespace rebond
