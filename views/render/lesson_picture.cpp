#include "views/render/lesson_picture.h"

#include <list>
#include <mutex>

#include <QBuffer>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QImageReader>

#include "lessons/text/input_error.h"
#include "lessons/text/language.h"
#include "lessons/text/limits.h"
#include "views/render/svg_picture.h"
#include "views/run/task.h"

namespace rebond {
namespace {

struct Decoding {
  Decoding(QByteArray content, QString called) : bytes(std::move(content)), name(std::move(called)) {}

  QByteArray bytes;
  QString name;
  Language language = currentLanguage();  ///< Of its error.
  QDeadlineTimer worthWaiting{100};       ///< So that a light picture never blinks.
  QImage picture;
  Task task{[this](const Progress& /*progress*/) { picture = decodePicture(bytes, name); }};
};

std::shared_ptr<Decoding> decodingOf(const QByteArray& bytes, const QString& name) {
  constexpr std::size_t mostKept = 24;
  static std::mutex oneAtATime;
  // Never destroyed, or the program would wait at its exit for a picture that nobody wants.
  static auto& recent = *new std::list<std::shared_ptr<Decoding>>;
  const std::scoped_lock lock(oneAtATime);
  const auto known = std::ranges::find_if(recent, [&](const auto& one) {
    return one->name == name && one->bytes == bytes && one->language == currentLanguage();
  });
  if (known != recent.end())
    recent.splice(recent.begin(), recent, known);
  else
    recent.push_front(std::make_shared<Decoding>(bytes, name));
  while (recent.size() > mostKept && recent.back()->task.hasEnded())
    recent.pop_back();
  return recent.front();
}

}  // namespace

QImage decodePicture(const QByteArray& bytes, const QString& name) {
  QBuffer buffer;
  buffer.setData(bytes);
  QImageReader reader(&buffer);
  // Qt's own SVG reader would open any file that the picture names.
  if (reader.format().startsWith("svg") ||
      (reader.format().isEmpty() && name.endsWith(".svg", Qt::CaseInsensitive)))
    return drawSvg(bytes, name);
  const QSize size = reader.size();
  if (std::max(size.width(), size.height()) > limits::pictureSide)
    throw InputError(PictureText::tr("The picture %1 is larger than the limit of %L2 pixels a side.")
                         .arg(quoted(name))
                         .arg(limits::pictureSide));
  constexpr int largest = 1600;
  if (std::max(size.width(), size.height()) > largest)
    reader.setScaledSize(size.scaled(largest, largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
  reader.setAutoTransform(true);
  QImageReader::setAllocationLimit(0);  // Qt's is lower than ours
  QImage picture = reader.read();
  if (picture.isNull())
    throw InputError(
        PictureText::tr("The picture %1 cannot be read: %2.").arg(quoted(name), reader.errorString()));
  return picture;
}

std::optional<QImage> lessonPicture(const LessonFolder& folder, const QString& name, bool mayWait) {
  const std::shared_ptr<Decoding> decoding = decodingOf(folder.read(name), name);
  if (!mayWait && !decoding->task.endsBy(decoding->worthWaiting))
    return std::nullopt;
  decoding->task.wait();
  return decoding->picture;
}

}  // namespace rebond
