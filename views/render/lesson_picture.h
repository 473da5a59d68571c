#pragma once

#include <QImage>

namespace rebond {

/// A picture of a lesson's folder, no larger than a screen needs. Throws InputError.
QImage readLessonPicture(const QString& folder, const QString& name);

}  // namespace rebond
