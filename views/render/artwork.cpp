#include "views/render/artwork.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QImageReader>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QXmlStreamReader>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"
#include "lessons/text/limits.h"
#include "lessons/text/numbers.h"
#include "views/render/tikz_device.h"

namespace rebond {
namespace {

struct FigureText {
  Q_DECLARE_TR_FUNCTIONS(FigureText)
};

constexpr Interval pageSides{2, 500};  // centimetres
constexpr QLatin1String pngSceneKey("RebondScene");
constexpr QLatin1String svgSceneSpace("urn:rebond:scene");

void paintPage(Canvas& canvas, const Artwork& artwork) {
  if (artwork.background.alpha() > 0)
    canvas.painter().fillRect(artwork.page().adjusted(0, 0, 1, 1), artwork.background);
  artwork.paint(canvas);
}

template <class Write>
QByteArray written(const Write& write) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  write(buffer);
  return buffer.data();
}

void paintPages(std::span<const Artwork> pages, QPagedPaintDevice& device, const QTransform& placement) {
  Canvas canvas(&device);
  if (!canvas.painter().isActive())
    throw InputError(FigureText::tr("The printer cannot be reached."));
  for (const Artwork& artwork : pages) {
    if (&artwork != pages.data())
      device.newPage();
    canvas.painter().setTransform(placement);
    paintPage(canvas, artwork);
  }
}

}  // namespace

QSize pixelsOf(QSizeF centimetres, int dpi) {
  return (centimetres * dpi / centimetresPerInch).toSize();
}

void checkPageSize(QSizeF centimetres, std::optional<int> dpi) {
  if (!pageSides.contains(centimetres.width()) || !pageSides.contains(centimetres.height())) {
    throw InputError(
        FigureText::tr("Each side of a figure must be from %1 to %2 cm, and at most %L3 pixels in a picture.")
            .arg(significant(pageSides.min), significant(pageSides.max))
            .arg(limits::pictureSide));
  }
  if (const QSize pixels = pixelsOf(centimetres, dpi.value_or(1));
      std::max(pixels.width(), pixels.height()) > limits::pictureSide) {
    throw InputError(
        FigureText::tr(
            "The picture would be %L1 × %L2 pixels, and the limit is %L3 a side. Lower the size or the resolution.")
            .arg(pixels.width())
            .arg(pixels.height())
            .arg(limits::pictureSide));
  }
}

QImage toImage(const Artwork& artwork, int dpi) {
  checkPageSize(artwork.centimetres, dpi);
  QImage image(pixelsOf(artwork.centimetres, dpi).expandedTo({1, 1}),
               artwork.background.alpha() > 0 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
  if (image.isNull())
    throw InputError(
        FigureText::tr("There is not enough memory for this picture. Lower the size or the resolution."));
  image.fill(artwork.background);
  {
    Canvas canvas(&image);
    canvas.painter().scale(1.0 * dpi / logicalDpi, 1.0 * dpi / logicalDpi);
    artwork.paint(canvas);
  }
  image.setDotsPerMeterX(qRound(100 * dpi / centimetresPerInch));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

QByteArray toPng(const Artwork& artwork, int dpi) {
  QImage image = toImage(artwork, dpi);
  image.setText(
      pngSceneKey,
      QString::fromLatin1(artwork.scene.toPercentEncoding("\"{}[]:,")));  // Qt would fold its spaces
  return written([&](QBuffer& buffer) { image.save(&buffer, "PNG"); });
}

QByteArray toSvg(const Artwork& artwork) {
  checkPageSize(artwork.centimetres);
  QByteArray svg = written([&](QBuffer& buffer) {
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(logicalDpi);
    generator.setViewBox(artwork.page());
    generator.setTitle("Rebond");
    generator.setDescription("Rebond");
    Canvas canvas(&generator);
    paintPage(canvas, artwork);
  });
  // Qt would round the size to whole pixels, and leaves a title unescaped. Readers without Inter get the
  // nearest face they have.
  const QString size = QString(R"(<svg width="%1cm" height="%2cm")")
                           .arg(artwork.centimetres.width())
                           .arg(artwork.centimetres.height());
  const auto escaped = [](const QString& text) { return text.toHtmlEscaped(); };
  const QString head =
      QString("<title>%1</title>\n<desc>%2</desc>\n<metadata><scene xmlns=\"%3\">%4</scene></metadata>")
          .arg(escaped(artwork.title.isEmpty() ? "Rebond" : artwork.title), escaped(artwork.description),
               svgSceneSpace, escaped(artwork.scene));
  svg.replace(R"(font-family="Inter")", R"(font-family="Inter, sans-serif")");
  const qsizetype title = svg.indexOf("<title>");
  svg.replace(title, svg.indexOf("</desc>") + 7 - title, head.toUtf8());
  svg.replace(svg.indexOf("<svg"), 4, size.toUtf8());
  // A name or a title may hold characters that XML has no way to write.
  return QString::fromUtf8(svg)
      .removeIf([](QChar c) { return (c < ' ' && c != '\n') || c.unicode() >= 0xfffe; })
      .toUtf8();
}

QByteArray toTex(std::span<const Artwork> overlays) {
  QStringList pictures;
  for (const Artwork& artwork : overlays) {
    checkPageSize(artwork.centimetres);
    TikzDevice device(artwork.page().size());
    {
      Canvas canvas(&device);
      if (artwork.background != Qt::white && artwork.background.alpha() > 0)
        canvas.painter().fillRect(artwork.page(), artwork.background);
      artwork.paint(canvas);
    }
    pictures << device.picture();
  }
  return TikzDevice::fileOf(pictures);
}

QByteArray toPdf(std::span<const Artwork> pages) {
  const QSizeF centimetres = pages.front().centimetres;
  checkPageSize(centimetres);
  const QSizeF points = centimetres * 72 / centimetresPerInch;
  const QSize whole(qCeil(points.width() - 1e-6), qCeil(points.height() - 1e-6));
  QByteArray pdf = written([&](QBuffer& buffer) {
    QPdfWriter writer(&buffer);
    writer.setCreator("Rebond");
    writer.setTitle(pages.front().title);
    writer.setResolution(logicalDpi);
    writer.setPageSize(QPageSize(whole, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintPages(pages, writer, {});
  });

  // Inter 4 draws both signs with one glyph, and Qt names the first: a search for l’ordre would then fail.
  pdf.replace("<02BC>", "<2019>");

  // Qt writes pages in whole points. The exact box takes the same number of bytes, so no offset moves.
  const QByteArray box = QString("0 %1 %2 %3")
                             .arg(std::max(0.0, whole.height() - points.height()), 0, 'f', 3)
                             .arg(points.width(), 0, 'f', 3)
                             .arg(whole.height())
                             .toLatin1();
  for (const QByteArray key : {"/MediaBox [", "/TrimBox ["}) {
    for (qsizetype at = pdf.indexOf(key); at >= 0; at = pdf.indexOf(key, at + 1)) {
      const qsizetype start = at + key.size();
      if (const qsizetype room = pdf.indexOf(']', start) - start; box.size() <= room)
        pdf.replace(start, room, box.leftJustified(room));
    }
  }
  return pdf;
}

void print(std::span<const Artwork> pages, QPagedPaintDevice& printer) {
  const QSizeF page = pages.front().page().size();
  const QSizeF paper(printer.width(), printer.height());
  const double scale = std::min({1.0 * printer.logicalDpiX() / logicalDpi, paper.width() / page.width(),
                                 paper.height() / page.height()});
  const QSizeF spare = (paper - scale * page) / 2;
  paintPages(pages, printer, {scale, 0, 0, scale, spare.width(), spare.height()});
}

QString sceneInFigure(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly))
    readFile(path);  // for its message
  QString scene;
  if (path.endsWith(".png", Qt::CaseInsensitive))
    scene = QUrl::fromPercentEncoding(QImageReader(&file, "png").text(pngSceneKey).toLatin1());
  for (QXmlStreamReader xml(&file); path.endsWith(".svg", Qt::CaseInsensitive) && scene.isEmpty() &&
                                    !xml.atEnd() && xml.characterOffset() < limits::fileBytes;) {
    if (xml.readNext() == QXmlStreamReader::StartElement && xml.namespaceUri() == svgSceneSpace)
      scene = xml.readElementText();
  }
  if (scene.size() > limits::fileBytes || scene.isEmpty())
    throw InputError(
        FigureText::tr(
            "This picture carries no scene. It was not exported by Rebond, or another program has saved it since."),
        path);
  return scene;
}

}  // namespace rebond
