#pragma once

#include <optional>

#include <QImage>

#include "lessons/format/lesson_folder.h"

namespace rebond {

// Pictures are made no larger than a page needs. These throw InputError.

/// `name` is what messages call it.
QImage decodePicture(const QByteArray& bytes, const QString& name);

/// Recent ones are kept. Nothing if the caller cannot wait, while a heavy one is being decoded.
std::optional<QImage> lessonPicture(const LessonFolder& folder, const QString& name, bool mayWait = true);

}  // namespace rebond
