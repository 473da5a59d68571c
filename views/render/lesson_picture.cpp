#include "views/render/lesson_picture.h"

#include <QCoreApplication>
#include <QImageReader>

#include "lessons/format/lesson.h"
#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"

namespace rebond {
namespace {

struct PictureText {
  Q_DECLARE_TR_FUNCTIONS(PictureText)
};

}  // namespace

QImage readLessonPicture(const QString& folder, const QString& name) {
  return readPictureFile(lessonFile(folder, name), name);
}

QImage readPictureFile(const QString& path, const QString& name) {
  QImageReader reader(path);
  reader.setAutoTransform(true);
  const QSize size = reader.size();
  if (std::max(size.width(), size.height()) > limits::pictureSide)
    throw InputError(PictureText::tr("The picture %1 is larger than the limit of %L2 pixels a side.")
                         .arg(quoted(name))
                         .arg(limits::pictureSide));
  constexpr int largest = 1600;
  const bool isVector = reader.format() == "svg";
  if (isVector || std::max(size.width(), size.height()) > largest)
    reader.setScaledSize(size.scaled(largest, largest, Qt::KeepAspectRatio));
  QImage picture = reader.read();
  if (picture.isNull())
    throw InputError(
        PictureText::tr("The picture %1 cannot be read: %2.").arg(quoted(name), reader.errorString()));
  if (isVector)
    picture.setDevicePixelRatio(std::max(1.0, static_cast<double>(picture.width()) / size.width()));
  return picture;
}

}  // namespace rebond
