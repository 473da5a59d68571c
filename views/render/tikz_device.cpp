#include "views/render/tikz_device.h"

#include <QPainterPath>

#include "views/render/tex_text.h"

namespace rebond {
namespace {

constexpr double pointsPerPixel = 0.75;

QString decimal(double value) {
  return QString::number(std::round(100 * value) / 100 + 0.0, 'g', 8);
}

}  // namespace

TikzDevice::TikzDevice(QSizeF pixels) : QPaintEngine(AllFeatures), size_(pixels) {}

int TikzDevice::metric(PaintDeviceMetric metric) const {
  switch (metric) {
    case PdmWidth: return qCeil(size_.width());
    case PdmHeight: return qCeil(size_.height());
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return 96;
    case PdmDepth: return 32;
    case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
    default: return 1;
  }
}

QByteArray TikzDevice::fileOf(const QStringList& pictures) {
  const bool hasAxis = !pictures.filter("\\begin{axis}").isEmpty();
  QString tex =
      hasAxis ? "% Rebond. Needs \\usepackage{pgfplots}.\n" : "% Rebond. Needs \\usepackage{tikz}.\n";
  // Babel makes these signs commands in French and German, and would add spaces that the text already has.
  tex += "\\begingroup\\catcode59=12 \\catcode58=12 \\catcode33=12 \\catcode63=12 \\catcode34=12\n";
  for (qsizetype i = 0; i < pictures.size(); ++i)
    tex += pictures.size() == 1 ? pictures[i] : QString("\\only<%1>{").arg(i + 1) + pictures[i] + "}%\n";
  return (tex + "\\endgroup\\endinput%\n").toUtf8();
}

QString TikzDevice::picture() const {
  QString tex = "\\begin{tikzpicture}[x=1bp,y=1bp,line join=round,every node/.style={inner sep=0pt}]\n";
  for (const auto& [rgb, name] : colours_)
    tex += QString("\\definecolor{%1}{RGB}{%2,%3,%4}\n")
               .arg(name)
               .arg(qRed(rgb))
               .arg(qGreen(rgb))
               .arg(qBlue(rgb));
  tex += QString("\\useasboundingbox (0,0) rectangle (%1,%2);\n")
             .arg(decimal(pointsPerPixel * size_.width()), decimal(-pointsPerPixel * size_.height()));
  return tex + body_ + "\\end{tikzpicture}";
}

QString TikzDevice::lengthOf(double pixels) {
  return decimal(pointsPerPixel * pixels) + "bp";
}

QString TikzDevice::pointOf(QPointF pixel) const {
  const QPointF at = pointsPerPixel * painter()->transform().map(pixel);
  return '(' + decimal(at.x()) + "bp," + decimal(-at.y()) + "bp)";
}

QString TikzDevice::colourOf(const QColor& colour) {
  return colours_.try_emplace(colour.rgb(), "rebond" + colour.name().mid(1)).first->second;
}

QString TikzDevice::styleOf(const QPen& pen) {
  QString style = "draw=" + colourOf(pen.color()) + ",line width=" + lengthOf(pen.widthF());
  const QList<qreal> dashes = pen.dashPattern();
  for (qsizetype i = 0; i < dashes.size(); ++i)
    style +=
        (i == 0 ? ",dash pattern=on " : (i % 2 == 0 ? " on " : " off ")) + lengthOf(dashes[i] * pen.widthF());
  return style;
}

// The sizes that every LaTeX font has. Only titles are bold: in that wide face, labels would outgrow their
// room.
QString TikzDevice::fontOf(const QFont& font) {
  const double wanted = pointsPerPixel * font.pixelSize();
  const double size = std::ranges::min({8.0, 9.0, 10.0, 10.95, 12.0, 14.4, 17.28, 20.74, 24.88}, {},
                                       [&](double points) { return std::abs(points - wanted); });
  return QString(R"(\fontsize{%1}{%2}\selectfont)").arg(decimal(size), decimal(1.2 * size)) +
         (font.weight() >= QFont::DemiBold && size > 10 ? R"(\bfseries)" : "");
}

void TikzDevice::writeText(QPointF at, Qt::Alignment alignment, const QString& text, const QFont& font,
                           const QColor& colour) {
  writeTex(at, alignment, toTexText(text), font, colour);
}

void TikzDevice::writeTex(QPointF at, Qt::Alignment alignment, const QString& tex, const QFont& font,
                          const QColor& colour) {
  const QString anchor = alignment.testFlag(Qt::AlignLeft)
                             ? "base west"
                             : (alignment.testFlag(Qt::AlignRight) ? "base east" : "base");
  const double degrees = QLineF(painter()->transform().map(QLineF(0, 0, 1, 0))).angle();
  if (!tex.isEmpty())
    body_ += QString("\\node[anchor=%1,text=%2,font=%3%4] at %5 {%6};\n")
                 .arg(anchor, colourOf(colour), fontOf(font),
                      degrees == 0 ? QString() : ",rotate=" + decimal(degrees),
                      pointOf(at + QPointF(0, 0.36 * font.pixelSize())), tex);
}

void TikzDevice::writeAxis(const QString& environment) {
  body_ += environment;
}

void TikzDevice::writePath(const QString& path, bool isFilled) {
  const QPen& pen = painter()->pen();
  const QBrush& brush = painter()->brush();
  QStringList style;
  if (pen.style() != Qt::NoPen && pen.color().alpha() > 0)
    style << styleOf(pen);
  if (isFilled && brush.style() != Qt::NoBrush) {
    style << "fill=" + colourOf(brush.color());
    if (const double opacity = brush.color().alphaF() * painter()->opacity(); opacity < 1)
      style << "fill opacity=" + decimal(opacity);
  }
  if (!style.isEmpty() && !path.isEmpty())
    body_ += "\\path[" + style.join(',') + "] " + path + ";\n";
}

void TikzDevice::drawEllipse(const QRectF& box) {
  writePath(pointOf(box.center()) + " ellipse (" + lengthOf(box.width() / 2) + " and " +
                lengthOf(box.height() / 2) + ')',
            true);
}

void TikzDevice::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) {
  QString path;
  for (int i = 0; i < count; ++i)
    path += (i == 0 ? "" : (i % 6 == 0 ? "\n  --" : "--")) + pointOf(points[i]);
  writePath(path + (mode == PolylineMode || count == 0 ? "" : "--cycle"), mode != PolylineMode);
}

void TikzDevice::drawPath(const QPainterPath& path) {
  for (const QPolygonF& part : path.toSubpathPolygons())
    drawPolygon(part.constData(), static_cast<int>(part.size()),
                part.isClosed() ? OddEvenMode : PolylineMode);
}

}  // namespace rebond
