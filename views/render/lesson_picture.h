#pragma once

#include <QImage>

namespace rebond {

/// A picture of a lesson's folder, no larger than a screen needs. Throws InputError.
QImage readLessonPicture(const QString& folder, const QString& name);
/// `name` is what messages call it.
QImage readPictureFile(const QString& path, const QString& name);

}  // namespace rebond
