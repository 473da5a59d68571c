#include "views/render/figure.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "lessons/format/input_error.h"
#include "lessons/format/limits.h"
#include "lessons/format/numbers.h"
#include "views/render/chart_painter.h"
#include "views/render/primitive_painter.h"
#include "views/render/scene_painter.h"

namespace rebond {
namespace {

struct FigureText {
  Q_DECLARE_TR_FUNCTIONS(FigureText)
};

constexpr double centimetresPerInch = 2.54;
constexpr int logicalDpi = 96;
constexpr Interval pageSides{2, 500};  // centimetres

QRectF pageOf(const Figure& figure) {
  return {{}, figure.centimetres * logicalDpi / centimetresPerInch};
}

/// Type of about 9.5 pt on a figure for a page, never under 8 pt, and larger on a slide or a poster.
Theme themeFor(const Figure& figure) {
  const QSizeF page = pageOf(figure).size();
  return themeNamed(figure.theme).scaled(std::max(0.85, std::min(page.width() / 900, page.height() / 500)));
}

void paintFigure(QPaintDevice& device, const Frame& frame, const Figure& figure, double scale = 1) {
  Canvas canvas(&device);
  QPainter& painter = canvas.painter();
  painter.scale(scale, scale);
  const QRectF page = pageOf(figure);
  const Theme theme = themeFor(figure);
  painter.fillRect(page.adjusted(0, 0, 1, 1), theme.page);
  const auto chart = std::ranges::find(frame.charts, figure.view, &Chart::view);
  if (chart == frame.charts.end()) {
    paintScene(painter, page, frame.drawing, cameraFor(frame.drawing, page, theme, figure.framing), theme,
               Medium::File);
    return;
  }
  Plot plot = chart->plot;
  if (figure.framing) {
    const Bounds chosen = Camera::framed(page, *figure.framing, false).visible();
    plot = reframed(plot, chosen.x, chosen.y);
  }
  paintPlot(canvas, plot, {page}, theme, Medium::File);
  PrimitivePainter(painter, chartCamera(plot, {page}, theme), theme, Medium::File).paint(chart->overlay);
}

template <class Write>
QByteArray written(const Write& write) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  write(buffer);
  return buffer.data();
}

}  // namespace

QSize Figure::pixels() const {
  return (centimetres * dpi / centimetresPerInch).toSize();
}

void checkFigureSize(const Figure& figure, bool inPixels) {
  const QSize pixels =
      pageSides.contains(figure.centimetres.width()) && pageSides.contains(figure.centimetres.height())
          ? figure.pixels()
          : QSize();
  if (inPixels && std::max(pixels.width(), pixels.height()) > limits::pictureSide) {
    throw InputError(
        FigureText::tr(
            "The picture would be %L1 × %L2 pixels, and the limit is %L3 a side. Lower the size or the resolution.")
            .arg(pixels.width())
            .arg(pixels.height())
            .arg(limits::pictureSide));
  }
  if (!pixels.isValid()) {
    throw InputError(
        FigureText::tr("Each side of a figure must be from %1 to %2 cm, and at most %L3 pixels in a picture.")
            .arg(significant(pageSides.min), significant(pageSides.max))
            .arg(limits::pictureSide));
  }
}

QImage figureImage(const Frame& frame, const Figure& figure) {
  checkFigureSize(figure, true);
  QImage image(figure.pixels(), QImage::Format_RGB32);
  if (image.isNull())
    throw InputError(
        FigureText::tr("There is not enough memory for this picture. Lower the size or the resolution."));
  paintFigure(image, frame, figure, static_cast<double>(figure.dpi) / logicalDpi);
  image.setDotsPerMeterX(qRound(100 * figure.dpi / centimetresPerInch));
  image.setDotsPerMeterY(image.dotsPerMeterX());
  return image;
}

QByteArray figurePng(const Frame& frame, const Figure& figure) {
  return written([&](QBuffer& buffer) { figureImage(frame, figure).save(&buffer, "PNG"); });
}

QByteArray figureSvg(const Frame& frame, const Figure& figure) {
  checkFigureSize(figure, false);
  QByteArray svg = written([&](QBuffer& buffer) {
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(logicalDpi);
    generator.setViewBox(pageOf(figure));
    generator.setTitle("Rebond");
    generator.setDescription(frame.caption);
    paintFigure(generator, frame, figure);
  });
  // Qt would round the size to whole pixels. Readers without Inter get the nearest face they have.
  const QString size = QString(R"(<svg width="%1cm" height="%2cm")")
                           .arg(figure.centimetres.width())
                           .arg(figure.centimetres.height());
  return svg.replace(svg.indexOf("<svg"), 4, size.toUtf8())
      .replace(R"(font-family="Inter")", R"(font-family="Inter, sans-serif")");
}

QByteArray figurePdf(const Frame& frame, const Figure& figure) {
  checkFigureSize(figure, false);
  const QSizeF points = figure.centimetres * 72 / centimetresPerInch;
  const QSize whole(qCeil(points.width()), qCeil(points.height()));
  QByteArray pdf = written([&](QBuffer& buffer) {
    QPdfWriter writer(&buffer);
    writer.setCreator("Rebond");
    writer.setResolution(logicalDpi);
    writer.setPageSize(QPageSize(whole, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    paintFigure(writer, frame, figure);
  });
  // Qt writes pages in whole points. The exact box takes the same number of bytes, so no offset moves.
  const qsizetype start = pdf.indexOf("/MediaBox [") + 11;
  const qsizetype room = pdf.indexOf(']', start) - start;
  const QByteArray box = QString("0 %1 %2 %3")
                             .arg(whole.height() - points.height(), 0, 'f', 3)
                             .arg(points.width(), 0, 'f', 3)
                             .arg(whole.height())
                             .toLatin1();
  return box.size() <= room ? pdf.replace(start, room, box.leftJustified(room)) : pdf;
}

}  // namespace rebond
