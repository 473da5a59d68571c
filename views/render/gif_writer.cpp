#include "views/render/gif_writer.h"

#include <QCoreApplication>

#include <cgif.h>

#include "lessons/text/input_error.h"

namespace rebond {
namespace {

constexpr qsizetype mostColours = 255;  // cgif keeps the last index for pixels that do not change

/// Takes, again and again, the colour that is both common and far from those taken. Flat areas come first, so
/// they keep their exact colour and need no dithering.
QList<QRgb> paletteFor(const QList<QImage>& samples) {
  std::map<QRgb, double> counts;
  for (const QImage& image : samples) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    for (auto run = pixels.begin(); run != pixels.end();) {
      const auto end = std::find_if(run, pixels.end(), [&](QRgb other) { return other != *run; });
      counts[*run] += static_cast<double>(end - run);
      run = end;
    }
  }
  struct Candidate {
    QRgb colour;
    double weight;
    double distance = 1e6;
  };
  std::vector<Candidate> candidates;
  candidates.reserve(counts.size());
  for (const auto& [colour, count] : counts)
    candidates.push_back({colour, std::sqrt(count)});
  QList<QRgb> palette;
  while (palette.size() < std::min<qsizetype>(mostColours, std::ssize(candidates))) {
    const QRgb taken = palette.emplace_back(
        std::ranges::max(candidates, {}, [](const Candidate& c) { return c.weight * c.distance; }).colour);
    for (Candidate& c : candidates)
      c.distance = std::min<double>(c.distance, std::abs(qRed(c.colour) - qRed(taken)) +
                                                    std::abs(qGreen(c.colour) - qGreen(taken)) +
                                                    std::abs(qBlue(c.colour) - qBlue(taken)));
  }
  return palette;
}

void requireGif(bool succeeded) {
  if (!succeeded)
    throw InputError(QCoreApplication::translate(
        "FigureText", "There is not enough memory for this picture. Lower the size or the resolution."));
}

}  // namespace

GifWriter::GifWriter(const QList<QImage>& samples, ByteSink sink)
    : palette_(paletteFor(samples)), sink_(std::move(sink)), gif_(nullptr, cgif_close) {
  std::vector<std::uint8_t> channels;
  for (const QRgb colour : palette_)
    channels.insert(channels.end(),
                    {static_cast<std::uint8_t>(qRed(colour)), static_cast<std::uint8_t>(qGreen(colour)),
                     static_cast<std::uint8_t>(qBlue(colour))});
  CGIF_Config config{};
  config.pGlobalPalette = channels.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size());
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(samples.first().width());
  config.height = static_cast<std::uint16_t>(samples.first().height());
  config.pContext = &pending_;
  // The sink may throw, which must not happen inside a C library.
  config.pWriteFn = [](void* pending, const std::uint8_t* bytes, std::size_t count) {
    static_cast<QByteArray*>(pending)->append(reinterpret_cast<const char*>(bytes),
                                              static_cast<qsizetype>(count));
    return 0;
  };
  gif_.reset(cgif_newgif(&config));
  requireGif(gif_ != nullptr);
}

void GifWriter::add(const QImage& frame, int centiseconds) {
  const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, palette_);
  std::vector<std::uint8_t> indices;  // without the padding of a QImage's rows
  for (int row = 0; row < indexed.height(); ++row)
    indices.insert(indices.end(), indexed.constScanLine(row), indexed.constScanLine(row) + indexed.width());
  CGIF_FrameConfig config{};
  config.pImageData = indices.data();
  config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  config.delay = static_cast<std::uint16_t>(centiseconds);
  requireGif(!indexed.isNull() && cgif_addframe(gif_.get(), &config) == CGIF_OK);
  sink_(std::exchange(pending_, {}));
}

void GifWriter::finish() {
  requireGif(cgif_close(gif_.release()) == CGIF_OK);
  sink_(std::exchange(pending_, {}));
}

}  // namespace rebond
