#include "views/render/theme.h"

#include <QCoreApplication>

#include "lessons/text/input_error.h"
#include "views/figure/look.h"

namespace rebond {
namespace {

struct ThemeText {
  Q_DECLARE_TR_FUNCTIONS(ThemeText)
};

struct Palette {
  Theme::Colours ink, muted, blue, orange, green, vermilion, purple;
  Theme::Colours sky{QColor(0x3d9fd8), QColor(0x176a9c)};
  Theme::Colours brown{QColor(0x8a5a2b), QColor(0x7a4c20)};
};

Theme::Colours colours(QRgb line, QRgb text) {
  return {QColor(line), QColor(text)};
}

void paint(Theme& theme, const Palette& p) {
  const Theme::Colours yellow = colours(0xffd230, p.orange.text.rgb());
  const Theme::Colours sand = colours(0xb08a55, p.orange.text.rgb());
  theme.tones = {p.ink,       p.muted,  p.blue,      p.orange, p.green,
                 p.vermilion, p.sky,    p.brown,     yellow,   sand,  // the roles
                 p.ink,       p.brown,  p.vermilion, p.blue,   p.green,
                 p.orange,    p.purple, p.sky,       sand,     p.muted};
}

Palette onWhite(QRgb ink, Theme::Colours muted) {
  return {colours(ink, ink),
          muted,
          colours(okabeBlue, 0x0068a3),
          colours(okabeOrange, 0x946200),
          colours(okabeGreen, 0x007756),
          colours(okabeVermilion, 0xb34d00),
          colours(okabePurple, 0x9c4577)};
}

Theme lightTheme() {
  Theme theme{"light",          QColor(0xffffff), QColor(0xf5f6f8),
              QColor(0xdde1e7), QColor(0xeef0f3), QColor(0x0072b2),
              QColor(0xffffff), QColor(0xfff0c4), {}};
  paint(theme, onWhite(0x1d232e, colours(0x98a1ae, 0x5b6575)));
  return theme;
}

Theme darkTheme() {
  Theme theme{"dark",           QColor(0x161a21), QColor(0x1f242d),
              QColor(0x39414e), QColor(0x242a34), QColor(0x56b4e9),
              QColor(0x0d1117), QColor(0x4a4020), {}};
  paint(theme, {colours(0xe9ecf1, 0xe9ecf1), colours(0x717c8c, 0xa3adbb), colours(0x56b4e9, 0x6cc0ee),
                colours(0xe69f00, 0xf0b22e), colours(0x14b88a, 0x35cfa3), colours(0xf0712a, 0xff9257),
                colours(0xcc79a7, 0xe09cc3), colours(0xa5dcf5, 0xa5dcf5), colours(0xf0e442, 0xf0e442)});
  return theme;
}

Theme projectorTheme() {
  Theme theme = lightTheme();
  paint(theme, onWhite(0x000000, colours(0x6b7482, 0x3d4552)));
  theme.border = QColor(0xaab2be);
  theme.grid = QColor(0xe4e7ec);
  theme.runningLine = QColor(0xffe48a);
  theme.textPixels = 20;
  theme.linePixels = 3.2;
  return theme;
}

/// Neighbouring roles differ in lightness, so that a photocopy keeps them apart.
Theme printTheme() {
  Theme theme = lightTheme();
  paint(theme, {colours(0x000000, 0x000000), colours(0x8c8c8c, 0x4d4d4d), colours(0x004b78, 0x004b78),
                colours(0xe69f00, 0x7a5100), colours(0x00805d, 0x005c43), colours(0xb84f00, 0x8f3d00),
                colours(0xc06a9a, 0x833663)});
  theme.panel = QColor(0xf5f5f5);
  theme.border = QColor(0xbdbdbd);
  theme.grid = QColor(0xe8e8e8);
  theme.accent = QColor(0x004b78);
  return theme;
}

}  // namespace

QColor Theme::wash(const QColor& colour, double strength) const {
  const auto mix = [&](int from, int to) { return qRound(std::lerp(from, to, strength)); };
  return {mix(page.red(), colour.red()), mix(page.green(), colour.green()), mix(page.blue(), colour.blue())};
}

QPen Theme::pen(const Style& style) const {
  QPen pen(wash(colour(style.tone), style.opacity), linePixels, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
  const auto shape = [&](double widths, const QList<qreal>& dashes = {}) {
    pen.setWidthF(widths * linePixels);
    if (!dashes.isEmpty())
      pen.setDashPattern(dashes);
    return pen;
  };
  switch (style.stroke) {
    case Stroke::None: return Qt::NoPen;
    case Stroke::Hair: return shape(0.65);
    case Stroke::Line: return shape(1.1);
    case Stroke::Bold: return shape(1.9);
    case Stroke::Bar: return shape(4);
    case Stroke::Dotted: return shape(0.65, {2.5, 2.5});
    case Stroke::Dashed: return shape(1, {4.5, 3});
    case Stroke::Curve: break;
  }
  const LinePattern pattern = patternOf(style.tone);
  return shape(pattern.width, pattern.dashes);
}

QBrush Theme::brush(const Style& style) const {
  if (style.fill == Fill::None)
    return Qt::NoBrush;
  QColor fill = colour(style.tone);
  const double strength = style.fill == Fill::Solid ? 1 : (style.fill == Fill::Tint ? 0.19 : 0.06);
  fill.setAlphaF(static_cast<float>(strength * style.opacity));
  return fill;
}

QFont Theme::font(TextSize size, QFont::Weight weight) const {
  constexpr std::array factors{0.87, 1.0, 1.14, 1.55};
  QFont font("Inter");
  font.setPixelSize(em(factors.at(static_cast<std::size_t>(size))));
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);  // so that text measures the same on screen and on paper
  font.setStyleStrategy(
      QFont::StyleStrategy(QFont::NoSubpixelAntialias | (hasPlainLetters ? QFont::PreferNoShaping : 0)));
  return font;
}

QFont Theme::codeFont(int pixels) const {
  QFont code = font();
  code.setFamily("JetBrains Mono");
  code.setStyleHint(QFont::Monospace, QFont::StyleStrategy(QFont::NoSubpixelAntialias |
                                                           QFont::PreferNoShaping));  // <= stays two signs
  code.setPixelSize(pixels);
  return code;
}

Theme Theme::forFiles() const {
  Theme theme = *this;
  theme.hasPlainLetters = true;
  return theme;
}

Theme Theme::scaled(double factor) const {
  Theme theme = *this;
  theme.textPixels *= factor;
  theme.linePixels *= factor;
  return theme;
}

QStringList themeIds() {
  return {"light", "dark", "projector", "print"};
}

QString themeTitle(const QString& id) {
  return QStringList{ThemeText::tr("Light"), ThemeText::tr("Dark"), ThemeText::tr("Projector"),
                     ThemeText::tr("Print")}
      .value(themeIds().indexOf(id));
}

Theme themeNamed(const QString& id) {
  constexpr std::array makers{lightTheme, darkTheme, projectorTheme, printTheme};
  const qsizetype index = themeIds().indexOf(id.toLower());
  if (index < 0)
    throw InputError(ThemeText::tr("Unknown theme %1.").arg(quoted(id)) + ' ' + suggestion(id, themeIds()));
  Theme theme = makers.at(index)();
  theme.id = id.toLower();
  return theme;
}

}  // namespace rebond
